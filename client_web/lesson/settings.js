/** What a lesson is made with. */

/** @import { Changes } from "../net/protocol.js" */
/** @import { WordGame, WordSettings } from "../words/protocol.js" */
import { FOR_A_CLASS } from "../hangman/lesson.js";
import { catalogue } from "../net/api.js";
import { language } from "../text/language.js";
import { tiles } from "../words/letters.js";

/** @type {Changes} */
export const CLASSROOM = { lesson: true, host_role: "stays", chat: false, countdown: 3 };

/** The games that a lesson can begin with, and each one's own settings. */
export const GAMES = { wordle: { dictionary: false }, hangman: FOR_A_CLASS };

/**
 * The keyboard whose layout suits the list. The server adds any letters that it lacks.
 * @param {Pick<WordGame["changes"], "words" | "words_file">} list
 * @returns {WordSettings["language"]}
 */
export function keyboardFor({ words, words_file: file }) {
  const text = file ? decoded(file) : `${words}`;
  // The meanings may be in another language than the words.
  const letters = text.normalize("NFC").replace(/(\s[-–—]\s|[\t,;:]).*/g, "");
  if (/õ/i.test(letters)) return "et";
  const own = catalogue.languages[language()]?.letters ?? "";
  if (tiles(letters).some((letter) => own.includes(letter))) return language();
  if (/[äöå]/i.test(letters)) return language() === "et" ? "et" : "fi";
  return "en";
}

/** Near enough for choosing a keyboard. @param {string} base64 */
function decoded(base64) {
  const latin = atob(base64);
  const text = new TextDecoder().decode(Uint8Array.from(latin, (byte) => byte.charCodeAt(0)));
  return text.includes("\uFFFD") ? latin : text;
}
