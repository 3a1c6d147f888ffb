/** The duel's log. */

/** @import { Scene } from "../room/scene.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Dudes, LogEntry, Roll } from "./protocol.js" */
import { t } from "../text/language.js";
import { h } from "../ui/dom.js";
import { duelEnding, presentPairing } from "./board.js";
import { effectIcon, effectTitle } from "./catalogue.js";

const NAME = "{name}";

/** @param {Roll} roll */
export function sum({ roll, accuracy, armor, hit }) {
  return `${roll} + ${accuracy} = ${roll + accuracy} ${hit ? "≥" : "<"} ${armor}`;
}

/** One line of the log. @param {LogEntry} entry @param {string} name Its Dude's. */
export function logText(entry, name) {
  if (entry.type === "passed") return t("dudes.log.passed", { name });
  if (entry.type === "health") {
    const blanks = { name, effect: effectTitle(entry.cause), count: Math.abs(entry.change) };
    return t(entry.change < 0 ? "dudes.log.hurt" : "dudes.log.healed", blanks);
  }
  const outcome = `${entry.target === entry.player ? "self_" : ""}${entry.hit ? "hit" : "miss"}`;
  return t(`dudes.log.${outcome}`, { name, effect: effectTitle(entry.effect) });
}

/** The latest first. @param {Scene<Dudes>} scene */
export function logView(scene) {
  const { board } = scene;
  const lines = (board.story ?? board.log).map((entry) => {
    const sentence = withName(logText(entry, NAME), board.dudes[entry.player].name);
    if (entry.type === "health") return lineView("", sentence);
    const rule = "turn" in entry && ruleTag(board.fired?.[`${entry.turn}`]);
    if (entry.type === "passed") return lineView("", sentence, rule);
    return lineView(effectIcon(entry.effect), sentence, [rule, h("span", sum(entry))]);
  });
  const label = { tabindex: 0, "aria-label": t("dudes.log") };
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
  return lineView("🏁", withName(sentence, winner && board.dudes[winner].name));
}

/**
 * A name gets an element of its own, so that a long one can be shortened.
 * @param {string} sentence @param {Child} name
 */
const withName = (sentence, name) =>
  sentence.split(NAME).map((part, index) => [index > 0 && h("bdi", name), part]);

/** @param {string} icon @param {Child} sentence @param {Child} [aside] */
const lineView = (icon, sentence, aside) =>
  h(
    "li",
    h("span", { "aria-hidden": true }, icon),
    h("span", sentence),
    aside && h("small", aside),
  );
