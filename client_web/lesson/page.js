/** "Teach a class": from a list of words to a room that is set up for a lesson. */

/** @import { Page } from "../ui/screen.js" */
/** @import { Outcome } from "../words/lists/report.js" */
/** @import { WordSettings } from "../words/protocol.js" */
import { loadLook } from "../games.js";
import { framed } from "../pages/frame.js";
import { Draft } from "../room/drafts.js";
import { t } from "../text/language.js";
import { form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/screen.js";
import { ListBox } from "../words/lists/list-box.js";
import { outcomeView } from "../words/lists/report.js";
import { savedListsView } from "../words/lists/saved-lists.js";
import { clueMenu } from "../words/settings.js";
import { Classroom } from "./classroom.js";
import { GAMES, keyboardFor } from "./settings.js";

const DRAFTS = "lesson.";
const POSTERS = { wordle: "wordle/poster.svg", hangman: "hangman/balloons.svg" };

/** @typedef {{game: keyof typeof GAMES, clues: WordSettings["clues"]}} Choices */

export async function lessonPage() {
  await Promise.all(["words", "words/lists", "lesson"].map(loadLook));
  return new LessonPage();
}

/** @implements {Page} */
class LessonPage {
  #classroom = new Classroom();
  /** @type {Outcome} Of the present list and choices. Any change puts a new one in its place. */
  #outcome = {};
  #box = new ListBox(DRAFTS, () => {
    this.#outcome = {};
  });
  /** @type {Draft<Choices>} */
  #chosen = new Draft("lesson-choices");

  title() {
    return t("home.teach");
  }

  view() {
    const choices = this.#choices;
    const ready = Boolean(this.#outcome.report);
    return framed(
      "main.lesson",
      h("h1", t("home.teach")),
      form(
        "form.card.stack",
        () => (ready ? this.#classroom.show(DRAFTS) : this.#read()),
        this.#gameChoice(),
        h("small", t(`lesson.${choices.game}`)),
        this.#box.view(6),
        clueMenu(choices, (change) => this.#choose(change)),
        outcomeView(this.#outcome),
        h(
          "div.actions",
          this.#box.fileButton((file) => this.#read(file)),
          h("button.button.primary", t(ready ? "lesson.open" : "lesson.read")),
        ),
      ),
      h(
        "div.card",
        savedListsView(this.#box, () => this.#read()),
      ),
      h("p.quiet", t("lesson.about")),
    );
  }

  close() {
    this.#classroom.close();
  }

  /** @returns {Choices} */
  get #choices() {
    return this.#chosen.get() ?? { game: "wordle", clues: "start" };
  }

  #gameChoice() {
    const games = /** @type {Choices["game"][]} */ (Object.keys(GAMES));
    return h(
      "div.game-choice",
      { role: "group", "aria-label": t("settings.game") },
      games.map((game) => {
        const onclick = () => this.#choose({ game });
        const props = { type: "button", "aria-pressed": game === this.#choices.game, onclick };
        return h(
          "button",
          props,
          h("img.poster", { src: POSTERS[game], alt: "" }),
          t(`${game}.title`),
        );
      }),
    );
  }

  /** @param {Partial<Choices>} change */
  #choose(change) {
    const { report, refusal } = this.#outcome;
    this.#chosen.set({ ...this.#choices, ...change });
    this.#outcome = {};
    if (report || refusal) this.#read();
  }

  /** @param {File} [file] */
  async #read(file) {
    const { game, clues } = this.#choices;
    let outcome = this.#outcome;
    try {
      const list = await this.#box.read(file);
      outcome = this.#outcome = {};
      const settings = { ...GAMES[game], ...list, clues, language: keyboardFor(list) };
      outcome.report = (await this.#classroom.configure(game, settings))?.words;
    } catch (refusal) {
      Object.assign(outcome, { report: undefined, refusal });
    }
    redraw();
    // On a phone the answer may be out of sight, as when a saved list was chosen.
    requestAnimationFrame(() =>
      document.querySelector(".lesson .primary")?.scrollIntoView({ block: "nearest" }),
    );
  }
}
