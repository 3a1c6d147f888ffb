/** Letters as the server counts them: one to a tile, in upper case. */

/** @param {string} text Anything that is not a letter is left out. */
export function tiles(text) {
  return (text.normalize("NFC").match(/\p{L}\p{M}*/gu) ?? []).map(capital);
}

/** `ß` stays as it is, because `SS` would be two tiles. @param {string} letter */
function capital(letter) {
  const upper = letter.toUpperCase().normalize("NFC");
  return /^\p{L}\p{M}*$/u.test(upper) && upper !== "ẞ" ? upper : letter.toLowerCase();
}

/** @param {string} text */
export const unmarked = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").normalize("NFC");
