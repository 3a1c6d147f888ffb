/** The field in which a player writes to the chat. */

/** @import { Draft } from "./drafts.js" */
/** @import { Scene } from "./scene.js" */
import { t } from "../base/text/language.js";
import { form, textInput } from "../base/ui/controls.js";
import { h } from "../base/ui/dom.js";
import { dismissSheets } from "../base/ui/screen.js";

const LONGEST_MESSAGE = 200;
/** Keys that follow each other this closely belong to one sentence. */
const PAUSE_MS = 600;

/** @param {Scene} scene @returns {Draft<string>} */
const draftOf = (scene) => scene.draft("chat");

export class ChatBox {
  /** @type {HTMLInputElement | null} */
  #field = null;
  #typedAt = 0;
  /** Whether the game is waiting for the keyboard. */
  #yielding = false;

  /** @param {Scene} scene */
  view(scene) {
    return form(
      "form.inline",
      ({ text }) => this.#send(scene, text),
      textInput("text", t("chat.message"), {
        key: scene.draftPrefix,
        maxlength: LONGEST_MESSAGE,
        enterkeyhint: "send",
        oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => {
          this.#typedAt = performance.now();
          draftOf(scene).set(target.value || null);
        },
        mounted: (/** @type {HTMLInputElement} */ field) => {
          this.#field = field;
          field.value = draftOf(scene).get() ?? "";
        },
      }),
      h("button.button", t("chat.send")),
    );
  }

  /**
   * Let the next keys go to the game. Someone in mid-sentence first gets to pause or send, or the
   * rest of the sentence would be played as moves.
   */
  yieldKeyboard() {
    const field = this.#field;
    this.#yielding = field !== null && field === document.activeElement;
    if (!field || !this.#yielding) return;
    const wait = field.value ? this.#typedAt + PAUSE_MS - performance.now() : 0;
    if (wait > 0) {
      setTimeout(() => this.#yielding && this.yieldKeyboard(), wait);
    } else {
      this.#yielding = false;
      field.blur();
      dismissSheets();
    }
  }

  /** @param {Scene} scene @param {string} text */
  async #send(scene, text) {
    this.#write(scene, "");
    if (this.#yielding) this.yieldKeyboard();
    const said = await scene.connection?.ask({ type: "chat", text });
    if (!said && !draftOf(scene).get()) this.#write(scene, text);
  }

  /** @param {Scene} scene @param {string} text */
  #write(scene, text) {
    draftOf(scene).set(text || null);
    if (this.#field) this.#field.value = text;
  }
}
