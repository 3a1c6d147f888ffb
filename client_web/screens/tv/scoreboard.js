/** The match's standings, which move to their new order after each round. */

import { decimal, t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { LEADERS } from "../../room/crowd.js";
/** @import { Placed } from "../../room/results.js" */
/** @import { Scene } from "../../room/scene.js" */
import { avatar, nameTag } from "../../room/players.js";
import { toTenths } from "../../room/reducer.js";
import { placed, standings } from "../../room/results.js";
import { teamStandings } from "../../room/teams.js";

const MOST_ROWS = 15;
const BEST_PLAYERS = 5;
const EARLIER_LEADERS = 3;

/** The players by score, with the last round's points or without. @param {Scene} scene @param {boolean} before */
export function ranking(scene, before) {
  const { players, result, phase, match, crowd } = scene.state;
  if (phase === "finished" && match.played) {
    const gains = (before && result?.points) || {};
    // A crowd's final standings may lack those who led before the last round.
    const known = before && crowd && result && Object.entries(result.scores);
    const rows = known ? known.map(([player, score]) => ({ player, score })) : standings(scene);
    return placed(
      rows.map(({ player, score }) => ({ player, score: score - (gains[player] ?? 0) })),
    );
  }
  const ranked = players.filter(({ out, score }) => score !== null && (score || !out));
  return placed(ranked.map(({ id, score }) => ({ player: id, score: score ?? 0 })));
}

/** The same of the teams, if there are any. @param {Scene} scene @param {boolean} before */
export function teamRanking({ state }, before) {
  const rows = teamStandings(state);
  const earlier = rows?.map((row) => ({ ...row, score: toTenths(row.score - row.gain), gain: 0 }));
  return rows && earlier && placed(before ? earlier : rows);
}

/** @param {Scene} scene @param {boolean} suspense Whether the last round's points are kept back. */
export function scoreboardView(scene, suspense) {
  const { phase, round, result, match, crowd, player_count } = scene.state;
  const moving = phase === "finished" && match.played > 0 && !suspense;
  const teams = teamRanking(scene, suspense) ?? [];
  const ranked = ranking(scene, suspense).filter(({ score }) => score || !(crowd || teams.length));
  // Of a crowd, only the first few are known to have led before the last round.
  const known = crowd ? ranked.slice(0, suspense ? EARLIER_LEADERS : LEADERS) : ranked;
  const all = crowd ? player_count : known.length;
  const space = teams.length ? Math.min(BEST_PLAYERS, MOST_ROWS - teams.length - 1) : MOST_ROWS;
  const players = known.slice(0, Math.max(0, all > space && !teams.length ? space - 1 : space));
  // A crowd's count leaves out those who sit out or have left, who may still be among its leaders.
  const isCounted = (/** @type {Placed} */ { player }) =>
    !crowd || scene.player(player)?.out === false;
  const more = teams.length ? 0 : all - players.filter(isCounted).length;
  /** @param {Placed[]} rows @param {Placed[]} earlier */
  const rowsView = (rows, earlier) =>
    rows.map((row, at) => {
      const { player, score, place } = row;
      const gain = (moving && (row.gain ?? result?.points[player])) || 0;
      const climb =
        Math.min(
          earlier.findIndex((each) => each.player === player),
          MOST_ROWS,
        ) - at;
      return h(
        "li",
        { key: player, vars: { climb }, class: { leading: place === 1 && score > 0 } },
        h("span.place", score ? place : "–"),
        avatar(scene.identity(player)),
        nameTag(scene, player),
        gain > 0 && h("span.gain", `+${decimal(gain)}`),
        h("b.score", decimal(score)),
      );
    });
  const items = [
    ...rowsView(teams, teamRanking(scene, true) ?? []),
    teams.length > 0 && players.length > 0 && h("li.quiet", t("teams.best")),
    ...rowsView(players, ranking(scene, true)),
    more > 0 && h("li.quiet", t(players.length ? "tv.more" : "crowd.count", { count: more })),
  ].filter(Boolean);
  return h(
    "section.card.scoreboard",
    h("h2", t(teams.length ? "teams" : "match.standings")),
    h(
      "ol.standings",
      {
        key: moving ? round : 0,
        "aria-label": t("match.standings"),
        class: { moving, long: crowd || teams.length },
        vars: { rows: items.length },
      },
      items,
    ),
  );
}
