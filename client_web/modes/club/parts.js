/** What the club's views share. */

import { t } from "../../base/text/language.js";
import { h, untranslated } from "../../base/ui/dom.js";
/** @import { Scene } from "../../room/scene.js" */
/** @import { Club, Solution } from "./protocol.js" */
import { meaningView } from "../../room/results.js";

const FLAME = "M12 2c1 5 7 7 7 13a7 7 0 01-14 0c0-3 1.5-4.5 3-6 .3 1.5 1 2.5 2 3 0-4 0-7 2-10z";
const TRIES = 6;

/** @param {Scene} scene Of a club. */
export const clubOf = (scene) => /** @type {Club} */ (scene.state.club);

/** Whether the viewer has solved today's word, failed or given up. @param {Scene} scene */
export const hasFinished = (scene) =>
  (clubOf(scene).table[scene.you ?? ""]?.points.today ?? null) !== null;

/** Whether the viewer joined today, and so is shown no letters without solving. @param {Scene} scene */
export const isUntold = (scene) =>
  clubOf(scene).newcomers.includes(scene.you ?? "") && !clubOf(scene).solution;

/** @param {string | null | undefined} title */
export const titleOr = (title) => title ?? t("club.untitled");

/** How a finished day went, from its points. @param {number} points */
export const dayResult = (points) =>
  points ? t("record.solved_in", { count: TRIES + 1 - points }) : t("club.lost");

/** @param {number} count */
export function streakView(count) {
  const label = t("club.streak.days", { count });
  const flame = h("svg", { viewBox: "0 0 24 24" }, h("path", { d: FLAME }));
  return h("span.streak", { role: "img", "aria-label": label, title: label }, flame, count);
}

/** @param {string} lead @param {Solution} solution */
export function solutionView(lead, solution) {
  const { answer } = solution;
  return [
    h("p.answer", lead, " ", h("b", { ...untranslated, vars: { length: answer.length } }, answer)),
    meaningView(solution),
  ];
}
