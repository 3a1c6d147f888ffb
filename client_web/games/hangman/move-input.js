/** A player's letters and words, from the key press to the server's answer. */

/** @import { Move } from "../../base/net/protocol.js" */
/** @import { Scene } from "../../room/scene.js" */
/** @import { Hangman } from "./protocol.js" */
import { t } from "../../base/text/language.js";
import { redraw, toast } from "../../base/ui/screen.js";
import { sound } from "../../base/ui/sound.js";
import { tiles, unmarked } from "../words/letters.js";
import { moveText, PendingMoves, sayTooLate } from "../words/pending-moves.js";
import { textOf } from "./board.js";
import { WordForm } from "./word-form.js";

/** @typedef {Move<Hangman> & {round: number, turn?: number}} RoundMove */

export class MoveInput {
  /** @type {(() => string) | null} Why the last move was refused. */
  problem = null;
  /** @type {PendingMoves<Hangman, RoundMove>} */
  #pending;
  #scene;

  /** @param {Scene<Hangman>} scene */
  constructor(scene) {
    this.#scene = scene;
    this.#pending = new PendingMoves(scene);
    this.forms = { solve: new WordForm(scene, "solve"), set_word: new WordForm(scene, "set_word") };
    for (const move of this.#pending.takeSaved()) this.#send(move, 0);
  }

  /** Whether this letter or word awaits its answer. @param {string} text */
  isPending(text) {
    const same = (/** @type {RoundMove} */ move) => this.#isSame(move, text);
    return this.#awaited.some(same);
  }

  /** This turn's vote, from the moment that it is made. */
  get vote() {
    const { vote, voted } = this.#scene.board;
    if (vote) return textOf(vote);
    const sent = voted && this.#awaited.find(({ type }) => type !== "set_word");
    return sent ? moveText(sent) : null;
  }

  /** Whether a move would be in vain just now. */
  get resting() {
    return this.#scene.state.paused || this.vote !== null;
  }

  /** @param {Move<Hangman>} wish */
  play(wish) {
    const { state, board } = this.#scene;
    if (this.resting) return;
    // A vote names its turn, so that one that has had to wait is not cast in a later one.
    const turn = board.voted && wish.type !== "set_word" ? { turn: board.turn } : {};
    const move = { ...wish, ...turn, round: state.round };
    if (!this.isPending(moveText(move))) this.#send(move, board.moves.length);
  }

  close() {
    this.#pending.close();
  }

  /** The unanswered moves that can still count. */
  get #awaited() {
    return this.#pending.moves.filter((move) => this.#pending.inTime(move) && this.#inTurn(move));
  }

  /** Whether a move tries this letter or word. @param {RoundMove} move @param {string} text */
  #isSame(move, text) {
    const letters = this.#scene.state.board?.letters;
    /** @param {string} tried */
    const bare = (tried) =>
      tiles(tried, letters)
        .map((tile) => unmarked(tile, letters))
        .join("");
    return bare(moveText(move)) === bare(text);
  }

  /** @param {RoundMove} move */
  #inTurn({ turn }) {
    return turn === undefined || turn === this.#scene.board.turn;
  }

  /**
   * A letter or a word can be tried only once in a round, and a player has one vote in a turn, so
   * sending it again is safe.
   * @param {RoundMove} move @param {number} earlier How many moves are known to have come before it.
   */
  async #send(move, earlier) {
    this.problem = null;
    const refusal = await this.#pending.send(move);
    if (refusal && !this.#isOnBoard(move, earlier)) this.#refused(move, refusal);
    else if (move.type !== "letter") this.forms[move.type].forget(move.word);
    redraw();
  }

  /** @param {RoundMove} move @param {number} earlier */
  #isOnBoard(move, earlier) {
    const { state, you } = this.#scene;
    if (!state.board || state.round !== move.round) return false;
    const { moves, setter, word, vote } = state.board;
    if (move.type === "set_word") return setter === you && word !== undefined;
    if (move.turn !== undefined)
      return this.#inTurn(move) && !!vote && this.#isSame(move, textOf(vote));
    const mine = moves.slice(earlier).filter(({ player }) => player === you);
    return mine.some((made) => this.#isSame(move, textOf(made)));
  }

  /** @param {RoundMove} move @param {unknown} refusal */
  #refused(move, refusal) {
    const scene = this.#scene;
    sound("bad");
    if (!this.#pending.inTime(move)) return sayTooLate(move);
    if (!this.#inTurn(move)) return toast(t("hangman.vote.late", { move: moveText(move) }));
    // The page already says that the setter's word came too late.
    if (move.type === "set_word" && scene.board.setter !== scene.you) return;
    this.problem = () => scene.explain(refusal, { tried: moveText(move) });
  }
}
