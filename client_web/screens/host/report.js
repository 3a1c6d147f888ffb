/** What can be read from the report's rounds. */

/** @import { Effort, ReportedRound } from "../../base/net/protocol.js" */

const MOST_WORDS_AGAIN = 10;

/** How many were solved, of those that were tried. A duel has nothing to solve. @param {Effort[]} efforts */
function countSolved(efforts) {
  const tried = efforts.filter(({ played, solved }) => played && solved !== undefined);
  return { solved: tried.filter(({ solved }) => solved).length, tried: tried.length };
}

/** @param {ReportedRound} round */
export const tally = ({ players }) => countSolved(Object.values(players));

/** Rounds without words, and words that nobody tried, come last. @param {ReportedRound[]} rounds */
export function hardestFirst(rounds) {
  const ease = (/** @type {ReportedRound} */ round) => {
    const { solved, tried } = tally(round);
    return tried ? solved / tried : 2;
  };
  const rated = rounds.map((round) => ({ round, ease: ease(round) }));
  return rated.sort((one, other) => one.ease - other.ease).map(({ round }) => round);
}

/** Everyone who is in a round, by their latest name, with their totals. @param {ReportedRound[]} rounds */
export function participants(rounds) {
  /** @type {Map<string, Effort[]>} */
  const byPlayer = new Map();
  for (const [id, effort] of rounds.flatMap(({ players }) => Object.entries(players))) {
    if (!byPlayer.has(id)) byPlayer.set(id, []);
    byPlayer.get(id)?.push(effort);
  }
  const all = [...byPlayer].map(([id, efforts]) => ({
    id,
    name: efforts[efforts.length - 1].name,
    played: efforts.some(({ played }) => played),
    points: efforts.reduce((sum, { points }) => sum + points, 0),
    ...countSolved(efforts),
  }));
  return all.sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
}

/** A word that came again counts by the latest round in which anyone tried it. @param {ReportedRound[]} rounds */
export function mostMissed(rounds) {
  const latest = new Map(
    rounds.filter((round) => tally(round).tried).map((round) => [round.answer, round]),
  );
  const missed = hardestFirst([...latest.values()]).flatMap((round) => {
    const { solved, tried } = tally(round);
    const { answer, game } = round;
    // The words come back with their meanings as clues, which a dictionary's definition never is.
    const meaning = round.credit ? undefined : round.meaning;
    return answer && solved < tried ? { answer, meaning, game } : [];
  });
  return missed.slice(0, MOST_WORDS_AGAIN);
}
