/** A crowd as a whole: how many have solved the word, and in how many guesses. */

/** @import { Scene } from "../../room/scene.js" */
/** @import { Board, Counts, Wordle } from "./protocol.js" */
import { t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { USUAL_SEATS } from "../../room/crowd.js";
import { nameTag } from "../../room/players.js";
import { hasSolved, isDone } from "./board.js";

const FIRST = 3;

/** @param {number[]} counts */
export const sum = (counts) => counts.reduce((all, count) => all + count, 0);

/** @param {Counts} counts */
export const fieldOf = ({ solved, racing, failed }) => sum(solved) + sum(racing) + failed;

/** A replay has everyone's rows, so there the page counts them. @param {Scene<Wordle>} scene */
export function crowdCounts({ state: { crowd, player_count }, board }) {
  if (crowd) return crowd.round;
  return player_count > USUAL_SEATS ? countsOf(board) : undefined;
}

/** @param {Board} board @returns {Counts} */
function countsOf(board) {
  const [solved, racing] = [Array(board.guesses).fill(0), Array(board.guesses).fill(0)];
  let failed = 0;
  for (const [player, rows] of Object.entries(board.rows)) {
    if (hasSolved(rows)) solved[rows.length - 1]++;
    else if (isDone(board, player)) failed++;
    else racing[rows.length]++;
  }
  return { solved, racing, failed, first: board.solved.slice(0, FIRST) };
}

/** @param {Counts} counts */
export function progressView(counts) {
  const [count, all] = [sum(counts.solved), fieldOf(counts)];
  const vars = { solved: count / (all || 1), failed: counts.failed / (all || 1) };
  return h("p.crowd-progress", { vars }, h("b", t("wordle.crowd.solved", { count, all })), h("i"));
}

/** @param {Scene<Wordle>} scene @param {Counts} counts */
export function crowdView(scene, counts) {
  const { solved, racing, failed, first } = counts;
  const own = scene.competitor && scene.board.rows[scene.competitor];
  const mine = own && hasSolved(own) ? own.length : 0;
  const most = Math.max(1, ...solved);
  const bars = solved.map((count, row) =>
    h(
      "li",
      { class: { mine: mine === row + 1 }, vars: { share: count / most } },
      h("span.unseen", t("wordle.solved_in", { count: row + 1 }), ": "),
      h("b", { "aria-hidden": true }, row + 1),
      h("span.count", h("i"), count),
    ),
  );
  return h(
    "section.crowd-chart",
    progressView(counts),
    h("h3", t("wordle.crowd.guesses")),
    h("ol.bars", bars),
    scene.playing && h("p.quiet", t("wordle.crowd.others", { racing: sum(racing), failed })),
    h(
      "ol.first",
      first.map((id, at) => h("li", h("b.medal", at + 1), nameTag(scene, id))),
    ),
  );
}
