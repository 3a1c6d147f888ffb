/** What can be read from Hangman's board. */

/** @import { Attempt } from "./protocol.js" */

export const TRIES = 5;

/** @param {Pick<Attempt, "letter" | "word">} attempt */
export const textOf = ({ letter, word }) => letter ?? word ?? "";
