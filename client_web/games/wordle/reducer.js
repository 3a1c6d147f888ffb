/** @import { Reducer } from "../../room/contract.js" */
/** @import { Wordle } from "./protocol.js" */

/** @type {Reducer<Wordle>} */
export default {
  reduce({ board, phase }, message) {
    if (!board || phase !== "playing") return;
    switch (message.type) {
      case "player_joined":
        if (!message.nameless) board.rows[message.player] ??= [];
        break;
      case "sat_out":
        if (!message.out && !message.nameless) board.rows[message.player] ??= [];
        break;
      case "player_left":
        if (message.kicked || message.traceless) erase(board, message.player);
        break;
      case "guessed":
        board.clue ??= message.clue;
        board.rows[message.player] ??= [];
        board.rows[message.player][message.row] = { colours: message.colours, word: message.word };
        break;
      case "player_finished": {
        const { player, solved, words = {} } = message;
        for (const [rival, guesses] of Object.entries(words)) {
          for (const [row, word] of guesses.entries()) board.rows[rival][row].word = word;
        }
        board.rows[player] ??= [];
        board.place ??= message.place;
        if (solved) board.solved.push(player);
        else if (board.rows[player].length < board.guesses) board.gave_up.push(player);
        break;
      }
    }
  },
};

/** @param {Wordle["board"]} board @param {string} player */
function erase(board, player) {
  delete board.rows[player];
  board.solved = board.solved.filter((other) => other !== player);
  board.gave_up = board.gave_up.filter((other) => other !== player);
}
