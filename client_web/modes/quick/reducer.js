/** @import { Message, State } from "../../base/net/protocol.js" */

/** How messages change `state.quick` and `state.bot_offered`. @param {State} state @param {Message} message */
export function reduceQuick(state, message) {
  switch (message.type) {
    case "configured":
      state.quick = message.mode === "quick" && state.round === 0;
      state.bot_offered &&= message.mode === "quick";
      break;
    case "bot_offered":
      state.bot_offered = true;
      break;
    case "countdown":
      state.bot_offered = false;
      break;
    case "round_started":
      state.quick = false;
      state.bot_offered = false;
      break;
  }
}
