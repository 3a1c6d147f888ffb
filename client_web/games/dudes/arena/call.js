/** The top of the arena: who acts and with what, and how the die falls. */

/** @import { Board } from "../protocol.js" */
import { t } from "../../../base/text/language.js";
import { h } from "../../../base/ui/dom.js";
import { moveOf } from "../board.js";
import { effectTitle } from "../catalogue.js";
import { rollView } from "../die.js";
import { glyph } from "../drawings.js";
import { coloursOf } from "../look.js";
import { effectUsed } from "./log.js";

/** @param {Board} board @param {string} player Whose turn it is. @param {number} look Theirs. @param {boolean} right Their side. */
export function callView(board, player, look, right) {
  const move = moveOf(board);
  const attack = move?.type === "attack" && move;
  const effect = attack && effectUsed(board, attack);
  const { name } = board.dudes[player];
  return h(
    "div.call",
    { key: board.turn, class: { "from-right": right }, vars: coloursOf(look) },
    h(
      "p.deed",
      h("bdi", { vars: { letters: name.length } }, name),
      move && h("b", effect ? [glyph(effect), h("span", effectTitle(effect))] : t("dudes.pass")),
    ),
    attack && rollView(attack, attack.target === player),
  );
}
