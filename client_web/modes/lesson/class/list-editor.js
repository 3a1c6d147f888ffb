/** Making one of the class's lists, or editing it in place. */

/** @import { List } from "../../../games/words/lists/list-box.js" */
/** @import { RoomSession } from "../../../room/session.js" */
/** @import { ClassList } from "../protocol.js" */
import { t } from "../../../base/text/language.js";
import { form, switchField, textInput } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { closeSheet, confirm, openSheet, redraw, toast } from "../../../base/ui/screen.js";
import { ListBox } from "../../../games/words/lists/list-box.js";
import { submit } from "../../../games/words/lists/outcome.js";
import { outcomeView } from "../../../games/words/lists/report.js";
import { languageMenu, listLanguage } from "../setup/list-language.js";

const LONGEST_NAME = 60;

/**
 * @typedef {object} Beginning
 * @property {string} [name]
 * @property {ClassList} [kept] The class's list that is edited.
 * @property {string} [language] That list's.
 * @property {List | null} [list] One that the browser has saved.
 */

/** @param {RoomSession} session @param {string[]} names Of the class's lists. @param {Beginning} beginning */
export function openEditor(session, names, beginning) {
  const editor = new ListEditor(session, names, beginning);
  openSheet(beginning.kept ? "class.list.editing" : "class.list.new", () => editor.view(), {
    unsaved: () => editor.unsaved,
    closed: () => editor.close(),
  });
}

/** @param {ClassList} list @returns {List} */
function asText({ words }) {
  const text = words.map(({ word, clue }) => (clue ? `${word} - ${clue}\n` : `${word}\n`)).join("");
  return { text, layout: { header: false } };
}

class ListEditor {
  /** Whether the box or the fields have something that the class has not. */
  unsaved = false;
  #busy = false;
  #box;
  #name;
  /** @type {string | undefined} The name that the class has it under. */
  #was;
  #practice;
  #language;
  #names;
  #session;

  /** @param {RoomSession} session @param {string[]} names @param {Beginning} beginning */
  constructor(session, names, { name = "", kept, language, list }) {
    this.#session = session;
    this.#names = names;
    this.#name = name;
    this.#was = kept?.name;
    this.#language = language ?? list?.layout?.language;
    this.#practice = kept?.practice ?? true;
    this.#box = new ListBox(`${session.scene?.draftPrefix}list.${name}.`, (typed) => {
      this.unsaved = true;
      if (typed) this.#box.outcome.set(null);
    });
    // What was typed and not saved is still there, as after a reload.
    const hasDraft = !this.#box.isEmpty;
    if (!hasDraft) this.#box.list = kept ? asText(kept) : (list ?? { text: "" });
    this.#box.outcome.set(null);
    this.unsaved = hasDraft || Boolean(list);
  }

  close() {
    if (!this.unsaved) this.#box.list = { text: "" };
  }

  view() {
    const outcome = this.#box.outcome.get();
    const rules = { game: "sprint" }; // Like practice, it takes every word as it is.
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      this.#name = target.value;
      this.unsaved = true;
      redraw();
    };
    const isSaved = outcome?.report && !this.unsaved;
    return form(
      "form.stack.list-editor",
      () => (isSaved ? closeSheet() : this.#saveIfSure()),
      textInput("name", t("lists.name"), { maxlength: LONGEST_NAME, value: this.#name, oninput }),
      this.#box.view(8),
      switchField(t("class.list.open"), this.#practice, (on) => {
        this.#practice = on;
        this.unsaved = true;
      }),
      this.#was !== undefined && h("small", t("class.list.history")),
      outcome?.report &&
        languageMenu(outcome.report, this.#language, (language) => {
          this.#language = language;
          this.unsaved = true;
        }),
      outcomeView(outcome, rules, (changes) => {
        this.#box.correct(changes);
        this.#preview();
      }),
      h(
        "div.actions",
        this.#box.fileButton(async (file) => {
          this.#name ||= file.name.replace(/\.\w+$/, "").slice(0, LONGEST_NAME);
          this.#preview(file);
        }),
        h(
          "button.button.primary",
          { "aria-busy": this.#busy },
          t(isSaved ? "class.list.done" : "lists.save"),
        ),
      ),
    );
  }

  #saveIfSure() {
    const name = this.#name.trim();
    if (this.#was !== undefined || !this.#names.includes(name)) this.#save();
    else confirm("lists.replace", t("lists.replace.sure", { name }), () => this.#save());
  }

  /** @param {{practice?: boolean, preview?: boolean}} choices @param {File} [file] */
  async #send(choices, file) {
    const { connection } = this.#session;
    const fields = { name: this.#name.trim(), was: this.#was, ...choices };
    const outcome = await submit(
      this.#box,
      ({ words, words_file, words_layout }) =>
        connection.send({ type: "save_list", ...fields, words, words_file, words_layout }),
      file,
    );
    this.#box.outcome.set(outcome);
    return outcome;
  }

  /** A wrong file or column must replace nothing, and reach no pupil. @param {File} [file] */
  async #preview(file) {
    this.unsaved = true;
    await this.#send({ preview: true }, file);
    redraw();
  }

  async #save() {
    if (this.#busy) return;
    this.#busy = true;
    const name = this.#name.trim();
    const outcome = await this.#send({ practice: this.#practice });
    if (outcome.report && !outcome.refusal) {
      this.#was = name;
      this.unsaved = false;
      const language = listLanguage(outcome.report, this.#language);
      await this.#session.connection.ask({ type: "save_list", name, language });
      toast(t("lists.saved", { name }));
    }
    this.#busy = false;
    redraw();
  }
}
