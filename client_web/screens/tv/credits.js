/** After the podium: everyone's place, score and award, a page at a time. */

import { t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { redraw } from "../../base/ui/screen.js";
import { avatar, nameTag } from "../../room/players.js";
import { placed, standings } from "../../room/results.js";
/** @import { Scene } from "../../room/scene.js" */
import { awardOf } from "../match/awards.js";

const PAGE_ROWS = 8;
const PAGE_MS = 7000;

export class Credits {
  #page = 0;
  #turning = 0;

  /** @param {Scene} scene */
  view(scene) {
    const rows = placed(standings(scene));
    const pages = Math.ceil(rows.length / PAGE_ROWS);
    const first = (this.#page % pages) * PAGE_ROWS;
    return h(
      "ol.standings.credits",
      { "aria-label": t("match.standings"), mounted: () => this.#turnPages() },
      rows.map(({ player, place, score }, at) => {
        const award = awardOf(scene, player);
        // A screen reader has every page at once.
        const unseen = at < first || at >= first + PAGE_ROWS;
        return h(
          "li",
          { key: player, class: { unseen }, vars: { row: at % PAGE_ROWS } },
          h("span.place", score ? place : "–"),
          avatar(scene.identity(player)),
          h(
            "span.who",
            nameTag(scene, player),
            !scene.player(player) && h("small", t("result.left")),
          ),
          h("b.score", score),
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
