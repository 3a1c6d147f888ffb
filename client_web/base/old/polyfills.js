/** What the client uses and Chromium 94 lacks. */

import clone from "@ungap/structured-clone";

globalThis.structuredClone ??= (value) => clone(value);

globalThis.reportError ??= (error) => {
  setTimeout(() => {
    throw error;
  });
};

if (!Array.prototype.findLast) {
  Object.defineProperty(Array.prototype, "findLast", {
    /** @this {unknown[]} @param {(item: unknown, at: number) => unknown} fits */
    value(fits) {
      return this.filter(fits).pop();
    },
  });
}
