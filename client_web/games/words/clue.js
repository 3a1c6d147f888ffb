/** The word's meaning, from the moment that the server gives it as a clue. */

import { t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { announce } from "../../base/ui/screen.js";

/** Past this many characters a clue is set smaller, to leave room for the game. */
const LONG_CLUE = 80;

/** @param {{clue?: string}} board */
export function clueView({ clue }) {
  if (!clue) return null;
  const look = { long: clue.length > LONG_CLUE };
  return h("p.clue", { class: look }, h("b", t("words.clue")), " ", h("bdi", clue));
}

/**
 * Read out the clue if this message has brought it.
 * @param {{type: string, clue?: string}} message
 * @param {{clue?: string} | null} board
 */
export function announceClue(message, board) {
  const brought = message.type === "round_started" || ("clue" in message && message.clue);
  if (brought && board?.clue) announce(`${t("words.clue")} ${board.clue}`);
}
