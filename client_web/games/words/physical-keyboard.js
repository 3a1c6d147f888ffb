/** The physical keyboard, whatever its layout. */

/** @import { Letters } from "./protocol.js" */
import { h } from "../../base/ui/dom.js";
import { redraw } from "../../base/ui/screen.js";
import { isMark, tiles } from "./letters.js";

/** What `keydown` says when the letter will only come later, as text. */
const UNFINISHED = ["Dead", "Unidentified", "Process"];

/** A pause this long means that the writer has noticed that their field is gone. */
const STRAY_MS = 1000;

/**
 * AltGr looks like Ctrl+Alt, and a Mac's Option like Alt. Both are told from a shortcut by
 * producing a letter that has no key of its own.
 * @param {KeyboardEvent} event
 */
function isShortcut({ key, ctrlKey, altKey, metaKey }) {
  if (metaKey) return true;
  return altKey ? /^[ -~]+$/.test(key) : ctrlKey;
}

export class PhysicalKeyboard {
  /** @type {HTMLInputElement | null} Composed text reaches only a field, so there is an unseen one. */
  #field = null;
  /** @type {{field: Element, at: number} | null} The last key that went into some other field. */
  #writing = null;
  #closing = new AbortController();
  #press;
  #letters;

  /**
   * @param {(key: string) => void} press Gets a letter, a mark, `Enter` or `Backspace`.
   * @param {() => Letters | undefined} letters
   */
  constructor(press, letters) {
    this.#press = press;
    this.#letters = letters;
    const { signal } = this.#closing;
    addEventListener("keydown", (event) => this.#keydown(event), { signal });
    addEventListener(
      "pointerdown",
      () => {
        this.#writing = null;
      },
      { signal },
    );
  }

  close() {
    this.#closing.abort();
  }

  /** Keys count while this is on the page. @param {string} label */
  view(label) {
    return h("input.key-input", {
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
    const target = /** @type {Element} */ (event.target);
    if (!event.key || this.#isWriting(event, target)) return;
    if (!field?.isConnected || document.querySelector("dialog[open]")) return;
    if (event.isComposing || UNFINISHED.includes(event.key)) {
      return field.focus({ preventScroll: true });
    }
    if (isShortcut(event)) return;
    if (event.key === "Enter" && target.closest("button, a, summary")) return;

    const named = event.key === "Enter" || event.key === "Backspace";
    // The name of a key such as F2 holds one letter too.
    if (!named && !/^\p{L}\p{M}*$/u.test(event.key) && !isMark(event.key)) return;
    event.preventDefault();
    // Whoever types is playing, so the next Enter is not meant for a button that had the focus.
    field.focus({ preventScroll: true });
    if (event.repeat && event.key === "Enter") return;
    if (named) this.#press(event.key);
    else this.#type(event.key);
    redraw();
  }

  /**
   * Whether a key was meant for a text field. That includes one that the game took away in the
   * middle of a word, as when a setter's time runs out.
   * @param {KeyboardEvent} event @param {Element} target
   */
  #isWriting({ key, timeStamp: at }, target) {
    const last = this.#writing;
    const stray = last && !last.field.isConnected && at - last.at < STRAY_MS;
    const inField = target !== this.#field && target.matches("input, textarea, select");
    const field = inField ? target : stray && last.field;
    this.#writing = field && key !== "Enter" && key !== "Escape" ? { field, at } : null;
    return Boolean(field);
  }

  #takeText() {
    if (!this.#field) return;
    const text = this.#field.value;
    this.#field.value = "";
    this.#type(text);
    redraw();
  }

  /** @param {string} text It may begin with marks for the letter before it. */
  #type(text) {
    const marks = text.match(/^\p{M}+/u) ?? [];
    for (const key of [...marks, ...tiles(text, this.#letters())]) this.#press(key);
  }
}
