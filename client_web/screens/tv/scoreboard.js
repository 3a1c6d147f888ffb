/** The match's standings, which move to their new order after each round. */

import { t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
/** @import { Scene } from "../../room/scene.js" */
import { avatar, nameTag } from "../../room/players.js";
import { placed, standings } from "../../room/results.js";

const MOST_ROWS = 15;

/** The players by score, with the last round's points or without. @param {Scene} scene @param {boolean} before */
export function ranking(scene, before) {
  const { players, result, phase, match } = scene.state;
  if (phase === "finished" && match.played) {
    const gains = (before && result?.points) || {};
    const rows = standings(scene);
    return placed(
      rows.map(({ player, score }) => ({ player, score: score - (gains[player] ?? 0) })),
    );
  }
  const ranked = players.filter(({ out, score }) => score !== null && (score || !out));
  return placed(ranked.map(({ id, score }) => ({ player: id, score: score ?? 0 })));
}

/** @param {Scene} scene @param {boolean} suspense Whether the last round's points are kept back. */
export function scoreboardView(scene, suspense) {
  const { phase, round, result, match } = scene.state;
  const moving = phase === "finished" && match.played > 0 && !suspense;
  const rows = ranking(scene, suspense);
  const earlier = ranking(scene, true).map(({ player }) => player);
  const shown = rows.length > MOST_ROWS ? rows.slice(0, MOST_ROWS - 1) : rows;
  return h(
    "section.card.scoreboard",
    h("h2", t("match.standings")),
    h(
      "ol.standings",
      {
        key: moving ? round : 0,
        "aria-label": t("match.standings"),
        class: { moving },
        vars: { rows: Math.min(rows.length, MOST_ROWS) },
      },
      shown.map(({ player, score, place }, at) => {
        const gain = (moving && result?.points[player]) || 0;
        const climb = Math.min(earlier.indexOf(player), MOST_ROWS) - at;
        return h(
          "li",
          { key: player, vars: { climb }, class: { leading: place === 1 && score > 0 } },
          h("span.place", score ? place : "–"),
          avatar(scene.identity(player)),
          nameTag(scene, player),
          gain > 0 && h("span.gain", `+${gain}`),
          h("b.score", score),
        );
      }),
      shown !== rows && h("li.quiet", t("tv.more", { count: rows.length - shown.length })),
    ),
  );
}
