/** @import { GameView } from "../../room/contract.js" */
/** @import { Message } from "../../base/net/protocol.js" */
/** @import { Scene } from "../../room/scene.js" */
/** @import { Colour, Prompt, Sprint } from "./protocol.js" */
/** @import { Terms } from "./records.js" */

import { t } from "../../base/text/language.js";
import { button } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { icon } from "../../base/ui/icons.js";
import { announce, toast } from "../../base/ui/screen.js";
import { sound } from "../../base/ui/sound.js";
import { reactionsView } from "../../room/chat.js";
import { RoundDraft } from "../../room/drafts.js";
import { clueView } from "../words/clue.js";
import { keyboardView } from "../words/keyboard.js";
import { folded, tiles } from "../words/letters.js";
import { PhysicalKeyboard } from "../words/physical-keyboard.js";
import { RowInput } from "./input.js";
import { lanesView } from "./lanes.js";
import { bestUnder, challengeOf, noteScore, termsOf } from "./records.js";
import { bothResults, challengeButton, wordsView } from "./results.js";
import { ownRows, shapeText, spoken } from "./rows.js";

/** How many lanes there is room for: above a player's rows, on a phone, and on a projector. */
const LANES = { playing: 3, narrow: 12, wide: 36 };
const wide = matchMedia("(min-width: 64rem)");
/** @type {Colour[]} */
const WORST_FIRST = ["grey", "orange", "green"];

/** @typedef {Extract<Message<Sprint>, {type: "moved_on"}>} MovedOn */

/** @implements {GameView<Sprint>} */
export class SprintView {
  #scene;
  #input;
  #physicalKeyboard;
  /** @type {MovedOn | null} How the viewer left their last word, until they guess again. */
  #left = null;
  /** @type {RoundDraft<Terms>} The settings may be changed while the round's result is shown. */
  #terms;

