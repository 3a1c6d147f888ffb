/** The report as a table of players by words. */

/** @import { Scene } from "../room/scene.js" */
/** @import { Round } from "./report.js" */
import { t } from "../text/language.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { hardestFirst, participants, tally } from "./report.js";

/** @param {Scene} scene @param {Round[]} rounds */
export function reportTable(scene, rounds) {
  const columns = hardestFirst(rounds);
  const rows = participants(rounds).map(({ id, name, points, solved, tried }) =>
    h(
      "tr",
      h(
        "th",
        { scope: "row" },
        h("bdi", name),
        " ",
        !scene.player(id) && h("small", t("result.left")),
      ),
      columns.map(({ players }) => effortCell(players[id])),
      h(
        "td",
        tried > 0 && h("b", t("host.report.solved_of", { solved, tried })),
        " ",
        h("small", t("host.report.points", { count: points })),
      ),
    ),
  );
  const heading = (/** @type {string} */ text) => h("th", { scope: "col" }, text);
  return h(
    "div.report-table",
    { tabindex: 0, role: "group", "aria-label": t("host.report.table") },
    h(
      "table",
      h("caption.unseen", t("host.report.table")),
      h(
        "thead",
        h(
          "tr",
          heading(t("host.player")),
          columns.map(wordHeading),
          heading(t("host.report.total")),
        ),
      ),
      h("tbody", rows),
      h("tfoot", h("tr", h("th", { scope: "row" }, t("replay")), columns.map(replayCell), h("td"))),
    ),
  );
}

/** @param {Round} round */
const titleOf = ({ answer, game, round }) => answer ?? `${t(`${game}.title`)} ${round}`;

/** @param {Round} round */
function wordHeading(round) {
  const counts = tally(round);
  return h(
    "th",
    { scope: "col", abbr: titleOf(round) },
    h("b", titleOf(round)),
    " ",
    round.meaning && h("small.gloss", { title: round.meaning }, round.meaning),
    " ",
    counts.tried > 0 && h("small", t("host.report.solved_of", counts)),
  );
}

/** @param {Round["players"][string] | undefined} effort */
function effortCell(effort) {
  if (!effort) return h("td", h("small", t("host.report.absent")));
  const { solved, guesses, points } = effort;
  const outcome = solved ? "solved" : "missed";
  return h(
    "td",
    { "data-outcome": solved === undefined ? null : outcome },
    solved !== undefined && icon(solved ? "check" : "close", t(`host.report.${outcome}`)),
    guesses !== undefined && ` ${t("host.report.guesses", { count: guesses })} `,
    h("small", t("host.report.points", { count: points })),
  );
}

/** @param {Round} round */
function replayCell(round) {
  const label = `${t("replay")}: ${titleOf(round)}`;
  const link = { href: `?replay=${round.replay}`, target: "_blank", "aria-label": label };
  return h("td", h("a.icon-button", { ...link, title: label }, icon("play")));
}
