/** A browser may still be reading a file for a while after its download has begun. */
const READING_MS = 60_000;

/** Save a file. @param {string} name @param {string} type @param {BlobPart} content */
export function download(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), READING_MS);
}
