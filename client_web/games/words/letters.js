/** Letters as the server counts them: one to a tile, in upper case, by the board's `letters`. */

/** @import { Letters } from "./protocol.js" */

/** @param {string} text Anything that is not a letter is left out. @param {Letters} [letters] */
export function tiles(text, { written = {} } = {}) {
  const spelt = text.normalize("NFC").replace(/./gu, (sign) => written[sign] ?? sign);
  return (spelt.match(/\p{L}\p{M}*/gu) ?? []).map(capital);
}

/** `ß` stays as it is, because `SS` would be two tiles. @param {string} letter */
function capital(letter) {
  const upper = letter.toUpperCase().normalize("NFC");
  return /^\p{L}\p{M}*$/u.test(upper) && upper !== "ẞ" ? upper : letter.toLowerCase();
}

/** A vowel sign or an accent that was typed by itself, after its letter. @param {string} key */
export const isMark = (key) => /^\p{M}+$/u.test(key);

/** The letter that a tile counts as in Wordle. @param {string} tile @param {Letters} [letters] */
export function folded(tile, { same = {} } = {}) {
  /** @param {string} sign */
  const plain = (sign) => Object.keys(same).find((letter) => same[letter].includes(sign)) ?? sign;
  // Twice, for a letter with two marks and no composed form.
  return tile.replace(/./gu, plain).normalize("NFC").replace(/./gu, plain);
}

/** The letter that opens a tile in Hangman. @param {string} tile @param {Letters} [letters] */
export function unmarked(tile, letters) {
  const letter = folded(tile, letters);
  if (letters?.own?.includes(letter)) return letter;
  return letter.normalize("NFD").replace(/\p{M}/gu, "").normalize("NFC");
}

/** For an element's `dir`. @param {{letters?: Letters}} board */
export const direction = ({ letters }) => (letters?.rtl ? "rtl" : null);
