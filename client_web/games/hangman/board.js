/** What can be read from Hangman's board. */

/** @import { Attempt } from "./protocol.js" */

/** @param {Pick<Attempt, "letter" | "word">} attempt */
export const textOf = ({ letter, word }) => letter ?? word ?? "";

/** The same with the marks that the player gave it. @param {Attempt} attempt */
export const asPressed = (attempt) => attempt.pressed ?? textOf(attempt);
