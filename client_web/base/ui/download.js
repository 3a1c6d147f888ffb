/** A browser may still be reading a file for a while after its download has begun. */
const READING_MS = 60_000;

/** Save a file. @param {string} name @param {string} type @param {BlobPart} content */
export function download(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), READING_MS);
}

/** @param {string} base64 @param {string} ending Of its name, after the date. */
export function downloadWorkbook(base64, ending) {
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
  // Swedish writes a date the ISO way, and this one is in the host's time zone.
  download(`playhall-${new Date().toLocaleDateString("sv")}${ending}.xlsx`, type, bytes);
}
