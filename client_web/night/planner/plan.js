/** Filling an evening with rounds. */

/** @import { Changes, PlaylistEntry } from "../../net/protocol.js" */
import { gameNames, loadGame } from "../../games.js";
import { loadShow, showOf } from "../shows.js";

export const LENGTHS = [15, 30, 45];
export const USUAL_LENGTH = 30;

const BETWEEN_ROUNDS_SECONDS = 15;
const RULES_SECONDS = 12;
export const COUNTDOWN_SECONDS = 3;

/** @param {PlaylistEntry[]} playlist */
export const minutesOf = (playlist) =>
  playlist.reduce((sum, { game }) => sum + showOf(game).minutes, 0);

/** @param {string} game @returns {Promise<PlaylistEntry>} */
export async function entryFor(game) {
  const [{ party }, { settings }] = await Promise.all([loadGame(game), loadShow(game)]);
  return { game, settings: { ...party, ...settings } };
}

/** A game's first round has time for its rules. @param {PlaylistEntry[]} playlist */
export function withCountdowns(playlist) {
  return playlist.map(({ game, settings }, place) => {
    const debut = playlist.findIndex((entry) => entry.game === game) === place;
    const usual = debut ? RULES_SECONDS : COUNTDOWN_SECONDS;
    return { game, settings: { ...settings, countdown: showOf(game).choosing ?? usual } };
  });
}

/**
 * The games in turn, and at the end the first again, which the fewest parties have to skip.
 * @param {number} minutes @returns {Promise<Changes & {playlist: PlaylistEntry[]}>}
 */
export async function gameNight(minutes) {
  const entries = await Promise.all(gameNames.map(entryFor));
  const last = entries[0];
  /** @type {PlaylistEntry[]} */
  const rounds = [];
  for (;;) {
    const next = entries[rounds.length % entries.length];
    if (minutesOf([...rounds, last]) + minutesOf([next]) / 2 > minutes) break;
    rounds.push(next);
  }
  const playlist = withCountdowns([...rounds, last]);
  return { playlist, auto_start: BETWEEN_ROUNDS_SECONDS, scoring: "places" };
}
