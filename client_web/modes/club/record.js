/** One member's figures, chart of guesses and calendar. */

/** @import { Scene } from "../../room/scene.js" */
/** @import { Row } from "./protocol.js" */
import { t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { calendarView } from "./calendar.js";
import { clubOf } from "./parts.js";

/** @param {Scene} scene @param {string} player */
export function recordView(scene, player) {
  const row = clubOf(scene).table[player];
  const { played, solved, streak, best_streak } = row;
  const share = played ? `${Math.round((100 * solved) / played)}%` : "–";
  const figures = Object.entries({ played, share, streak, best_streak });
  return [
    h(
      "dl.figures",
      figures.map(([name, value]) => h("div", h("dt", t(`club.${name}`)), h("dd", value))),
    ),
    h("h3", t("club.chart")),
    chartView(row),
    calendarView(scene, player),
  ];
}

/** @param {Row} row */
function chartView({ guesses, points }) {
  const most = Math.max(1, ...guesses);
  return h(
    "ol.guess-chart",
    guesses.map((count, at) =>
      h(
        "li",
        { class: { today: points.today === guesses.length - at } },
        h("span.unseen", `${t("club.solved_in", { count: at + 1 })}: ${count}`),
        h("span", { "aria-hidden": true }, at + 1),
        h("b", { "aria-hidden": true, vars: { share: count / most } }, count),
      ),
    ),
  );
}
