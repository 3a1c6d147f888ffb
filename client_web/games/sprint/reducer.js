/** @import { Reducer } from "../../room/contract.js" */
/** @import { Board, Sprint } from "./protocol.js" */

/** @type {Reducer<Sprint>} */
export default {
  reduce({ board, phase }, message, you) {
    if (!board || phase !== "playing") return;
    switch (message.type) {
      case "player_joined":
        if (!message.nameless) board.solved[message.player] ??= 0;
        break;
      case "sat_out":
        if (!message.out && !message.nameless) board.solved[message.player] ??= 0;
        break;
      case "player_left":
        if (message.kicked || message.traceless) erase(board, message.player);
        break;
      case "guessed": {
        const { player, colours, word = "", clue } = message;
        board.solved[player] ??= 0;
        board.latest[player] = colours;
        if (player !== you) break;
        board.step = (board.step ?? 0) + 1;
        board.rows?.push({ word, colours });
        if (clue && board.prompt) board.prompt.clue = clue;
        break;
      }
      case "moved_on": {
        const { player, solved, finished, prompt } = message;
        board.solved[player] = (board.solved[player] ?? 0) + Number(solved);
        board.latest[player] = [];
        if (finished) board.finished.push(player);
        if (player === you) Object.assign(board, { step: (board.step ?? 0) + 1, rows: [], prompt });
        break;
      }
    }
  },
};

/** @param {Board} board @param {string} player */
function erase(board, player) {
  delete board.solved[player];
  delete board.latest[player];
  board.finished = board.finished.filter((other) => other !== player);
}
