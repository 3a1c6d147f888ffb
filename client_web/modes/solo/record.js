/** The browser's record of solo words. */

import { inBrowser } from "../../base/storage.js";

/** @import { Figures } from "../../games/words/record.js" */

const ROOMS_KEPT = 10;
const stored = inBrowser("solo-record");

/** @typedef {Figures & {counted: [room: string, round: number][]}} SoloRecord */

/** @returns {SoloRecord} */
export const soloRecord = () =>
  stored.get({
    played: 0,
    solved: 0,
    streak: 0,
    best_streak: 0,
    guesses: [0, 0, 0, 0, 0, 0],
    counted: [],
  });

/**
 * Count a word, unless a second tab or the page before a reload has.
 * @param {string} room @param {number} round @param {number} guesses 0 for a word that was lost.
 */
export function countWord(room, round, guesses) {
  const record = soloRecord();
  if (record.counted.some(([code, last]) => code === room && last >= round)) return;
  const streak = guesses ? record.streak + 1 : 0;
  const otherRooms = record.counted.filter(([code]) => code !== room);
  stored.set({
    played: record.played + 1,
    solved: record.solved + (guesses ? 1 : 0),
    streak,
    best_streak: Math.max(record.best_streak, streak),
    guesses: record.guesses.map((count, at) => count + (guesses === at + 1 ? 1 : 0)),
    counted: [[room, round], ...otherRooms].slice(0, ROOMS_KEPT),
  });
}
