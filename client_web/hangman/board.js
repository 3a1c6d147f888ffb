/** Hangman's board. */

/** @import { Message, State } from "../net/protocol.js" */

/** @typedef {{player: string, letter?: string, word?: string, hit: boolean}} Move */

/**
 * @typedef {object} Board
 * @property {(string | null)[]} pattern
 * @property {number} remaining
 * @property {number} tries
 * @property {string[]} missed
 * @property {Move[]} moves
 * @property {string[][]} keys
 * @property {number} turn
 * @property {string | null} player
 * @property {string | null} setter
 * @property {number | null} until
 * @property {string} [word]
 */

export const TRIES = 5;

/** @param {State<Board>} state @param {Message} event */
export function reduce({ board }, event) {
  const { type, player, letter, word, pattern, remaining, tries, keys, turn, until } = event;
  if (type === "revealed") {
    Object.assign(board, { pattern, remaining, tries });
    board.moves.push({ player, letter, word, hit: true });
  } else if (type === "missed") {
    board.tries = tries;
    board.missed.push(letter ?? word);
    board.moves.push({ player, letter, word, hit: false });
  } else if (type === "word_set") {
    Object.assign(board, { setter: player, pattern, remaining, keys, word, until: null });
  } else if (type === "turn_changed") {
    Object.assign(board, { player, turn, until });
  }
}

/** @param {Pick<Move, "letter" | "word">} move */
export const textOf = ({ letter, word }) => letter ?? word ?? "";
