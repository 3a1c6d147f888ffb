/** @import { Reducer } from "../contract.js" */
/** @import { Hangman } from "./protocol.js" */
import { update } from "../room/reducer.js";
import { textOf } from "./board.js";

/** @type {Reducer<Hangman>} */
export default {
  reduce({ board }, message) {
    if (!board) return;
    switch (message.type) {
      case "revealed": {
        const { player, letter, pressed, word, pattern, remaining, tries } = message;
        update(board, { pattern, remaining, tries });
        board.moves.push({ player, letter, pressed, word, hit: true });
        break;
      }
      case "missed": {
        const { player, letter, pressed, word, tries } = message;
        board.tries = tries;
        board.missed.push(textOf(message));
        board.moves.push({ player, letter, pressed, word, hit: false });
        break;
      }
      case "word_set": {
        const { player, pattern, remaining, keys, word } = message;
        update(board, { setter: player, pattern, remaining, keys, word, until: null });
        break;
      }
      case "turn_changed":
        update(board, { player: message.player, turn: message.turn, until: message.until });
        break;
    }
  },
};
