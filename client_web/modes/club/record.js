/** One member's figures, chart of guesses and calendar. */

/** @import { Scene } from "../../room/scene.js" */
import { figuresView } from "../../games/words/record.js";
import { calendarView } from "./calendar.js";
import { clubOf } from "./parts.js";

/** @param {Scene} scene @param {string} player */
export function recordView(scene, player) {
  const row = clubOf(scene).table[player];
  const { today } = row.points;
  const latest = today ? row.guesses.length + 1 - today : 0;
  return [figuresView(row, latest), calendarView(scene, player)];
}
