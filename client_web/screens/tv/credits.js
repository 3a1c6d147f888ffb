/** After the podium: everyone's place, score and award, a page at a time. */

import { decimal, t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { redraw } from "../../base/ui/screen.js";
import { avatar, nameTag } from "../../room/players.js";
import { placed, standings } from "../../room/results.js";
/** @import { Scene } from "../../room/scene.js" */
import { isTeam, teamStandings } from "../../room/teams.js";
import { awardOf } from "../match/awards.js";

const PAGE_ROWS = 8;
const PAGE_MS = 7000;

/** @template Row @param {Row[]} rows */
const inPages = (rows) =>
  rows.flatMap((_, at) => (at % PAGE_ROWS ? [] : [rows.slice(at, at + PAGE_ROWS)]));

/** A crowd's standings are its leaders, and then the others who hold a record. @param {Scene} scene */
function playersOf(scene) {
  const rows = placed(standings(scene));
  const others = scene.state.match.awards?.filter(
    ({ player }) => !rows.some((row) => row.player === player),
  );
  const unplaced = others?.map(({ player }) => {
    return { player, place: 0, score: scene.player(player)?.score ?? 0 };
  });
  return [...rows, ...(unplaced ?? [])];
}

export class Credits {
  #page = 0;
  #turning = 0;

  /** @param {Scene} scene */
  view(scene) {
    const pages = [placed(teamStandings(scene.state) ?? []), playersOf(scene)].flatMap(inPages);
    const rows = pages.flatMap((page, number) => page.map((row, at) => ({ ...row, number, at })));
    const digits = Math.max(...rows.map(({ score }) => `${score}`.length));
    return h(
      "ol.standings.credits",
      { "aria-label": t("match.standings"), vars: { digits }, mounted: () => this.#turnPages() },
      rows.map(({ player, place, score, number, at }) => {
        const award = awardOf(scene, player);
        // A screen reader has every page at once.
        const unseen = number !== this.#page % pages.length;
        return h(
          "li",
          { key: player, class: { unseen, team: isTeam(player) }, vars: { row: at } },
          h("span.place", score ? place || "" : "–"),
          avatar(scene.identity(player)),
          h(
            "span.who",
            nameTag(scene, player),
            scene.hasLeft(player) && h("small", t("result.left")),
          ),
          h("b.score", decimal(score)),
          h("span.emblem", { "aria-hidden": true }, award?.emoji),
          h("p.award", award && [h("b", award.title), " ", h("small", award.detail)]),
        );
      }),
    );
  }

  close() {
    clearInterval(this.#turning);
  }

  #turnPages() {
    this.close();
    this.#page = 0;
    this.#turning = setInterval(() => {
      this.#page++;
      redraw();
    }, PAGE_MS);
    redraw();
  }
}
