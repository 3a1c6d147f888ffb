/** The parts of Hangman's page that everyone sees alike. */

import { t } from "../../base/text/language.js";
import { range } from "../../base/ui/controls.js";
import { h, untranslated } from "../../base/ui/dom.js";
/** @import { Scene } from "../../room/scene.js" */
/** @import { Child } from "../../base/ui/dom.js" */
/** @import { Board, Hangman, Pattern } from "./protocol.js" */
import { nameTag } from "../../room/players.js";
import { direction } from "../words/letters.js";
import { asPressed } from "./board.js";

const HURRY_SECONDS = 5;

/** @param {Pattern} pattern */
export const spelled = (pattern) => pattern.map((sign) => sign ?? t("hangman.blank")).join(", ");

/**
 * @param {Pick<Board, "pattern" | "letters">} board
 * @param {string} [answer] Fills the places that stayed hidden.
 */
export function wordView(board, answer) {
  const { pattern } = board;
  const signs = answer?.match(/\P{M}\p{M}*/gu) ?? [];
  const shown = pattern.map((sign, place) => sign ?? signs[place] ?? null);
  /** @type {Child[][]} A line may break between these: after a space or a hyphen. */
  const parts = [[]];
  for (const [place, sign] of shown.entries()) {
    const mark = sign !== null && !/\p{L}/u.test(sign);
    const look = { mark, open: pattern[place], given: sign && !pattern[place] };
    parts[parts.length - 1].push(h("b", { class: look }, sign));
    if (sign === " " || sign === "-") parts.push([]);
  }
  const props = {
    ...untranslated,
    role: "img",
    dir: direction(board),
    "aria-label": spelled(shown),
    vars: { length: pattern.length },
  };
  return h(
    "p.word",
    props,
    parts.map((part) => h("span", part)),
  );
}

/** @param {Board} board @param {boolean} playing */
export function tallyView(board, playing) {
  const { tries, remaining } = board;
  const hearts = range(1, board.all_tries).map((heart) =>
    h(
      "svg.heart",
      { viewBox: "0 0 24 24", "aria-hidden": true, class: { spent: heart > tries } },
      h("path", { d: "M12 21C-5 10 6-2 12 7c6-9 17 3 0 14z" }),
    ),
  );
  return h(
    "div.tally",
    h("p.hearts", hearts),
    h("p", t("hangman.tries", { count: tries })),
    playing && remaining > 0 && h("p", t("hangman.remaining", { count: remaining })),
  );
}

/** The setter's time, or the turn's. The round's own clock is in the bar. @param {Scene<Hangman>} scene */
export function timerView(scene) {
  const { started } = scene.state;
  const { until, pattern } = scene.board;
  if (!scene.connection || started === null || until === null) return null;
  const seconds = scene.secondsTo(started + until);
  const label = t(pattern.length ? "hangman.clock.turn" : "hangman.clock.setter");
  const hurry = seconds <= HURRY_SECONDS;
  return h("p.clock", { role: "timer", "aria-label": label, class: { hurry } }, seconds);
}

/**
 * A vote is the whole room's move, and a lesson does not tell who missed.
 * @param {Scene<Hangman>} scene @param {Pick<Board["moves"][number], "votes" | "hit">} move
 */
export const isNamed = (scene, { votes, hit }) => !votes && (hit || !scene.mode.discreet);

/**
 * A wrong word could be any text at all, so a lesson does not show it to the class.
 * @param {Scene<Hangman>} scene @param {Pick<Board["moves"][number], "letter" | "hit">} move
 */
export const isWithheld = (scene, { letter, hit }) => scene.mode.discreet && !letter && !hit;

/** The latest first. @param {Scene<Hangman>} scene */
export function movesView(scene) {
  const moves = scene.board.moves.map((move, index) =>
    h(
      "li",
      { key: index, class: { miss: !move.hit } },
      isWithheld(scene, move)
        ? h("b", t("hangman.wrong_word"))
        : h("b", untranslated, asPressed(move)),
      h("span.unseen", `, ${t(move.hit ? "hangman.hit" : "hangman.miss")}, `),
      move.player && isNamed(scene, move) && nameTag(scene, move.player),
    ),
  );
  const label = t("hangman.moves");
  return h("ol.moves", { tabindex: moves.length ? 0 : null, "aria-label": label }, moves.reverse());
}
