/** The field for a whole word: a guesser's, or the setter's. */

import { t } from "../../base/text/language.js";
import { form, textInput } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
/** @import { Scene } from "../../room/scene.js" */
/** @import { Child } from "../../base/ui/dom.js" */
import { RoundDraft } from "../../room/drafts.js";

/** Far more than any phrase has, so that nothing is cut to a wrong guess. The server counts. */
const MOST_CHARACTERS = 200;

export class WordForm {
  /** @type {RoundDraft<string>} */
  #draft;
  #type;

  /** @param {Scene} scene @param {"solve" | "set_word"} type */
  constructor(scene, type) {
    this.#draft = new RoundDraft(scene, `hangman.${type}`);
    this.#type = type;
  }

  /** @param {(word: string) => void} submit @param {Child} [beside] Another button. */
  view(submit, beside) {
    return form(
      "form.inline",
      ({ word }) => submit(word.trim()),
      textInput("word", t(`hangman.${this.#type}.word`), {
        maxlength: MOST_CHARACTERS,
        dir: "auto",
        autocapitalize: "characters",
        oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
          this.#draft.set(target.value),
        mounted: (/** @type {HTMLInputElement} */ field) => {
          field.value = this.#draft.get() ?? "";
          if (!isWriting()) field.focus();
        },
      }),
      h("button.button.primary", t(`hangman.${this.#type}.send`)),
      beside,
    );
  }

  /** Forget a word that has counted, unless another has been begun. @param {string} word */
  forget(word) {
    if (this.#draft.get()?.trim() === word) this.#draft.set("");
  }
}

/** The rest of a chat message must not become the secret word. */
function isWriting() {
  const field = document.activeElement;
  return field instanceof HTMLInputElement && field.value !== "";
}
