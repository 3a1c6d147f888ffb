/**
 * The row being typed. Keys that come while a move is in flight wait for its answer, so a quick
 * typist loses none on a slow network. The row and an unanswered guess outlast a reload.
 */

/** @import { Scene } from "../../room/scene.js" */
/** @import { Sprint } from "./protocol.js" */
import { Refusal, refusedAs } from "../../base/net/refusal.js";
import { redraw } from "../../base/ui/screen.js";
import { sound } from "../../base/ui/sound.js";
import { RoundDraft } from "../../room/drafts.js";
import { gameConnection } from "../../room/scene.js";
import { isMark, tiles } from "../words/letters.js";
import { PendingMoves, sayTooLate } from "../words/pending-moves.js";

/** @typedef {{type: "guess", word: string, round: number, step: number}} GuessMove */

export class RowInput {
  /** @type {{text: () => string, key: number} | null} Why the row was refused. */
  problem = null;
  sending = false;
  /** @type {string[]} */
  typed = [];

  /** @type {string[]} */
  #waiting = [];
  /** The round and the step that the typed letters belong to. */
  #round;
  #step;
  /** @type {RoundDraft<{step: number, typed: string[]}>} */
  #saved;
  /** @type {PendingMoves<Sprint, GuessMove>} */
  #pending;
  #scene;

  /** @param {Scene<Sprint>} scene */
  constructor(scene) {
    this.#scene = scene;
    this.#saved = new RoundDraft(scene, "sprint.row");
    this.#pending = new PendingMoves(scene);
    this.#round = scene.state.round;
    this.#step = scene.state.board?.step ?? 0;
    const saved = this.#saved.get();
    if (saved?.step === this.#step) this.typed = saved.typed;
    const [unanswered] = this.#pending.takeSaved();
    if (unanswered) this.#send(unanswered);
  }

  /** The viewer's word, while they have one to play. */
  get prompt() {
    const { playing, competitor, board } = this.#scene;
    return playing && competitor ? board.prompt : undefined;
  }

  /** @param {string} key A letter, a mark, `Enter` or `Backspace`. */
  press(key) {
    const { prompt, typed } = this;
    if (!prompt || this.#scene.state.paused) return;
    if (this.sending) return void this.#waiting.push(key);
    if (key === "Enter") return this.#submit(prompt.length);
    if (key === "Backspace") typed.pop();
    else if (isMark(key)) typed.push(...tiles((typed.pop() ?? "") + key));
    else if (typed.length < prompt.length) typed.push(key);
    this.problem = null;
    this.#saved.set({ step: this.#step, typed });
    sound("tap");
  }

  pass() {
    if (this.sending || !this.prompt) return;
    const move = /** @type {const} */ ({ type: "skip", round: this.#round, step: this.#step });
    const sent = gameConnection(this.#scene)?.move(move);
    this.#await(
      Promise.resolve(sent).then(
        () => null,
        (refusal) => refusal,
      ),
    );
  }

  /** Begin a new row if the round or the step has changed, perhaps in another tab. */
  follow() {
    const { round, board } = this.#scene.state;
    const step = board?.step ?? 0;
    if (round === this.#round && step === this.#step) return;
    if (round !== this.#round) this.#waiting = [];
    Object.assign(this, { typed: [], problem: null });
    [this.#round, this.#step] = [round, step];
  }

  close() {
    this.#waiting = [];
    this.#pending.close();
  }

  /** @param {number} length */
  #submit(length) {
    // An Enter too many, after a guess, deserves no scolding.
    if (!this.typed.length) return;
    if (this.typed.length < length) return this.#refuse(new Refusal({ code: "incomplete_word" }));
    const word = this.typed.join("");
    const [round, step] = [this.#round, this.#step];
    this.#send({ type: "guess", word, round, step });
  }

  /** @param {GuessMove} guess */
  async #send(guess) {
    const answer = this.#pending.send(guess);
    this.#await(answer, guess.word);
    if ((await answer) && !this.#pending.inTime(guess) && !this.#hasSolved(guess))
      sayTooLate(guess);
  }

  /** Whether the finished board shows that a copy of this guess counted. @param {GuessMove} guess */
  #hasSolved({ word, round }) {
    const { state, you } = this.#scene;
    const { words = [], marks = {} } = (state.round === round && state.board) || {};
    const at = words.findIndex(({ answer }) => tiles(answer).join("") === word);
    return ["solved", "recovered"].includes(marks[you ?? ""]?.[at]);
  }

  /** @param {Promise<unknown>} answer The refusal, or null. @param {string} [word] */
  async #await(answer, word) {
    this.sending = true;
    const refusal = await answer;
    this.sending = false;
    this.follow();
    const keys = this.#waiting.splice(0);
    // A move that was sent again is stale, though its first copy counted.
    if (refusal && !refusedAs(refusal, "stale")) this.#refuse(refusal, word);
    else for (const key of keys) this.press(key);
    redraw();
  }

  /** @param {unknown} refusal @param {string} [word] */
  #refuse(refusal, word) {
    const text = () => this.#scene.explain(refusal, { tried: word, word });
    this.problem = { text, key: performance.now() };
    sound("bad");
  }
}
