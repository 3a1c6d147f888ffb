/** What can be read from the report's rounds. */

/** @import { Effort, ReportedRound } from "../../base/net/protocol.js" */

const MOST_WORDS_AGAIN = 10;

/**
 * @typedef {Effort & {recovered?: boolean}} Part A word may be missed, and solved when it comes back.
 * @typedef {Omit<ReportedRound, "players" | "ending"> & Partial<Pick<ReportedRound, "ending">> & {
 *   players: Record<string, Part>, oneOfMany?: boolean }} Column
 */

/**
 * A round of many words keeps its points, and is followed by a column for each of its words.
 * Such a word counts as solved only by those who never missed it.
 * @param {ReportedRound[]} rounds @returns {Column[]}
 */
export function wordByWord(rounds) {
  return rounds.flatMap((whole) => {
    const { game, round, day, at, words = [] } = whole;
    const columns = words.map((word) => {
      const parts = Object.entries(whole.players).map(([id, it]) => [id, partIn(word.answer, it)]);
      return { game, round, day, at, ...word, players: Object.fromEntries(parts), oneOfMany: true };
    });
    return [whole, ...columns];
  });
}

/** @param {string} word @param {Effort} effort @returns {Part} */
function partIn(word, { name, played, words = {} }) {
  if (!Object.hasOwn(words, word)) return { name, played, points: 0 };
  const { right, wrong, guesses } = words[word];
  return { name, played, points: 0, solved: !wrong, guesses, recovered: wrong > 0 && right > 0 };
}

/** How many were solved, of those that were tried. A duel has nothing to solve. @param {Effort[]} efforts */
function countSolved(efforts) {
  const tried = efforts.filter(({ played, solved }) => played && solved !== undefined);
  return { solved: tried.filter(({ solved }) => solved).length, tried: tried.length };
}

/** @param {Column} round */
export const tally = ({ players }) => countSolved(Object.values(players));

/** Rounds without words, and words that nobody tried, come last. @param {Column[]} rounds */
export function hardestFirst(rounds) {
  const ease = (/** @type {Column} */ round) => {
    const { solved, tried } = tally(round);
    return tried ? solved / tried : 2;
  };
  const rated = rounds.map((round) => ({ round, ease: ease(round) }));
  return rated.sort((one, other) => one.ease - other.ease).map(({ round }) => round);
}

/** Everyone who is in a round, by their latest name and team, with their totals. @param {Column[]} rounds */
export function participants(rounds) {
  /** @type {Map<string, Effort[]>} */
  const byPlayer = new Map();
  /** @type {Map<string, string>} */
  const teamOf = new Map();
  for (const { players, teams } of rounds) {
    for (const [id, effort] of Object.entries(players)) {
      if (!byPlayer.has(id)) byPlayer.set(id, []);
      byPlayer.get(id)?.push(effort);
      if (teams && effort.team !== undefined) teamOf.set(id, teams[effort.team].name);
    }
  }
  const all = [...byPlayer].map(([id, efforts]) => ({
    id,
    name: efforts[efforts.length - 1].name,
    team: teamOf.get(id),
    played: efforts.some(({ played }) => played),
    points: efforts.reduce((sum, { points }) => sum + points, 0),
    ...countSolved(efforts),
  }));
  return all.sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
}

/** A word that came again counts by the latest round in which anyone tried it. @param {Column[]} rounds */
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
