/** What the coach says: of each guess, and of the whole round. */

import { language, t } from "../../../base/text/language.js";
/** @import { Analysis, JudgedStep } from "./protocol.js" */
import { h, untranslated } from "../../../base/ui/dom.js";
import { hasSolved } from "../board.js";

const SKILL = { best: 3, good: 2, fair: 1, weak: 0 };
const LUCK = { lucky: 1, even: 0, unlucky: -1 };
/** The least average of `SKILL` for each verdict on a round. */
const PLAY = /** @type {const} */ ([
  [2.6, "sharp"],
  [1.8, "sound"],
  [0.7, "mixed"],
  [0, "loose"],
]);

/** @param {number} count */
export const figure = (count) => Math.round(count).toLocaleString(language());

/** @param {Analysis} answer */
export function summary({ analysis }) {
  const grades = analysis.flatMap(({ skill }) => (skill ? SKILL[skill] : []));
  if (!grades.length) return t("coach.no_verdict");
  const average = grades.reduce((sum, grade) => sum + grade) / grades.length;
  const play = PLAY.find(([least]) => average >= least)?.[1];
  const luck = analysis.reduce((sum, step) => sum + LUCK[step.luck ?? "even"], 0);
  const fortune = luck > 0 ? "lucky" : luck < 0 ? "unlucky" : "even";
  return `${t(`coach.play.${play}`)} ${t(`coach.fortune.${fortune}`)}`;
}

/** @param {Analysis} answer */
export const notesView = ({ analysis, bot }) =>
  h(
    "ol.coach-notes",
    analysis.map((step) => noteView(step, !bot)),
  );

/** @param {JudgedStep} step @param {boolean} secret Whether the answer still is. */
function noteView(step, secret) {
  const { word, skill, luck, left = [], after } = step;
  const rarer = after - left.length;
  return h(
    "li",
    h(
      "h3",
      h("bdi", word),
      skill && h("span.grade", { "data-grade": skill }, t(`coach.skill.${skill}`)),
      luck && luck !== "even" && h("span.grade", { "data-luck": luck }, t(`coach.luck.${luck}`)),
    ),
    h("p", [outcome(step), reason(step), botsChoice(step, secret)].filter(Boolean).join(" ")),
    left.length > 0 && h("small", { "aria-hidden": true }, t("coach.left")),
    left.length > 0 &&
      h(
        "ul.candidates",
        { "aria-label": t("coach.left") },
        left.map((candidate) => h("li", untranslated, candidate)),
        rarer > 0 && h("li.quiet", t("coach.rarer", { count: rarer })),
      ),
  );
}

/** @param {JudgedStep} step */
function outcome(step) {
  const { before, after, expected, luck } = step;
  const figures = { before: figure(before), after: figure(after), count: before };
  if (hasSolved([step])) return t("coach.found", figures);
  if (after === before) return t("coach.no_progress", figures);
  const narrowed = t("coach.narrowed", figures);
  const usual = figure(expected ?? after);
  const surprising = luck !== "even" && usual !== figures.after;
  return surprising ? `${narrowed} ${t("coach.expected", { usual })}` : narrowed;
}

/** Why a guess that may have looked sensible was not. @param {JudgedStep} step */
function reason(step) {
  const { skill, fits, before } = step;
  if (hasSolved([step]) || (skill !== "weak" && skill !== "fair")) return null;
  if (!fits) return t("coach.ruled_out");
  return before <= 2 && t("coach.not_an_answer");
}

/** @param {JudgedStep} step @param {boolean} secret */
function botsChoice({ word, best, skill }, secret) {
  if (best === word) return t("coach.same");
  if (best) return t("coach.best", { best });
  return t(secret && skill ? "coach.best.secret" : "coach.best.none");
}

/** @param {Analysis} answer */
export function footnotesView({ among, bot }) {
  return h(
    "div.coach-footnotes",
    !bot && h("p", t("coach.secret")),
    among !== "answers" && h("p", t(`coach.among.${among}`)),
    h("p.quiet", t("coach.method")),
  );
}
