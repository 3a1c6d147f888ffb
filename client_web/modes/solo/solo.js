/** Solo games. Each is a new room, so the browser keeps the place in each language's list. */

import { inBrowser } from "../../base/storage.js";
/** @import { Mode } from "../../room/contract.js" */
/** @import { Solo } from "./seat.js" */
/** @import { EnterCommand, State } from "../../base/net/protocol.js" */
/** @import { Wordle } from "../../games/wordle/protocol.js" */
import { language } from "../../base/text/language.js";

const stored = inBrowser("solo");

/** @returns {Record<string, number>} */
const wordsDealt = () => stored.get({});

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
function countSoloWords({ language, skip }, { round }) {
  const dealt = wordsDealt();
  stored.set({ ...dealt, [language]: Math.max(dealt[language] ?? 0, skip + round) });
}

/** @type {Mode} */
export const soloMode = {
  notify({ state }, { type }, { solo }) {
    if (solo && (type === "welcome" || type === "round_started")) countSoloWords(solo, state);
  },
};
