/** What can be read from the report's rounds. */

/** @import { HostReport } from "../net/protocol.js" */

/** @typedef {HostReport["rounds"][number]} Round */

const MOST_WORDS_AGAIN = 10;

/** How many solved a round, of those who tried. A duel has nothing to solve. @param {Round} round */
export function tally({ players }) {
  const tried = Object.values(players).filter(({ solved }) => solved !== undefined);
  return { solved: tried.filter(({ solved }) => solved).length, tried: tried.length };
}

/** In the CSV's order, which has the rounds without words last. @param {Round[]} rounds */
export function hardestFirst(rounds) {
  const ease = (/** @type {Round} */ round) => {
    const { solved, tried } = tally(round);
    return tried ? solved / tried : 2;
  };
  return [...rounds].sort((one, other) => ease(one) - ease(other));
}

/** Everyone who has played, by name, with their totals. @param {Round[]} rounds */
export function participants(rounds) {
  const ids = new Set(rounds.flatMap(({ players }) => Object.keys(players)));
  const all = [...ids].map((id) => {
    const efforts = rounds.flatMap(({ players }) => players[id] ?? []);
    return {
      id,
      name: efforts[0].name,
      points: efforts.reduce((sum, { points }) => sum + points, 0),
      solved: efforts.filter(({ solved }) => solved).length,
      tried: efforts.filter(({ solved }) => solved !== undefined).length,
    };
  });
  return all.sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
}

/** A word that has been played again counts by its latest round. @param {Round[]} rounds */
export function mostMissed(rounds) {
  const latest = new Map(rounds.map((round) => [round.answer, round]));
  const missed = hardestFirst([...latest.values()]).flatMap((round) => {
    const { solved, tried } = tally(round);
    const { answer, game } = round;
    // The words come back with their meanings as clues, which a dictionary's definition never is.
    const meaning = round.credit ? undefined : round.meaning;
    return answer && solved < tried ? { answer, meaning, game } : [];
  });
  return missed.slice(0, MOST_WORDS_AGAIN);
}
