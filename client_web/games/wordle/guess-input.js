/**
 * The row being typed. Keys that come while a guess or a new game is in flight are queued,
 * so a slow network gives the same result as a fast one. All of it outlasts a reload.
 */

/** @import { Scene } from "../../room/scene.js" */
/** @import { Wordle } from "./protocol.js" */
import { Refusal } from "../../base/net/refusal.js";
import { t } from "../../base/text/language.js";
import { redraw, toast } from "../../base/ui/screen.js";
import { sound } from "../../base/ui/sound.js";
import { RoundDraft } from "../../room/drafts.js";
import { isMark, tiles } from "../words/letters.js";
import { PendingMoves, sayTooLate } from "../words/pending-moves.js";
import { isDone } from "./board.js";

const TYPING_NEWS_MS = 200;

/** @typedef {{type: "guess", word: string, round: number, row: number}} GuessMove */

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
  /** The round and the row that the draft belongs to. */
  #round;
  #row;
  #newsTimer = 0;
  /** @type {RoundDraft<{row: number, draft: string[], waiting: string[]}>} */
  #saved;
  /** @type {PendingMoves<Wordle, GuessMove>} */
  #pending;
  #scene;

  /** @param {Scene<Wordle>} scene */
  constructor(scene) {
    this.#scene = scene;
    this.#saved = new RoundDraft(scene, "wordle.row");
    this.#pending = new PendingMoves(scene);
    const { row = this.rows.length, draft = [], waiting = [] } = this.#saved.get() ?? {};
    this.#round = scene.state.round;
    this.#row = row;
    this.#draft = draft;
    const [unanswered] = this.#pending.takeSaved();
    if (unanswered) {
      this.#waiting = waiting;
      this.#work(unanswered);
    }
  }

  get rows() {
    const { state, you } = this.#scene;
    return state.board?.rows[you ?? ""] ?? [];
  }

  get open() {
    const { playing, board, competitor } = this.#scene;
    return playing && competitor !== null && !isDone(board, competitor);
  }

  /** @param {string} key A letter, a mark, `Enter` or `Backspace`. */
  press(key) {
    if (this.#scene.state.paused) return;
    this.#waiting.push(key);
    if (this.#working) this.#save();
    else this.#work();
  }

  /** Forget the draft if its round is gone, or its row: another tab or a restore can move that. */
  follow() {
    if (this.#round !== this.#scene.state.round) {
      if (this.sentRow !== null && !this.#scene.starting) this.#waiting = [];
      this.sentRow = null;
      this.#beginRow();
    } else if (this.sentRow === null && this.#row !== this.rows.length) {
      this.#beginRow();
    }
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

  /** The letters that the next key will follow. */
  get typed() {
    return this.lettersOf(this.sentRow === null ? this.rows.length : this.sentRow + 1);
  }

  close() {
    this.#waiting = [];
    this.#pending.close();
    clearTimeout(this.#newsTimer);
  }

  #beginRow(row = this.rows.length) {
    this.#round = this.#scene.state.round;
    this.#row = row;
    this.#draft = [];
    this.problem = null;
  }

  #save() {
    // Keys that wait for a new game are not this round's.
    const waiting = this.#scene.starting ? [] : this.#waiting;
    this.#saved.set({ row: this.#row, draft: this.#draft, waiting }, this.#round);
  }

  /** @param {GuessMove} [unanswered] A guess from before a reload, which comes before any key. */
  async #work(unanswered) {
    this.#working = true;
    if (unanswered) await this.#send(unanswered);
    while (this.#waiting.length) {
      if (this.#scene.starting) await this.#scene.starting;
      const key = this.#waiting.shift();
      if (!key || !this.open || this.#scene.state.paused) continue;
      if (key === "Enter") await this.#submit();
      else this.#type(key);
    }
    this.#working = false;
    this.#save();
    redraw();
  }

  /** @param {string[]} draft @param {string} key */
  #edit(draft, key) {
    if (key === "Backspace") draft.pop();
    else if (isMark(key)) draft.push(...tiles((draft.pop() ?? "") + key));
    else if (draft.length < this.#scene.board.length) draft.push(key);
  }

  /** @param {string} key */
  #type(key) {
    const before = this.#draft.join("");
    this.#edit(this.#draft, key);
    if (this.#draft.join("") === before) return;
    this.problem = null;
    sound("tap");
    if (this.#scene.alone && !this.#scene.state.spectators) return;
    this.#newsTimer ||= setTimeout(() => {
      this.#newsTimer = 0;
      const length = this.sentRow === null ? this.#draft.length : 0;
      if (this.open && !this.#scene.state.crowd)
        this.#scene.connection?.notify({ type: "typing", length });
    }, TYPING_NEWS_MS);
  }

  async #submit() {
    const { state, board } = this.#scene;
    if (this.#draft.length < board.length) {
      return this.#showProblem(() => this.#scene.explain(new Refusal({ code: "incomplete_word" })));
    }
    const word = this.#draft.join("");
    await this.#send({ type: "guess", word, round: state.round, row: this.#row });
  }

  /** @param {GuessMove} guess */
  async #send(guess) {
    const { word, round, row } = guess;
    this.sentRow = row;
    this.problem = null;
    this.#save();
    const refusal = await this.#pending.send(guess);
    this.sentRow = null;
    const sameRound = round === this.#round;
    // A guess that was sent again is refused, though its first copy counted. The board tells.
    const counted = !refusal || (sameRound && this.rows[row]?.word === word);
    if (counted && sameRound) this.#beginRow(row + 1);
    // Keys typed ahead were meant for rows that another tab has since filled.
    if (sameRound && this.rows.length > row + Number(counted)) this.#waiting = [];
    this.follow();
    if (counted) return;
    if (!this.#pending.inTime(guess)) sayTooLate(guess);
    else if (this.rows[row]) toast(t("wordle.row_taken", { word }));
    else this.#showProblem(() => this.#reason(refusal, word));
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
