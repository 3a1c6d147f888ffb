/** @import { Reducer } from "../../room/contract.js" */
/** @import { Message } from "../../base/net/protocol.js" */
/** @import { Board, Dudes, LogLine } from "./protocol.js" */
import { update, updatePlayer } from "../../room/reducer.js";

const STORY_KEPT = 24;

/** @type {Reducer<Dudes>} */
export default {
  playerFields: () => ({ dude: null }),
  reduce(state, message) {
    if (message.type === "dude_chosen") {
      const { player, name, tactics, loadout, look } = message;
      updatePlayer(state, player, { dude: { class: message.class, name, tactics, loadout, look } });
    } else if (state.board) {
      reduceDuel(state.board, message);
    }
  },
};

/** @param {Board} board @param {Message<Dudes>} message */
function reduceDuel(board, message) {
  switch (message.type) {
    case "duel_started": {
      const { duel, dudes, commitment, refit } = message;
      update(board, { duel, dudes, commitment, refit, turn: 0, player: null, seed: null });
      update(board, { story: [], forfeit: false, predictions: {}, used: {}, fired: {} });
      break;
    }
    case "predicted":
      board.predictions = { ...board.predictions, [message.player]: message.backs };
      break;
    case "refit_ready": {
      const { player, ready } = message;
      const others = board.refit?.ready.filter((other) => other !== player) ?? [];
      if (board.refit) board.refit.ready = ready ? [...others, player] : others;
      break;
    }
    case "refit_ended":
      board.refit = null;
      break;
    case "turn_started":
      update(board, { player: message.player, turn: message.turn });
      break;
    case "attack": {
      const { type, player, target, effect, roll, accuracy, armor, hit } = message;
      tell(board, { type, player, target, effect, roll, accuracy, armor, hit }, message.rule);
      board.used = { ...board.used, [player]: [...new Set(board.used[player]).add(effect)] };
      break;
    }
    case "passed":
      tell(board, { type: message.type, player: message.player }, message.rule);
      break;
    case "health": {
      const { type, player, health, change, cause, own } = message;
      board.dudes[player].health = health;
      tell(board, { type, player, health, change, cause, own });
      break;
    }
    case "action_points":
      board.dudes[message.player].action_points = message.action_points;
      break;
    case "effect_applied":
      for (const effects of listsOf(board, message)) effects.push(message.effect);
      break;
    case "effect_expired":
      for (const effects of listsOf(board, message))
        effects.splice(effects.indexOf(message.effect), 1);
      break;
    case "duel_ended": {
      const { seed, bracket, tactics, forfeit, record } = message;
      update(board, { seed, bracket, tactics, forfeit, refit: null });
      board.fired = { ...board.fired, ...message.fired };
      board.records.push(record);
      break;
    }
  }
}

/** The lists that have an effect while it lasts. @param {Board} board @param {{player: string, own: boolean}} event */
function listsOf({ dudes }, { player, own }) {
  return own ? [dudes[player].effects, dudes[player].own_effects] : [dudes[player].effects];
}

/** @param {Board} board @param {LogLine} line @param {number} [rule] */
function tell(board, line, rule) {
  if (rule !== undefined) board.fired = { ...board.fired, [board.turn]: rule };
  board.story = [...board.story, { ...line, turn: board.turn }].slice(-STORY_KEPT);
}
