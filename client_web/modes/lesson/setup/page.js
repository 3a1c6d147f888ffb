/** "Teach a class": from a list of words to a room that is set up for a lesson. */

import { t } from "../../../base/text/language.js";
import { form } from "../../../base/ui/controls.js";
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
import { isInstalled, poster } from "../../../room/games.js";
import { Classroom } from "./classroom.js";
import { languageMenu, listLanguage } from "./list-language.js";

const DRAFTS = "lesson.";
/** The games that a lesson can begin with. */
const GAMES = ["wordle", "hangman"];

/** @typedef {{game: string, clues: WordSettings["clues"]}} Choices */

const offeredGames = () => GAMES.filter(isInstalled);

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
        "div.card",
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
    if (await this.#classroom.change({ language })) this.#classroom.show(DRAFTS);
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
