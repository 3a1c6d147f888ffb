/** What can be read from the Dudes' board. */

import { isTeam, teamId, teamOf } from "../../room/teams.js";
/** @import { Scene } from "../../room/scene.js" */
/** @import { Board, Dudes } from "./protocol.js" */
import { inTeamColour, looksInDuel } from "./look.js";

/** Whether each Dude is a team's. @param {Board} board */
export const byTeams = ({ entrants }) => Object.keys(entrants).some(isTeam);

/** The id under which the viewer's Dude fights, or would. @param {Scene<Dudes>} scene */
export function ownSide({ competitor, me, state: { board } }) {
  return competitor && board && byTeams(board) ? teamId(me?.team ?? -1) : competitor;
}

/** @param {Board} board */
export const presentPairing = ({ bracket, duel: [stage, index] }) => bracket[stage][index];

/** What was done in the present turn, if anything has been. @param {Board} board */
export const moveOf = ({ story, turn }) =>
  story.filter((line) => line.type !== "health").find((line) => line.turn === turn);

/**
 * How the present duel ended, if it has.
 * @param {Scene<Dudes>} scene
 */
export function duelEnding(scene) {
  const { board } = scene;
  const { result } = scene.state;
  if (board.seed === null) return null;
  const { winner } = presentPairing(board);
  const stopped = result?.ending === "host";
  if (!winner) return stopped ? "stopped" : result?.ending === "abandoned" ? "abandoned" : "draw";
  // The bracket names a winner even when both have left, but the round's result does not.
  const gone = board.forfeit && scene.hasLeft(winner);
  if (result && !stopped ? !result.winners.length : gone) return "abandoned";
  if (board.forfeit) return "forfeit";
  const [one, other] = Object.values(board.dudes).map((dude) => dude.health / dude.max_health);
  if (one <= 0 || other <= 0) return "knockout";
  return one === other ? "tie_break" : "health";
}

/** Whose Dude wears the crown in the present duel. @param {Scene<Dudes>} scene */
export function crowned(scene) {
  const ending = duelEnding(scene);
  return ending && ending !== "abandoned" ? presentPairing(scene.board).winner : null;
}

/** The two of the present duel, the viewer's own first. @param {Scene<Dudes>} scene */
export function sidesOf(scene) {
  const sides = Object.keys(scene.board.dudes);
  return scene.isOwn(sides[1]) ? sides.reverse() : sides;
}

/** An entrant as it is drawn. @param {Board} board @param {string} side */
export const entrantAsDrawn = ({ entrants }, side) =>
  isTeam(side) ? inTeamColour(entrants[side], teamOf(side)) : entrants[side];

/** By player, and the same on every screen. @param {Board} board @returns {Record<string, number>} */
export function duelLooks(board) {
  const [one, other] = Object.keys(board.dudes);
  const looks = looksInDuel(entrantAsDrawn(board, one), entrantAsDrawn(board, other));
  return { [one]: looks[0], [other]: looks[1] };
}

/** Whether the viewer fights next, and may still change their Dude. @param {Scene<Dudes>} scene */
export const refitting = (scene) =>
  Boolean(scene.state.board?.refit && scene.board.dudes[ownSide(scene) ?? ""]);

/** @param {Scene<Dudes>} scene @param {{until: number}} refit */
export const secondsOfRefit = (scene, { until }) =>
  scene.secondsTo((scene.state.started ?? 0) + until);

/** The present duel, once it has ended. @param {Board} board */
export const finishedDuel = (board) => (board.seed ? board.records.at(-1) : undefined);

/** Whether a right prediction raises a place in the round, and is no point. @param {Scene<Dudes>} scene */
export const byPlace = ({ state }) => state.settings.scoring === "places";
