/** Quick play: strangers, whose first round starts by itself. */

/** @import { Mode } from "../../room/contract.js" */
/** @import { Scene } from "../../room/scene.js" */
import { t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { announce } from "../../base/ui/screen.js";
import { botChoice } from "../../room/players.js";
import { QuickSearch } from "./search.js";

/** When a quick room starts, and whether there is something to choose first. @param {Scene} scene */
function hintView({ state, view, competitor }) {
  const choosing = competitor && view.preparation;
  if (state.starts) return choosing && h("small", t("quick.choose_now"));
  return h("small", t("quick.starts"), choosing && ` ${t("quick.time_to_choose")}`);
}

/** @param {Scene} scene */
function botOffer(scene) {
  const { bot_offered, players } = scene.state;
  const offered = scene.hosting && bot_offered && players.length === 1;
  return offered && [h("p", t("quick.bot_offer")), botChoice(scene)];
}

/** @type {Mode} */
export const mode = {
  isGathering: ({ state }) => state.quick,
  waiting: botOffer,
  startHint: (scene) => scene.state.quick && hintView(scene),
  shown(session, opener) {
    if (session.scene?.state.quick) new QuickSearch(session, opener);
  },
  notify(_, { type }) {
    if (type === "bot_offered") announce(t("quick.bot_offer"));
  },
};
