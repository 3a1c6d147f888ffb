/** A league's result for the projector: the table, who beat whom, and the way to the tournament. */

import { fetchLeague } from "../../base/net/api.js";
import { Refusal } from "../../base/net/refusal.js";
import { locale, t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { icon } from "../../base/ui/icons.js";
import { preferencesButton } from "../../base/ui/preferences.js";
/** @import { Page } from "../../base/ui/screen.js" */
import { noticePage } from "../../room/frame.js";
import { gameTitle } from "../../room/games.js";

/** @import { League, Row } from "./protocol.js" */

const MOST_ROWS_FITTED = 32;

/** @returns {Promise<() => Page>} */
export async function loadLeaguePage() {
  /** @type {League} */
  let league;
  try {
    league = await fetchLeague();
  } catch (error) {
    const missing = error instanceof Refusal && !error.temporary;
    return () => noticePage(() => t(missing ? "league.missing" : "error.offline"));
  }
  const title = () => t("league.title", { game: gameTitle(league.game) });
  return () => ({ title, view: () => leagueView(league, title()) });
}

/** @param {League} league @param {string} title */
function leagueView(league, title) {
  const { game, runs, penalty, table, left_out, replay } = league;
  const watch = { href: `?replay=${replay}`, target: "_blank" };
  const facts = [
    t(`league.${game}.runs`, { runs: runs.toLocaleString(locale()), penalty }),
    left_out > 0 && t("league.left_out", { count: left_out }),
  ];
  return h(
    "main.league",
    { vars: { rows: Math.min(table.length, MOST_ROWS_FITTED), columns: table.length } },
    h(
      "header",
      h("div", h("h1", title), h("p.quiet", facts.filter(Boolean).join(" "))),
      replay && h("a.button.primary", watch, icon("play"), t("league.watch")),
      preferencesButton(),
    ),
    h(
      "div.card",
      { tabindex: 0, role: "region", "aria-label": t("match.standings") },
      h(
        "table",
        h(
          "thead",
          h(
            "tr",
            h("th", { scope: "col", colspan: 2 }, t("league.entry")),
            h("th", { scope: "col", colspan: 2 }, t(`league.${game}.score`)),
            table.map(({ file, place }) =>
              h("th.rival", { scope: "col", title: file, "aria-label": file }, place),
            ),
          ),
        ),
        h(
          "tbody",
          table.map((row) => rowView(league, row)),
        ),
      ),
    ),
    table.length > 1 && h("p.quiet", t(`league.${game}.grid`)),
  );
}

/** @param {League} league @param {Row} row */
function rowView({ game, table }, row) {
  const { file, name, place, score, margin } = row;
  const digits = game === "dudes" ? 1 : 2;
  const { format } = new Intl.NumberFormat(locale(), {
    style: game === "dudes" ? "percent" : "decimal",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  const author = file.replace(/\.py$/i, "");
  return h(
    "tr",
    h("td", h("b.rank", { "data-rank": place }, place)),
    h("th", { scope: "row" }, h("bdi", name), author !== name && h("bdi.quiet", author)),
    h("td", h("b", score === null ? "–" : format(score))),
    h("td.quiet", margin !== null && `±${format(margin)}`),
    table.map((rival) => meetingView(row, rival)),
  );
}

/** The colour is by the lead over the rival, since a draw is a win for neither. @param {Row} row @param {Row} rival */
function meetingView(row, rival) {
  if (row === rival) return h("td.rival");
  const share = row.against[rival.file];
  const lead = share - rival.against[row.file];
  const look = { class: { ahead: lead > 0, behind: lead < 0 }, vars: { lead: Math.abs(lead) } };
  return h("td.rival", { ...look, title: `${row.file} – ${rival.file}` }, Math.round(100 * share));
}
