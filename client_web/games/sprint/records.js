/** What the browser keeps of Sprint: its best scores, and the challenges that it has taken up. */

/** @import { Challenge } from "./challenge-link.js" */
/** @import { Sprint } from "./protocol.js" */
import { inBrowser } from "../../base/storage.js";

const KEPT = 30;

const bests = inBrowser("sprint-bests");
const challenges = inBrowser("sprint-challenges");

/** @typedef {ReturnType<typeof termsOf>} Terms */
/** @typedef {{terms: string, solved: number, round: string}} Best `round` names where it was set. */

/** The settings under which two results can be compared. @param {Sprint["settings"]} settings */
export function termsOf({ language, length, seconds, dictionary, word_count, words_tag, clues }) {
  const list = word_count && `${word_count} ${words_tag} ${clues}`;
  return { language, length, seconds, dictionary, list };
}

/** @returns {Best[]} */
const allBests = () => bests.get([]);

/** @param {Terms} terms */
export const bestUnder = (terms) => allBests().find((best) => best.terms === JSON.stringify(terms));

/** @param {Terms} terms @param {number} solved @param {string} round */
export function noteScore(terms, solved, round) {
  if (solved <= (bestUnder(terms)?.solved ?? 0)) return;
  const others = allBests().filter((best) => best.terms !== JSON.stringify(terms));
  bests.set([{ terms: JSON.stringify(terms), solved, round }, ...others].slice(0, KEPT));
}

/** @returns {Challenge[]} */
const allChallenges = () => challenges.get([]);

/** @param {Challenge} challenge */
export const keepChallenge = (challenge) =>
  challenges.set([challenge, ...allChallenges()].slice(0, KEPT));

/** @param {string | null} code */
export const challengeOf = (code) => allChallenges().find(({ challenge }) => challenge === code);
