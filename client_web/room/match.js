/** Where a match has got to, as the server works it out. */

/** @import { State } from "../base/net/protocol.js" */
import { isInstalled } from "./games.js";

/**
 * @typedef {object} Round
 * @property {string} game
 * @property {boolean} past Played or passed over already.
 * @property {{fewest: number} | {most: number} | {missing: true} | null} unfit Why it does not suit the room.
 * @property {boolean} skipped
 */

/** How many of the playlist's entries are behind. After a match, a rematch is next. @param {State} state */
export function position({ match: { played, winners, skipped = [] } }) {
  let place = 0;
  for (let left = winners ? 0 : played; left > 0; place++) if (!skipped.includes(place)) left--;
  return place;
}

/** @param {string} game @param {number[]} limits @param {number} playing @returns {Round["unfit"]} */
function whyUnfit(game, [fewest, most], playing) {
  if (!isInstalled(game)) return { missing: true };
  if (playing > 0 && playing < fewest) return { fewest };
  return playing > most ? { most } : null;
}

/** A match without a playlist keeps to its game. @param {State} state @returns {Round[]} */
export function roundsOf(state) {
  const { playlist, playlist_players: limits, rounds } = state.settings;
  const games = playlist?.map(({ game }) => game) ?? Array(rounds ?? 0).fill(state.game);
  const playing = state.player_count;
  const behind = position(state);
  return games.map((game, place) => {
    const unfit = whyUnfit(game, limits?.[place] ?? [0, Infinity], playing);
    const past = place < behind;
    // Skips are settled for as long as a round is under way.
    const settled = past || state.phase === "countdown" || state.phase === "playing";
    const skipped = settled ? !!state.match.skipped?.includes(place) : unfit !== null;
    return { game, past, unfit, skipped };
  });
}

/** Whether the match has had all of its rounds. @param {State} state */
export const isPlayedOut = ({ settings: { rounds }, match: { played, skipped = [] } }) =>
  rounds !== null && played + skipped.length >= rounds;

/** The round that is under way, or else the next one. @param {State} state */
export function roundAtHand(state) {
  const rounds = roundsOf(state).filter(({ skipped }) => !skipped);
  const at = rounds.findIndex(({ past }) => !past);
  if (at < 0) return null;
  const { game } = rounds[at];
  return {
    game,
    round: at + 1,
    rounds: rounds.length,
    /** Whether the match has not had this game yet. */
    debut: rounds.findIndex((round) => round.game === game) === at,
    double: state.settings.scoring === "places" && at === rounds.length - 1,
  };
}
