/** Solo games. Each is a new room, so the browser keeps the place in each language's list. */

/** @import { EnterCommand, State } from "../../base/net/protocol.js" */
/** @import { Wordle } from "../../games/wordle/protocol.js" */
import { language } from "../../base/text/language.js";
import { inBrowser } from "../../base/storage.js";

/** @typedef {{language: Wordle["settings"]["language"], skip: number}} Solo Where a room began. */

/** @returns {Record<string, number>} */
const wordsDealt = () => inBrowser.get("solo", {});

/** @returns {Solo} */
export function nextSolo() {
  const code = /** @type {Solo["language"]} */ (language());
  return { language: code, skip: wordsDealt()[code] ?? 0 };
}

/** @param {string} name @param {Solo} solo @returns {EnterCommand<Wordle>} */
export function soloCommand(name, solo) {
  return { type: "create", game: "wordle", name, settings: { rules: "classic", ...solo } };
}

/** Going by the round's number, a reload or a second tab counts no word twice. @param {Solo} solo @param {State} state */
export function countSoloWords({ language, skip }, { round }) {
  const dealt = wordsDealt();
  inBrowser.set("solo", { ...dealt, [language]: Math.max(dealt[language] ?? 0, skip + round) });
}
