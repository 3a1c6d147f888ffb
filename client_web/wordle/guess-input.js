/**
 * The row being typed. Keys that come while a guess or a new game is in flight are queued,
 * so a slow network gives the same result as a fast one.
 */

/** @import { Scene } from "../room/scene.js" */
/** @import { Wordle } from "./protocol.js" */
import { Refusal } from "../net/refusal.js";
import { gameConnection } from "../room/scene.js";
import { t } from "../text/language.js";
import { redraw, toast } from "../ui/screen.js";
import { sound } from "../ui/sound.js";
import { isDone } from "./board.js";

const TYPING_NEWS_MS = 200;

export class GuessInput {
  /** @type {{text: () => string, key: number} | null} Why the row was refused. */
  problem = null;
  /** @type {number | null} The row whose guess awaits its answer. */
  sentRow = null;
  shaking = false;

  /** @type {string[]} */
  #draft = [];
  /** @type {string[]} */
  #waiting = [];
  #working = false;
  #round = 0;
  #newsTimer = 0;
  #scene;

  /** @param {Scene<Wordle>} scene */
  constructor(scene) {
    this.#scene = scene;
  }

  get rows() {
    const { board, you } = this.#scene;
    return board.rows[you ?? ""] ?? [];
  }

  get open() {
    const { playing, board, you } = this.#scene;
    return playing && you !== null && !isDone(board, you);
  }

  /** @param {string} key A letter, `Enter` or `Backspace`. */
  press(key) {
    this.#waiting.push(key);
    if (!this.#working) this.#work();
  }

  /** Forget the last round's row, if the round has changed. */
  follow() {
    if (this.#round === this.#scene.state.round) return;
    this.#round = this.#scene.state.round;
    if (this.sentRow !== null && !this.#scene.starting) this.#waiting = [];
    this.#draft = [];
    this.sentRow = null;
    this.problem = null;
  }

  /** The letters to show in a row that has no colours yet, waiting keys included. @param {number} row */
  lettersOf(row) {
    const drafts = [[...this.#draft]];
    if (this.sentRow !== null) {
      drafts.push([]);
      for (const key of this.#waiting) {
        const draft = drafts[drafts.length - 1];
        if (key !== "Enter") this.#edit(draft, key);
        else if (draft.length === this.#scene.board.length) drafts.push([]);
      }
    }
    return (this.open && drafts[row - (this.sentRow ?? this.rows.length)]) || [];
  }

  close() {
    this.#waiting = [];
    clearTimeout(this.#newsTimer);
  }

  async #work() {
    this.#working = true;
    while (this.#waiting.length) {
      if (this.#scene.starting) await this.#scene.starting;
      const key = this.#waiting.shift();
      if (!key || !this.open) continue;
      if (key === "Enter") await this.#submit();
      else this.#type(key);
    }
    this.#working = false;
    redraw();
  }

  /** @param {string[]} draft @param {string} key */
  #edit(draft, key) {
    if (key === "Backspace") draft.pop();
    else if (draft.length < this.#scene.board.length) draft.push(key);
  }

  /** @param {string} key */
  #type(key) {
    const before = this.#draft.length;
    this.#edit(this.#draft, key);
    if (this.#draft.length === before) return;
    this.problem = null;
    sound("tap");
    if (this.#scene.alone && !this.#scene.state.spectators) return;
    this.#newsTimer ||= setTimeout(() => {
      this.#newsTimer = 0;
      const length = this.sentRow === null ? this.#draft.length : 0;
      // Rivals lose nothing if this is lost.
      if (this.open) this.#scene.connection?.send({ type: "typing", length }).catch(() => {});
    }, TYPING_NEWS_MS);
  }

  async #submit() {
    const { state, board } = this.#scene;
    if (this.#draft.length < board.length) {
      return this.#showProblem(() => this.#scene.explain(new Refusal({ code: "incomplete_word" })));
    }
    const { round } = state;
    const word = this.#draft.join("");
    const row = this.rows.length;
    this.sentRow = row;
    this.problem = null;
    const refusal = await gameConnection(this.#scene)
      ?.move({ type: "guess", word, round, row })
      .then(
        () => null,
        (error) => error,
      );
    const sameRound = round === this.#round;
    // A guess that was sent again is refused, though its first copy counted. The board tells.
    const counted = !refusal || (sameRound && this.rows[row]?.word === word);
    this.sentRow = null;
    if (counted) this.#draft = [];
    else if (sameRound && this.open) this.#showProblem(() => this.#reason(refusal, word));
    else toast(t("words.too_late", { move: word }));
  }

  /** @param {() => string} text */
  #showProblem(text) {
    this.problem = { text, key: performance.now() };
    this.shaking = true;
    sound("bad");
  }

  /** @param {unknown} refusal @param {string} word */
  #reason(refusal, word) {
    if (refusal instanceof Refusal && refusal.code === "hard_mode") {
      return t(refusal.details.place ? "wordle.hard.place" : "wordle.hard.count", refusal.details);
    }
    return this.#scene.explain(refusal, { tried: word, word });
  }
}
