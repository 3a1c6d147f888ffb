/** @import { Message, State } from "../../base/net/protocol.js" */

/** @param {State} state @param {Message} message */
export function reduceLesson(state, message) {
  if (message.type !== "lists_changed") return;
  state.list_count = message.list_count;
  state.practice_count = message.practice_count;
}
