/** Most of a club's chat is written while one is away, so what was read is remembered. */

/** @import { Scene } from "../../room/scene.js" */
import { inBrowser } from "../../base/storage.js";

const chatRead = inBrowser("chat-read");
const readIn = (/** @type {Scene} */ { code, you }) => chatRead.at(`${code}.${you}`);

/** The others' messages that this member can read. @param {Scene} scene */
const readable = ({ state, you }) =>
  state.chat.flatMap(({ player, text }) => (text && player !== you ? `${player} ${text}` : []));

/** @param {Scene} scene */
export function unreadCount(scene) {
  /** @type {string[]} */
  const read = readIn(scene).get([]);
  const unread = readable(scene);
  // The same words may be said again, so each message that was read accounts for only one.
  for (const line of read) if (unread.includes(line)) unread.splice(unread.indexOf(line), 1);
  return unread.length;
}

/** @param {Scene} scene */
export const markRead = (scene) => readIn(scene).set(readable(scene));
