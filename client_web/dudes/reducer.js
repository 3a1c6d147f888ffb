/** @import { Reducer } from "../contract.js" */
/** @import { Message } from "../net/protocol.js" */
/** @import { Board, Dudes, StoryLine } from "./protocol.js" */
import { update, updatePlayer } from "../room/reducer.js";

const LOG_KEPT = 12;
const STORY_KEPT = 24;

/** @type {Reducer<Dudes>} */
export default {
  playerFields: () => ({ dude: null }),
  reduce(state, message) {
    if (message.type === "dude_chosen") {
      const dude = { class: message.class, name: message.name, tactics: message.tactics };
      updatePlayer(state, message.player, { dude });
    } else if (state.board) {
      reduceDuel(state.board, message);
    }
  },
};

/** @param {Board} board @param {Message<Dudes>} message */
function reduceDuel(board, message) {
  switch (message.type) {
    case "duel_started": {
      const { duel, dudes, commitment } = message;
      update(board, { duel, dudes, commitment, turn: 0, player: null, seed: null });
      update(board, { log: [], story: [], forfeit: false });
      break;
    }
    case "turn_started":
      update(board, { player: message.player, turn: message.turn });
      break;
    case "attack": {
      const { type, player, target, effect, roll, accuracy, armor, hit } = message;
      log(board, { type, player, target, effect, roll, accuracy, armor, hit });
      break;
    }
    case "passed":
      log(board, { type: message.type, player: message.player });
      break;
    case "health": {
      const { type, player, health, change, cause } = message;
      board.dudes[player].health = health;
      tell(board, { type, player, health, change, cause, turn: board.turn });
      break;
    }
    case "action_points":
      board.dudes[message.player].action_points = message.action_points;
      break;
    case "effect_applied":
      board.dudes[message.player].effects.push(message.effect);
      break;
    case "effect_expired": {
      const { effects } = board.dudes[message.player];
      effects.splice(effects.indexOf(message.effect), 1);
      break;
    }
    case "duel_ended": {
      const { seed, bracket, tactics, forfeit } = message;
      update(board, { seed, bracket, tactics, forfeit });
      break;
    }
  }
}

/** @param {Board} board @param {Board["log"][number]} action */
function log(board, action) {
  board.log = [...board.log, action].slice(-LOG_KEPT);
  tell(board, { ...action, turn: board.turn });
}

/** @param {Board} board @param {StoryLine} line */
function tell(board, line) {
  board.story = [...(board.story ?? []), line].slice(-STORY_KEPT);
}
