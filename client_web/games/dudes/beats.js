/**
 * The timing of a turn, whose events all come together. Lengths are in turns, and the stylesheets'
 * keyframes keep to them. Nothing here needs a page.
 */

/** @import { Message } from "../../base/net/protocol.js" */
/** @import { Dudes } from "./protocol.js" */

export const USUAL_PACE = 2000;
/** At a slower pace the turn is told no more slowly, and then stands. */
const LONGEST_TURN = 3000;

/** After an attack is announced. */
export const DIE_LANDS = 0.32;
export const BLOW_LANDS = 0.5;

/** @type {Record<string, number>} For how long each event has the arena to itself. */
const PAUSES = {
  turn_started: 0.02,
  attack: BLOW_LANDS,
  passed: 0.3,
  health: 0.15,
  duel_ended: 0.6,
};
const KNOCKOUT = 0.9;
/** After a turn, in a replay or a practice duel. In a room, the server waits. */
const REST = 0.35;

/** In milliseconds. */
export const turnLength = (pace = USUAL_PACE) => Math.min(pace, LONGEST_TURN);

/** In milliseconds. @param {Message<Dudes>} message @param {{pace?: number}} settings */
export function pauseAfter(message, { pace }) {
  const fatal = message.type === "health" && message.health <= 0;
  const last = pace === undefined && "cause" in message && message.cause === "regeneration";
  return (fatal ? KNOCKOUT : last ? REST : (PAUSES[message.type] ?? 0)) * turnLength(pace);
}
