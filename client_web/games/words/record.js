/** A player's figures and chart of guesses, in a club or alone. */

import { t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";

/**
 * @typedef {object} Figures
 * @property {number} played
 * @property {number} solved
 * @property {number} streak
 * @property {number} best_streak
 * @property {number[]} guesses How many words were solved with one guess, with two, and so on.
 */

/** @param {Figures} figures @param {number} latest The guesses that the last word took, or 0. */
export function figuresView({ played, solved, streak, best_streak, guesses }, latest) {
  const share = played ? `${Math.round((100 * solved) / played)}%` : "–";
  const figures = Object.entries({ played, share, streak, best_streak });
  return [
    h(
      "dl.figures",
      figures.map(([name, value]) => h("div", h("dt", t(`record.${name}`)), h("dd", value))),
    ),
    h("h3", t("record.chart")),
    chartView(guesses, latest),
  ];
}

/** @param {number[]} guesses @param {number} latest */
function chartView(guesses, latest) {
  const most = Math.max(1, ...guesses);
  return h(
    "ol.guess-chart",
    guesses.map((count, at) =>
      h(
        "li",
        { class: { latest: latest === at + 1 } },
        h("span.unseen", `${t("record.solved_in", { count: at + 1 })}: ${count}`),
        h("span", { "aria-hidden": true }, at + 1),
        h("b", { "aria-hidden": true, vars: { share: count / most } }, count),
      ),
    ),
  );
}
