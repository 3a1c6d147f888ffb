/** Between a match's rounds: which is next, and which will be passed over. */

/** @import { Scene } from "../../room/scene.js" */
import { t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { loadGame } from "../../games/load.js";
import { gameTitle, poster } from "../../room/games.js";
import { roundAtHand, roundsOf } from "../../room/match.js";
import { addBotButton } from "../../room/players.js";

/** @param {Scene} scene */
export function comingView(scene) {
  const next = !scene.state.match.winners && roundAtHand(scene.state);
  if (!next) return null;
  // So that the countdown need not wait for it.
  const fetchAhead = () => loadGame(next.game, { withBoard: true }).catch(() => {});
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
export function skipsView(scene) {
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
