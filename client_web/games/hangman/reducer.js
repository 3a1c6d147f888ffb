/** @import { Reducer } from "../../room/contract.js" */
/** @import { Hangman } from "./protocol.js" */
import { update } from "../../room/reducer.js";
import { textOf } from "./board.js";

/** @type {Reducer<Hangman>} */
export default {
  reduce({ board, phase }, message, you) {
    if (!board) return;
    switch (message.type) {
      case "revealed": {
        const { player, letter, pressed, word, votes, pattern, remaining, tries } = message;
        update(board, { pattern, remaining, tries });
        board.moves.push({ player, letter, pressed, word, votes, hit: true });
        if (board.voted) update(board, { voted: [], vote: null });
        break;
      }
      case "missed": {
        const { player, letter, pressed, word, votes, tries } = message;
        board.tries = tries;
        board.clue ??= message.clue;
        board.missed.push(textOf(message));
        board.moves.push({ player, letter, pressed, word, votes, hit: false });
        if (board.voted) update(board, { voted: [], vote: null });
        break;
      }
      case "voted": {
        const { player, letter, word } = message;
        board.voted?.push(player);
        if (letter ?? word) board.vote = { letter, word };
        break;
      }
      case "player_left":
      case "sat_out":
        if (phase !== "playing" || !board.voted) break;
        board.voted = board.voted.filter((voter) => voter !== message.player);
        if (message.player === you) board.vote = null;
        break;
      case "word_set": {
        const { player, pattern, remaining, keys, letters, word, clue } = message;
        update(board, {
          setter: player,
          pattern,
          remaining,
          keys,
          letters,
          word,
          clue,
          until: null,
        });
        break;
      }
      case "turn_changed":
        update(board, { player: message.player, turn: message.turn, until: message.until });
        break;
    }
  },
};
