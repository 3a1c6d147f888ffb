/** What a game night has in store, for its lobby. */

import { t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
/** @import { Scene } from "../../room/scene.js" */
import { gameTitle, poster } from "../../room/games.js";
import { roundsOf } from "../../room/match.js";
import { skipsView } from "../../screens/match/coming.js";

/** More posters than this would push the players off a television. */
const MOST_POSTERS = 16;

/** @param {Scene} scene */
export function programmeView(scene) {
  const rounds = roundsOf(scene.state).filter(({ past }) => !past);
  const count = rounds.filter(({ skipped }) => !skipped).length;
  const byPlace = scene.state.settings.scoring === "places";
  return h(
    "section.card.programme",
    h("h2", t("night.rounds", { count })),
    h(
      "ol.posters",
      rounds
        .slice(0, MOST_POSTERS)
        .map(({ game, skipped }) =>
          h("li", { class: { skipped } }, poster(game), h("span.unseen", gameTitle(game))),
        ),
    ),
    skipsView(scene) || (byPlace && h("p.quiet", t("night.scoring"))),
  );
}
