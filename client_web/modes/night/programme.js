/** What a game night has in store: all of it for the lobby, and the next round between rounds. */

import { t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
/** @import { Scene } from "../../room/scene.js" */
import { loadGame } from "../../games/load.js";
import { gameTitle, poster } from "../../room/games.js";
import { roundAtHand, roundsOf } from "../../room/match.js";
import { addBotButton } from "../../room/players.js";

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

/** @param {Scene} scene */
export function comingView(scene) {
  const next = !scene.state.match.winners && roundAtHand(scene.state);
  if (!next) return null;
  // So that the countdown need not wait for it.
  const fetchAhead = () => loadGame(next.game).catch(() => {});
  return [
    h(
      "div.coming",
      { key: next.game, mounted: fetchAhead },
      poster(next.game),
      h(
        "p",
        h("b", t("night.next", { title: gameTitle(next.game) })),
        h("small", t("match.round", next)),
      ),
      next.double && doubleView(),
    ),
    skipsView(scene),
  ];
}

export const doubleView = () => h("b.double", t("night.double"));

/** Which games will be passed over, and why. @param {Scene} scene */
function skipsView(scene) {
  const coming = roundsOf(scene.state).filter(({ past }) => !past);
  const unfit = new Map(coming.flatMap(({ game, unfit }) => (unfit ? [[game, unfit]] : [])));
  if (!unfit.size) return null;
  const lacksPlayers = [...unfit.values()].some((why) => "fewest" in why);
  return h(
    "div.skips",
    [...unfit].map(([game, why]) => {
      const misfit = "fewest" in why ? "night.too_few" : "night.too_many";
      const key = "missing" in why ? "night.missing" : misfit;
      return h("p", t(key, { title: gameTitle(game), ...why }));
    }),
    lacksPlayers && scene.hosting && addBotButton(scene),
  );
}
