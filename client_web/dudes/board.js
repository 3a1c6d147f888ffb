/** The Dudes' board. */

/** @import { Message, State } from "../net/protocol.js" */
import { changePlayer } from "../room/state.js";

/** @typedef {{who: string, what: string, is: string, value: number}} Condition */
/** @typedef {{use: string, when: Condition[]}} Rule */
/** @typedef {{class: string, name: string, tactics?: Rule[] | null}} Choice */
/** @typedef {{players: (string | null)[], winner: string | null}} Pairing */

/**
 * @typedef {object} Dude
 * @property {string} class
 * @property {string} name
 * @property {number} health
 * @property {number} max_health
 * @property {number} action_points
 * @property {number} max_action_points
 * @property {number} accuracy
 * @property {number} armor
 * @property {string[]} effects
 */

/**
 * @typedef {object} Board
 * @property {Record<string, Dude>} dudes
 * @property {number} turn
 * @property {string | null} player
 * @property {[number, number]} duel
 * @property {Pairing[][]} bracket
 * @property {Record<string, Choice>} entrants
 * @property {string} commitment
 * @property {string | null} seed
 * @property {Record<string, Rule[]>} tactics
 * @property {Message[]} log What was seen live also has its `turn`, and the changes in health.
 */

const LOG_KEPT = 40;

/** @param {State<Board>} state @param {Message} event */
export function reduce(state, event) {
  const { type, player } = event;
  if (type === "dude_chosen") {
    const dude = { class: event.class, name: event.name, tactics: event.tactics };
    changePlayer(state, player, { dude });
  } else if (state.phase === "playing") {
    fight(state.board, event);
  }
}

/** @param {Board} board @param {Message} event */
function fight(board, event) {
  const { type, player, duel, dudes, commitment, seed, bracket, tactics } = event;
  const dude = board.dudes[player];
  switch (type) {
    case "duel_started":
      Object.assign(board, { duel, dudes, commitment, turn: 0, player: null, seed: null, log: [] });
      break;
    case "turn_started":
      Object.assign(board, { player, turn: event.turn });
      break;
    case "health":
      dude.health = event.health;
      break;
    case "action_points":
      dude.action_points = event.action_points;
      break;
    case "effect_applied":
      dude.effects.push(event.effect);
      break;
    case "effect_expired":
      dude.effects.splice(dude.effects.indexOf(event.effect), 1);
      break;
    case "duel_ended":
      Object.assign(board, { seed, bracket, tactics });
      break;
  }
  if (["attack", "passed", "health"].includes(type) || (event.forfeit && event.winner)) {
    board.log = [...board.log, { ...event, turn: board.turn }].slice(-LOG_KEPT);
  }
}

/** @param {Board} board */
export const presentPairing = ({ bracket, duel: [stage, index] }) => bracket[stage][index];
