/** The duel's log. */

/** @import { Scene } from "../../../room/scene.js" */
/** @import { Child, Props } from "../../../base/ui/dom.js" */
/** @import { Board, Dudes, LogLine, Roll } from "../protocol.js" */
import { t } from "../../../base/text/language.js";
import { h } from "../../../base/ui/dom.js";
import { icon } from "../../../base/ui/icons.js";
import { duelEnding, presentPairing } from "../board.js";
import { effectOf, effectTitle } from "../catalogue.js";
import { glyph } from "../drawings.js";

const NAME = "{name}";

/** @param {Roll} roll */
function sum({ roll, accuracy, armor, hit }) {
  return `${roll} + ${accuracy} = ${roll + accuracy} ${hit ? "≥" : "<"} ${armor}`;
}

/**
 * The effect that acts on a player: their own, or else their rival's.
 * @param {Board} board @param {string[]} pair @param {string} player @param {string} name @param {boolean} own
 */
export function effectOn({ entrants }, pair, player, name, own) {
  const owner = pair.find((side) => (side === player) === own) ?? player;
  return effectOf(entrants[owner].class, name);
}

/** One line of the log. @param {Board} board @param {LogLine} line @param {string} name Its Dude's. */
export function logText(board, line, name) {
  if (line.type === "passed") return t("dudes.log.passed", { name });
  if (line.type === "health") {
    const cause = effectOn(board, Object.keys(board.dudes), line.player, line.cause, line.own);
    const blanks = { name, effect: effectTitle(cause), count: Math.abs(line.change) };
    return t(line.change < 0 ? "dudes.log.hurt" : "dudes.log.healed", blanks);
  }
  const outcome = `${line.target === line.player ? "self_" : ""}${line.hit ? "hit" : "miss"}`;
  return t(`dudes.log.${outcome}`, { name, effect: effectTitle(effectUsed(board, line)) });
}

/** @param {Board} board @param {{player: string, effect: string}} attack */
export const effectUsed = ({ dudes }, { player, effect }) => effectOf(dudes[player].class, effect);

/** The latest first. @param {Scene<Dudes>} scene @param {number} [lag] Milliseconds until the die lands. */
export function logView(scene, lag = 0) {
  const { board } = scene;
  const lines = board.story.map((line, key) => {
    const sentence = withName(logText(board, line, NAME), board.dudes[line.player].name);
    if (line.type === "health") return lineView("", sentence, null, { key });
    const rule = ruleTag(board.fired[line.turn]);
    if (line.type === "passed") return lineView("", sentence, rule, { key });
    const props = { key, class: { rolling: lag && line.turn === board.turn } };
    return lineView(glyph(effectUsed(board, line)), sentence, [rule, h("span", sum(line))], props);
  });
  const label = { tabindex: 0, "aria-label": t("dudes.log"), vars: { lag: `${lag}ms` } };
  return h("ol.log", label, endingView(scene), lines.reverse());
}

/** @param {number | undefined} number Of the rule that fired, where the viewer may know it. */
function ruleTag(number) {
  if (number === undefined) return null;
  return h("em", number ? t("dudes.rule", { number }) : t("dudes.rule.none"));
}

/** @param {Scene<Dudes>} scene */
function endingView(scene) {
  const { board } = scene;
  const ending = duelEnding(scene);
  if (!ending) return null;
  const { winner } = presentPairing(board);
  const sentence = t(`dudes.ending.${ending}`, { name: NAME, count: board.turn });
  return lineView(winner && icon("crown"), withName(sentence, winner && board.dudes[winner].name));
}

/**
 * A name gets an element of its own, so that a long one can be shortened.
 * @param {string} sentence @param {Child} name
 */
const withName = (sentence, name) =>
  sentence.split(NAME).map((part, index) => [index > 0 && h("bdi", name), part]);

/** @param {Child} picture @param {Child} sentence @param {Child} [aside] @param {Props} [props] */
const lineView = (picture, sentence, aside, props = {}) =>
  h(
    "li",
    props,
    h("span", { "aria-hidden": true }, picture),
    h("span", sentence),
    aside && h("small", aside),
  );
