/** What this page saw of each duel as it went, and what no state has: the spectators' votes. */

/** @import { Message, State } from "../../base/net/protocol.js" */
/** @import { Dudes, Place } from "./protocol.js" */

/** @typedef {{commitment: string, rolls: number[]}} Sighting The rolls are the duel's first ones. */

export class Witness {
  /** @type {Map<string, Sighting>} */
  #duels = new Map();
  /** @type {number[] | null} The present duel's rolls, for as long as none has been missed. */
  #rolls = null;
  /** @type {Extract<Message, {type: "poll"}> | null} */
  #poll = null;

  /** @param {State<Dudes>} state */
  constructor(state) {
    this.#beginWatching(state);
  }

  /** @param {State<Dudes>} state @param {Message<Dudes>} message */
  track(state, message) {
    const { type } = message;
    if (type === "poll") this.#poll = message;
    if (type === "attack") this.#rolls?.push(message.roll);
    if (type === "round_started") this.#duels.clear();
    if (["welcome", "round_started", "duel_started"].includes(type)) this.#beginWatching(state);
  }

  /** @param {State<Dudes>} state */
  #beginWatching({ board, round }) {
    if (!board) return;
    const sighting = this.sighting(round, board.duel) ?? {
      commitment: board.commitment,
      rolls: [],
    };
    this.#duels.set(`${round} ${board.duel}`, sighting);
    this.#rolls = board.turn ? null : sighting.rolls;
  }

  /** @param {number} round @param {Place} duel */
  sighting(round, duel) {
    return this.#duels.get(`${round} ${duel}`);
  }

  /** By the player whom they back. @param {number} round @param {Place} duel */
  votes(round, duel) {
    const poll = this.#poll;
    return poll?.round === round && poll.poll === duel.join(".") ? poll.votes : {};
  }
}