  /** @param {Scene<Sprint>} scene */
  constructor(scene) {
    this.#scene = scene;
    this.#input = new RowInput(scene);
    this.#terms = new RoundDraft(scene, "sprint.terms");
    this.#physicalKeyboard = new PhysicalKeyboard(
      (key) => this.#input.press(key),
      () => this.#input.prompt?.letters,
    );
  }

  board() {
    const scene = this.#scene;
    const { prompt } = this.#input;
    if (prompt) return this.#playView(prompt);
    if (this.#isSolo && !scene.playing) return h("div.sprint-watched", wordsView(scene));
    const { connection, me } = scene;
    const waiting = scene.playing && scene.competitor;
    return h(
      "div.sprint-watched",
      waiting && h("p.info", this.#left && [this.#leftText(this.#left), " "], t("sprint.done")),
      lanesView(scene, wide.matches && !scene.competitor ? LANES.wide : LANES.narrow),
      waiting && connection && !me?.muted && reactionsView(connection),
    );
  }

  /** @param {Message<Sprint>} message */
  notify(message) {
    const scene = this.#scene;
    this.#input.follow();
    if (message.type === "pause_changed") this.#input.problem = null;
    if (scene.playing && scene.competitor) this.#terms.set(termsOf(scene.state.settings));
    if (message.type === "welcome" || message.type === "round_ended") this.#keepScore();
    if (message.type === "round_started") this.#begin();
    if (message.type === "guessed" && message.player === scene.you) {
      this.#left = null;
      announce(spoken({ word: "", ...message }));
      if (message.clue) announce(`${t("words.clue")} ${message.clue}`);
    }
    if (message.type === "moved_on" && message.player === scene.you) {
      this.#left = message;
      sound(message.solved ? "good" : "bad");
      announce(this.#leftText(message));
      this.#announcePrompt();
    }
  }

  verdict() {
    if (!this.#isSolo) return null;
    const [count, rival] = [this.#solved, this.#rival];
    if (!rival || !this.#isPlayedOut) return t("sprint.you_solved", { count });
    const outcome = count > rival.solved ? "won" : count < rival.solved ? "lost" : "drawn";
    return t(`sprint.challenge.${outcome}`, { name: rival.name });
  }

  succeeded() {
    return this.#solved > 0;
  }

  review() {
    const scene = this.#scene;
    const [terms, rival] = [this.#terms.get(), this.#rival];
    if (!terms || !this.#isPlayedOut) return null;
    const best = this.#isSolo && bestUnder(terms);
    const isNew = best && best.round === this.#roundName;
    return h(
      "div.sprint-review",
      rival && bothResults(scene, this.#solved, rival),
      best && h("p", t(isNew ? "sprint.best.new" : "sprint.best", { count: best.solved })),
      !scene.mode.discreet && challengeButton(scene, this.#solved, terms),
    );
  }

  recap() {
    return !this.#isSolo && wordsView(this.#scene);
  }

  answers() {
    return this.#scene.state.board?.words ?? [];
  }

  close() {
    this.#physicalKeyboard.close();
    this.#input.close();
  }

  /** Whether the viewer has had the round to themselves, whoever has come or gone since. */
  get #isSolo() {
    const { board, you, mode, state } = this.#scene;
    return Object.keys(board.solved).join() === you && !mode.discreet && !state.crowd;
  }

  get #solved() {
    return this.#scene.board.solved[this.#scene.you ?? ""] ?? 0;
  }

  /** Whether the viewer's run was not stopped early, so that it can be compared with another. */
  get #isPlayedOut() {
    const { state, you, board } = this.#scene;
    return you !== null && you in board.latest && state.result?.ending !== "host";
  }

  get #roundName() {
    return `${this.#scene.code} ${this.#scene.state.round}`;
  }

  /** Whose challenge this round is, if it is played by their clock. */
  get #rival() {
    const { board, state } = this.#scene;
    const rival = board.challenged ? challengeOf(state.settings.challenge) : undefined;
    return rival?.seconds === (this.#terms.get() ?? state.settings).seconds ? rival : undefined;
  }

  #begin() {
    const { board, state } = this.#scene;
    this.#left = null;
    if (state.round === 1 && state.settings.challenge && !board.challenged)
      toast(t("sprint.challenge.changed"));
    this.#announcePrompt();
  }

  /** A challenge's words may have been seen before, so it sets no best score. */
  #keepScore() {
    const { state, board } = this.#scene;
    const terms = this.#terms.get();
    if (terms && state.result && this.#isSolo && !board.challenged)
      noteScore(terms, this.#solved, this.#roundName);
  }

  #announcePrompt() {
    const { prompt } = this.#input;
    if (prompt) announce([prompt.clue, shapeText(prompt)].filter(Boolean).join(". "));
  }

  /** @param {MovedOn} left */
  #leftText({ solved, answer: word }) {
    return t(solved ? "sprint.solved" : word ? "sprint.missed" : "sprint.comes_back", { word });
  }

  /** @param {Prompt} prompt */
  #playView(prompt) {
    const scene = this.#scene;
    const { board, state } = scene;
    // A word's place among the steps, which stays the same from row to row.
    const began = (board.step ?? 0) - (board.rows?.length ?? 0);
    return h(
      "div.sprint",
      scene.alone ? this.#soloView() : lanesView(scene, LANES.playing),
      clueView(prompt),
      h(
        "div.sprint-status",
        this.#infoView(prompt),
        button([t("sprint.pass"), icon("next")], () => this.#input.pass(), {
          disabled: state.paused,
        }),
      ),
      h("div.sprint-own", { key: `${state.round} ${began}` }, ownRows(board, prompt, this.#input)),
      this.#keyboard(prompt),
      this.#physicalKeyboard.view(t("words.row.type")),
    );
  }

  #soloView() {
    const [rival, best] = [this.#rival, bestUnder(termsOf(this.#scene.state.settings))];
    const toBeat = rival
      ? t("sprint.challenge.to_beat", { name: rival.name, count: rival.solved })
      : best && t("sprint.best", { count: best.solved });
    const count = this.#solved;
    return h("p.sprint-score", h("b", { key: count }, t("sprint.words", { count })), toBeat);
  }

  /** @param {Prompt} prompt */
  #infoView({ earlier }) {
    const [{ problem }, left] = [this.#input, this.#left];
    const trouble = this.#scene.connection?.stalled ? t("words.held") : problem?.text();
    const tone = trouble ? "problem" : left?.solved ? "good" : null;
    return h(
      "p.info",
      { id: "infoBox" },
      h("span", { role: "status" }, trouble && h("b", { key: problem?.key }, trouble)),
      !trouble && left && h("b", { "data-tone": tone }, this.#leftText(left)),
      !trouble && earlier && h("small", t("sprint.last_chance")),
    );
  }

  /** @param {Prompt} prompt */
  #keyboard(prompt) {
    const input = this.#input;
    const rows = [...(prompt.earlier ?? []), ...(this.#scene.board.rows ?? [])];
    /** @type {Map<string, number>} */
    const best = new Map();
    for (const { word, colours } of rows) {
      for (const [at, tile] of tiles(word).entries()) {
        const letter = folded(tile, prompt.letters);
        best.set(letter, Math.max(best.get(letter) ?? 0, WORST_FIRST.indexOf(colours[at])));
      }
    }
    return keyboardView(prompt, {
      row: { typed: () => input.typed, length: prompt.length },
      resting: this.#scene.state.paused,
      press: (key) => input.press(key),
      known(letter) {
        const colour = WORST_FIRST[best.get(folded(letter, prompt.letters)) ?? -1];
        return colour && { colour, meaning: t(`words.row.${colour}`) };
      },
    });
  }
}
