import { t } from "../text/language.js";
import { h } from "./dom.js";
import { openSheetOver, toast } from "./screen.js";

/**
 * Copy a text. Where the browser will not, show it for the user to copy.
 * @param {string} text @param {{secret?: boolean}} [options] A secret is never shown.
 */
export async function copy(text, { secret = false } = {}) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelection(text)) return secret ? toast(t("copy.hidden")) : showForCopying(text);
  }
  toast(t("copy.done"));
}

/** Plain HTTP on a home network has no clipboard API, only this older way. @param {string} text */
function copyBySelection(text) {
  const { activeElement } = document;
  const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  box.className = "copy-source";
  // Nothing outside an open dialog can be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(box);
  box.focus({ preventScroll: true });
  box.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  box.remove();
  if (activeElement instanceof HTMLElement) activeElement.focus({ preventScroll: true });
  return copied;
}

/** @param {string} text */
function showForCopying(text) {
  openSheetOver("copy.title", () => [
    h("p", t("copy.by_hand")),
    h("textarea.copyable", {
      "aria-label": t("copy.title"),
      readonly: true,
      autofocus: true,
      rows: text.split("\n").length + 1,
      value: text,
      // WebKit selects nothing until the dialog is open, which it is a moment after this.
      mounted: (/** @type {HTMLTextAreaElement} */ box) => queueMicrotask(() => box.select()),
    }),
  ]);
}

/** Offer a text to the phone's other apps, or else copy it. @param {string} text */
export async function share(text) {
  if (!navigator.share || matchMedia("(pointer: fine)").matches) return copy(text);
  try {
    await navigator.share({ text });
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "AbortError") await copy(text);
  }
}
