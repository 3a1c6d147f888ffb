/** The moves that await the server's answer. They outlast a reload, and are then sent again. */

import { listed, t } from "../../base/text/language.js";
import { toast } from "../../base/ui/screen.js";
/** @import { GameProtocol, Move } from "../../base/net/protocol.js" */
/** @import { Draft } from "../../room/drafts.js" */
/** @import { Scene } from "../../room/scene.js" */
import { gameConnection } from "../../room/scene.js";

/** @typedef {{round: number} & ({letter: string} | {word: string})} WordMove */

/** @param {WordMove} move */
export const moveText = (move) => ("letter" in move ? move.letter : move.word.toUpperCase());

/** @param {WordMove[]} moves */
export function sayTooLate(...moves) {
  toast(t("words.too_late", { move: listed(moves.map(moveText)) }));
}

/**
 * @template {GameProtocol} G
 * @template {Move<G> & WordMove} M
 */
export class PendingMoves {
  /** @type {M[]} */
  moves = [];
  /** @type {Draft<M[]>} The word games share one, so that any can say that a move came too late. */
  #draft;
  #closed = false;
  #scene;

  /** @param {Scene<G>} scene */
  constructor(scene) {
    this.#draft = scene.draft("moves");
    this.#scene = scene;
  }

  /** The moves of this round that were unanswered when the page was last open. */
  takeSaved() {
    const { round, board } = this.#scene.state;
    const saved = this.#draft.get() ?? [];
    this.#draft.set(null);
    const late = saved.filter((move) => !board || move.round !== round);
    if (late.length) sayTooLate(...late);
    return saved.filter((move) => !late.includes(move));
  }

  /** @param {M} move @returns {Promise<unknown>} The refusal, or null. */
  async send(move) {
    this.#keep([...this.moves, move]);
    try {
      await gameConnection(this.#scene)?.move(move);
      return null;
    } catch (refusal) {
      return refusal;
    } finally {
      this.#keep(this.moves.filter((other) => other !== move));
    }
  }

  /** Whether a move's round is still being played. @param {M} move */
  inTime({ round }) {
    return !this.#closed && this.#scene.playing && round === this.#scene.state.round;
  }

  /** Call this when the game is taken off the page, and its scene no longer follows the room. */
  close() {
    this.#closed = true;
  }

  /** @param {M[]} moves */
  #keep(moves) {
    this.moves = moves;
    this.#draft.set(moves);
  }
}
