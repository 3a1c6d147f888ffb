/** What a lesson is made with. */

/** @import { Changes } from "../net/protocol.js" */
/** @import { WordSettings } from "../words/protocol.js" */
import { FOR_A_CLASS } from "../hangman/lesson.js";
import { catalogue } from "../net/api.js";
import { language } from "../text/language.js";

/** @type {Changes} */
export const CLASSROOM = { lesson: true, host_role: "stays", chat: false, countdown: 3 };

/** The games that a lesson can begin with, and each one's own settings. */
export const GAMES = { wordle: { dictionary: false }, hangman: FOR_A_CLASS };

/**
 * The keyboard whose layout suits the words. The server adds any letters that it lacks.
 * @param {{word: string}[]} words
 * @returns {WordSettings["language"]}
 */
export function keyboardFor(words) {
  const letters = words.map(({ word }) => word).join("");
  if (/Õ/.test(letters)) return "et";
  const own = catalogue.languages[language()]?.letters ?? "";
  if ([...letters].some((letter) => own.includes(letter))) return language();
  if (/[ÄÖÅ]/.test(letters)) return language() === "et" ? "et" : "fi";
  return "en";
}
