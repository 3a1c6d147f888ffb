/** A game night's countdown: which round this is, its rules, and what there is to choose. */

import { t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { showOf } from "../../games/load.js";
import { roundAtHand } from "../../room/match.js";
/** @import { Scene } from "../../room/scene.js" */
import { readyButton } from "../../room/start.js";
import { doubleView } from "../../screens/match/coming.js";

/** All being ready cuts a countdown to this. */
const SHORTEST_SECONDS = 3;

/** @param {Scene} scene */
export function openingView(scene) {
  const { game, settings, ends } = scene.state;
  const round = roundAtHand(scene.state);
  const seconds = Math.max(1, scene.secondsTo(ends ?? 0));
  const rules = round?.debut && showOf(game).rules?.(settings);
  const preparation = scene.competitor && scene.view.preparation?.();
  const hastens = scene.competitor && settings.auto_start !== null && seconds > SHORTEST_SECONDS;
  return h(
    "div.opening",
    h(
      "header",
      h("div", round && h("p", t("match.round", round)), h("h2", scene.gameTitle)),
      round?.double && doubleView(),
      h("b.seconds", { key: seconds, role: "timer", "aria-label": t("clock") }, seconds),
    ),
    preparation,
    rules
      ? h(
          "ol.rule-panels",
          { "aria-label": t("help") },
          rules.map(([picture, caption]) =>
            h("li.card", h("div.rule-picture", { "aria-hidden": true }, picture), h("p", caption)),
          ),
        )
      : !preparation && scene.poster,
    !scene.competitor && scene.view.preparation && h("p.choose", t("night.choose")),
    hastens && h("div.start", h("div.actions", readyButton(scene))),
  );
}
