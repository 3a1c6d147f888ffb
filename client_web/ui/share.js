import { t } from "../text/language.js";
import { h } from "./dom.js";
import { openSheet, toast } from "./screen.js";

/**
 * Copy a text. Plain HTTP on a home network has no clipboard API, so there it is shown selected.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(t("copy.done"));
  } catch {
    openSheet("copy.title", () => [
      h("p", t("copy.by_hand")),
      h("textarea.copyable", {
        "aria-label": t("copy.title"),
        readonly: true,
        autofocus: true,
        rows: text.split("\n").length + 1,
        value: text,
        mounted: (/** @type {HTMLTextAreaElement} */ box) => box.select(),
      }),
    ]);
  }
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
