/**
 * How messages change the modes' parts of the state. They run in every room, and before any mode
 * is loaded, since a message may begin or end a mode. Like the room's reducer, they need no page.
 */

/** @import { Message, State } from "../base/net/protocol.js" */
import { reduceClub } from "./club/reducer.js";
import { reduceLesson } from "./lesson/reducer.js";
import { reduceQuick } from "./quick/reducer.js";

/** @param {State} state @param {Message} message */
export function reduceModes(state, message) {
  reduceQuick(state, message);
  reduceClub(state, message);
  reduceLesson(state, message);
}
