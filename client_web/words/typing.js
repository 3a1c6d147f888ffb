/** The physical keyboard, whatever its layout. */

import { h } from "../ui/dom.js";
import { redraw } from "../ui/screen.js";
import { tiles } from "./letters.js";

/** What `keydown` says when the letter will only come later, as text. */
const UNFINISHED = ["Dead", "Unidentified", "Process"];

/**
 * AltGr looks like Ctrl+Alt, and a Mac's Option like Alt. Both are told from a shortcut by
 * producing a letter that has no key of its own.
 * @param {KeyboardEvent} event
 */
function isShortcut({ key, ctrlKey, altKey, metaKey }) {
  if (metaKey) return true;
  return altKey ? /^[ -~]+$/.test(key) : ctrlKey;
}

export class Typing {
  /** @type {HTMLInputElement | null} Composed text reaches only a field, so there is an unseen one. */
  #field = null;
  #closing = new AbortController();
  #press;

  /** @param {(key: string) => void} press Gets a letter, `Enter` or `Backspace`. */
  constructor(press) {
    this.#press = press;
    addEventListener("keydown", (event) => this.#keydown(event), { signal: this.#closing.signal });
  }

  close() {
    this.#closing.abort();
  }

  /** Keys count while this is on the page. @param {string} label */
  view(label) {
    return h("input.catcher", {
      "aria-label": label,
      inputmode: "none",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      oninput: (/** @type {InputEvent} */ event) => event.isComposing || this.#takeText(),
      mounted: (/** @type {HTMLInputElement} */ field) => {
        this.#field = field;
        field.addEventListener("compositionend", () => this.#takeText());
        const free = document.activeElement === document.body;
        if (free && matchMedia("(pointer: fine)").matches) field.focus({ preventScroll: true });
      },
    });
  }

  /** @param {KeyboardEvent} event */
  #keydown(event) {
    const field = this.#field;
    if (!field?.isConnected || !event.key || document.querySelector("dialog[open]")) return;
    const target = /** @type {Element} */ (event.target);
    if (target !== field && target.closest("input, textarea, select")) return;
    if (event.isComposing || UNFINISHED.includes(event.key)) {
      return field.focus({ preventScroll: true });
    }
    if (isShortcut(event)) return;
    if (event.key === "Enter" && target.closest("button, a, summary")) return;

    const letters = tiles(event.key);
    const named = event.key === "Enter" || event.key === "Backspace";
    if (!named && letters.length !== 1) return;
    event.preventDefault();
    // Whoever types is playing, so the next Enter is not meant for a button that had the focus.
    field.focus({ preventScroll: true });
    if (event.repeat && event.key === "Enter") return;
    this.#press(named ? event.key : letters[0]);
    redraw();
  }

  #takeText() {
    if (!this.#field) return;
    const letters = tiles(this.#field.value);
    this.#field.value = "";
    for (const letter of letters) this.#press(letter);
    redraw();
  }
}
