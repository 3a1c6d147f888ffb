/** "Teach a class": from a list of words to a room that is set up for a lesson. */

import { locale, t } from "../../../base/text/language.js";
import { form, textInput } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { redraw } from "../../../base/ui/screen.js";
import { ListBox } from "../../../games/words/lists/list-box.js";
import { submit } from "../../../games/words/lists/outcome.js";
import { outcomeView } from "../../../games/words/lists/report.js";
import { savedListsView } from "../../../games/words/lists/saved-lists.js";
import { clueMenu } from "../../../games/words/settings.js";
import { Draft } from "../../../room/drafts.js";
import { framed } from "../../../room/frame.js";
/** @import { Page } from "../../../base/ui/screen.js" */
/** @import { WordGame, WordSettings } from "../../../games/words/protocol.js" */
import { poster } from "../../../room/games.js";
import { taughtClasses } from "../taught.js";
import { Classroom } from "./classroom.js";
import { LONGEST_TITLE, offeredGames } from "./games.js";
import { languageMenu, listLanguage } from "./list-language.js";

const DRAFTS = "lesson.";

/** @typedef {{game: string, clues: WordSettings["clues"]}} Choices */

/** So that next week's lesson is held in the same class, and not in a new one. */
function classesView() {
  const named = taughtClasses().filter((seat) => seat.class?.title);
  return (
    named.length > 0 &&
    h(
      "section.menu",
      h("h2", t("lesson.classes")),
      named.map((seat) =>
        h("a.button", { href: `?room=${seat.room}` }, h("bdi", seat.class?.title)),
      ),
    )
  );
}

/** @implements {Page} */
export class LessonPage {
  #classroom = new Classroom();
  /** @type {Promise<boolean> | null} Whether the room took the present list and choices. */
  #reading = null;
  /** @type {ListBox} */
  #box = new ListBox(DRAFTS, (typed) => {
    if (typed) this.#reading = null;
    this.#box.outcome.set(null);
  });
  /** @type {Draft<Choices>} */
  #chosen = new Draft("lesson-choices");
  /** @type {Draft<string>} */
  #title = new Draft("lesson-title");

  title() {
    return t("home.teach");
  }

  view() {
    const choices = this.#choices;
    const outcome = this.#box.outcome.get();
    const ready = outcome?.report && !outcome.refusal;
    return framed(
      "main.lesson",
      h("h1", t("home.teach")),
      form(
        "form.card.stack",
        () => (ready ? this.#open() : this.#readAndShow()),
        textInput("class", t("lesson.title"), {
          required: false,
          maxlength: LONGEST_TITLE,
          value: this.#title.get() ?? "",
          oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
            this.#title.set(target.value),
        }),
        this.#gameChoice(),
        h("small", t(`lesson.${choices.game}`)),
        this.#box.view(6),
        clueMenu(choices, (change) => this.#choose(change)),
        outcome?.report &&
          languageMenu(outcome.report, this.#box.list.layout?.language, (language) =>
            this.#box.correct({ language }),
          ),
        outcomeView(outcome, choices, (changes) => {
          this.#box.correct(changes);
          this.#read();
        }),
        h(
          "div.actions",
          this.#box.fileButton((file) => this.#readAndShow(file)),
          h("button.button.primary", t(ready ? "lesson.open" : "lesson.read")),
        ),
      ),
      h(
        "div.card.stack",
        classesView(),
        savedListsView(this.#box, () => this.#readAndShow()),
      ),
      h("p.quiet", t("lesson.about")),
    );
  }

  close() {
    this.#classroom.close();
  }

  /** @returns {Choices} */
  get #choices() {
    return this.#chosen.get() ?? { game: offeredGames()[0] ?? "wordle", clues: "start" };
  }

  #gameChoice() {
    return h(
      "div.game-choice",
      { role: "group", "aria-label": t("settings.game") },
      offeredGames().map((game) => {
        const onclick = () => this.#choose({ game });
        const props = { type: "button", "aria-pressed": game === this.#choices.game, onclick };
        return h("button", props, poster(game), t(`${game}.title`));
      }),
    );
  }

  /** @param {Partial<Choices>} change */
  #choose(change) {
    this.#chosen.set({ ...this.#choices, ...change });
    if (this.#box.outcome.get() || this.#reading) this.#read();
  }

  /** A reload keeps the report but not the room, so the list may have to be read again. */
  async #open() {
    const report = (await (this.#reading ?? this.#read())) && this.#box.outcome.get()?.report;
    if (!report) return;
    const language = listLanguage(report, this.#box.list.layout?.language);
    const title = this.#title.get()?.trim() || null;
    if (!(await this.#classroom.change({ language, title }))) return;
    const { words_tag: _, ...list } = await this.#box.read();
    // Articles are left out only for Wordle's sake, and practice should ask for them.
    const words_layout = { ...list.words_layout, articles: true };
    const name = new Date().toLocaleDateString(locale(), { day: "numeric", month: "long" });
    await this.#classroom.keep({ name, language, ...list, words_layout });
    this.#title.set(null);
    this.#classroom.show(DRAFTS);
  }

  /** @param {File} [file] */
  async #readAndShow(file) {
    await this.#read(file);
    // On a phone the answer may be out of sight, as when a saved list was chosen.
    requestAnimationFrame(() =>
      document.querySelector(".lesson .list-outcome")?.scrollIntoView({ block: "nearest" }),
    );
  }

  /** @param {File} [file] */
  #read(file) {
    const earlier = this.#box.outcome.get();
    /** @type {Promise<boolean>} */
    const reading = submit(this.#box, (list) => this.#configure(list), file).then((outcome) => {
      // A file that was not read has put the earlier list back, which the room may no longer have.
      if (this.#reading !== reading && (this.#reading || !outcome.unread)) return false;
      if (outcome.unread) this.#reading = null;
      this.#box.outcome.set(outcome.unread ? { ...earlier, ...outcome } : outcome);
      redraw();
      return !outcome.refusal && !outcome.unread;
    });
    this.#reading = reading;
    return reading;
  }

  /** @param {WordGame["changes"]} list */
  #configure(list) {
    const { game, clues } = this.#choices;
    return this.#classroom.configure(game, { ...list, clues });
  }
}
