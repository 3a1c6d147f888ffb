/** What can be read from Hangman's board. */

/** @import { Attempt, Board } from "./protocol.js" */

export const USUAL_TRIES = 5;

/** @param {Board} board */
export const allTries = (board) => board.all_tries ?? USUAL_TRIES;

/** @param {Pick<Attempt, "letter" | "word">} attempt */
export const textOf = ({ letter, word }) => letter ?? word ?? "";

/** The same with the marks that the player gave it. @param {Attempt} attempt */
export const asPressed = (attempt) => attempt.pressed ?? textOf(attempt);
