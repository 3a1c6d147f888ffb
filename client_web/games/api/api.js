/**
 * What a game of another package imports, as `playhall.js`. These names are public, and
 * docs/new-game.md lists them: keep each working, whatever becomes of what is behind it.
 */

/** @import { Scene } from "../../room/scene.js" */
/** @import { Command } from "../../base/net/protocol.js" */

export { duration, listed, t } from "../../base/text/language.js";
export {
  button,
  form,
  menuField,
  primaryButton,
  range,
  switchField,
  textInput,
} from "../../base/ui/controls.js";
export { h, untranslated } from "../../base/ui/dom.js";
export { announce, redraw, toast } from "../../base/ui/screen.js";
export { sound } from "../../base/ui/sound.js";
export { avatar, nameTag } from "../../room/players.js";
export { wordFields, wordSummary } from "../words/settings.js";

/**
 * Send a move once, and say why if it is refused. It is not sent again after a lost connection,
 * because a game's rules may not tell a copy from a second move.
 * @param {Scene} scene @param {{type: string}} move
 * @returns {Promise<boolean>} Whether it was accepted.
 */
export async function sendMove({ connection, playing, state }, move) {
  const command = { ...(playing && { round: state.round }), ...move };
  return Boolean(await connection?.ask(/** @type {Command} */ (command)));
}
