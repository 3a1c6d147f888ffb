/** What a lesson is made with. */

/** @import { Changes } from "../net/protocol.js" */
import { FOR_A_CLASS } from "../hangman/vote.js";

/** @type {Changes} */
export const CLASSROOM = { lesson: true, host_role: "stays", chat: false, countdown: 3 };

/** The games that a lesson can begin with, and each one's own settings. */
export const GAMES = { wordle: { dictionary: false }, hangman: FOR_A_CLASS };
