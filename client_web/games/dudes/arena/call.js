/** The top of the arena: who acts and with what, and the die against the number that it must reach. */

/** @import { Board, Roll } from "../protocol.js" */
import { t } from "../../../base/text/language.js";
import { range } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { effectTitle } from "../catalogue.js";
import { glyph } from "../drawings.js";
import { effectUsed } from "../log.js";
import { coloursOf } from "../look.js";
import { moveOf } from "./turn.js";

const FACES = 20;
const TUMBLES = 6;

/** @param {Board} board @param {string} player Whose turn it is. @param {number} look Theirs. @param {boolean} right Their side. */
export function callView(board, player, look, right) {
  const move = moveOf(board);
  const attack = move?.type === "attack" && move;
  const effect = attack && effectUsed(board, attack);
  return h(
    "div.call",
    { key: board.turn, class: { "from-right": right }, vars: coloursOf(look) },
    h(
      "p.deed",
      h("bdi", board.dudes[player].name),
      move && h("b", effect ? [glyph(effect), h("span", effectTitle(effect))] : t("dudes.pass")),
    ),
    attack && rollView(attack, attack.target === player),
  );
}

/** @param {boolean} hit @param {boolean} onItself */
const outcomeText = (hit, onItself) => t(`dudes.${onItself ? "self_" : ""}${hit ? "hit" : "miss"}`);

/** A track of the die's faces, on which those that hit are lit. @param {Roll} roll */
export function rollView({ roll, accuracy, armor, hit }, onItself = false) {
  const needed = Math.max(1, armor - accuracy);
  const misses = Math.min(FACES, needed - 1);
  return h(
    "div.roll",
    { class: { hit }, vars: { at: (roll - 0.5) / FACES, edge: misses / FACES } },
    h("div.die-track"),
    h("div.die-slider", dieView(roll)),
    h("p.needed", h("span", t("dudes.needs", { number: needed }))),
    h("b.outcome", outcomeText(hit, onItself)),
  );
}

/** @param {number} roll */
export function dieView(roll) {
  const passing = range(1, TUMBLES).map((tumble) => ((roll + tumble * 7) % FACES) + 1);
  const facets = "M50 10l38 64H12zM50 10 9 26.5 12 74M50 10l41 16.5L88 74M12 74l38 23 38-23";
  return h(
    "div.die",
    h(
      "svg",
      { viewBox: "0 0 100 100", "aria-hidden": true },
      h("path", { d: "M50 3l41 23.5v47L50 97 9 73.5v-47z" }),
      h("path.facets", { d: facets }),
    ),
    h("b", roll),
    h("span", { "aria-hidden": true }, h("i", passing.join("\n"))),
  );
}
