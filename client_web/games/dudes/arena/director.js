/**
 * The arena draws the board as a still. It moves and sounds only for the events that this page
 * meets as they happen, so whoever arrives late, reloads or seeks has the right picture at once.
 */

/** @import { Message } from "../../../base/net/protocol.js" */
/** @import { Scene } from "../../../room/scene.js" */
/** @import { Dudes } from "../protocol.js" */
/** @import { Change } from "./turn.js" */
import { BLOW_LANDS, DIE_LANDS, turnLength } from "../beats.js";
import { play } from "./sounds.js";
import { isInDanger } from "./turn.js";

/** @type {Record<string, string>} The class that the arena has while it plays an event. */
const CUES = {
  round_started: "entering",
  duel_started: "entering",
  refit_ended: "entering",
  attack: "attacking",
  health: "wounding",
  duel_ended: "crowning",
};
const FRESH_STARTS = ["welcome", "refresh", "round_started", "duel_started", "turn_started"];
/** Milliseconds. A quicker turn is a blur and a din, so it is shown in stills. */
const SHORTEST_TURN = 300;
const BELL = 1.05;

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Director {
  /** @type {Change[]} What effects did to action points in this turn, which no board keeps. */
  drains = [];
  /** @type {Set<string>} */
  #cues = new Set();
  /** @type {number[]} */
  #timers = [];
  #awaitingCost = false;
  #scene;

  /** @param {Scene<Dudes>} scene */
  constructor(scene) {
    this.#scene = scene;
  }

  /** A turn's milliseconds, or 0 for stills. A replay has the usual pace, whatever the room had. */
  get turn() {
    const { connection, state, speed } = this.#scene;
    const length = speed && turnLength(connection ? state.settings.pace : undefined) / speed;
    return length >= SHORTEST_TURN ? length : 0;
  }

  get cues() {
    return this.turn ? [...this.#cues] : [];
  }

  /** For how many milliseconds the present attack's die rolls. */
  get lag() {
    return this.#cues.has("attacking") ? DIE_LANDS * this.turn : 0;
  }

  /** @param {Message<Dudes>} message */
  track(message) {
    const { type } = message;
    if (FRESH_STARTS.includes(type)) {
      this.close();
      this.drains = [];
    }
    if (FRESH_STARTS.includes(type) || type === "round_ended" || !this.turn) this.#cues.clear();
    if (type === "action_points" && message.cause !== "regeneration") {
      if (!(this.#awaitingCost && message.own)) this.drains.push(message);
    }
    if (type === "attack" || type === "action_points") this.#awaitingCost = type === "attack";
    if (type === "turn_started") this.#awaitingCost = false;
  }

  /** @param {Message<Dudes>} message */
  notify(message) {
    const { board } = this.#scene;
    if (!board || board.refit || !this.turn) return;
    const cue = CUES[message.type];
    if (cue) this.#cues.add(cue);
    if (cue === "entering") {
      play("entrance");
      this.#playAt(BELL, "bell");
    } else if (message.type === "turn_started") {
      if (Object.keys(board.dudes).some((player) => isInDanger(board, player))) play("heartbeat");
    } else if (message.type === "attack") {
      // A still has no die that rolls, and shows how it fell at once.
      if (!calm.matches) play("rattle", this.lag / 1000);
      this.#playAt(calm.matches ? 0 : DIE_LANDS, message.hit ? "hit" : "miss");
      this.#playAt(BLOW_LANDS - 0.08, "whoosh");
    } else if (message.type === "health") {
      play(message.health <= 0 ? "knockout" : message.change < 0 ? "wound" : "healing");
    } else if (message.type === "effect_applied") {
      play("spell");
    } else if (message.type === "duel_ended" && message.winner && !message.forfeit) {
      play("applause");
    }
  }

  close() {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
  }

  /** @param {number} turns From now. @param {Parameters<typeof play>[0]} sound */
  #playAt(turns, sound) {
    this.#timers.push(setTimeout(() => this.turn && play(sound), turns * this.turn));
  }
}
