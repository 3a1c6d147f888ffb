/** A browser may still be reading a file for a while after its download has begun. */
const READING_MS = 60_000;

/** Save a text as a file. @param {string} name @param {string} type @param {string} text */
export function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), READING_MS);
}
