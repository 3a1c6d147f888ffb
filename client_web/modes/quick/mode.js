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
const hasCompany = ({ competitors }) =>
  competitors.some(({ bot }) => bot) || competitors.filter(({ online }) => online).length > 1;

/** With company and no time set, the host has cancelled the start. @param {Scene} scene */
const isGathering = (scene) =>
  scene.state.quick && (scene.state.starts !== null || !hasCompany(scene));

/** @param {Scene} scene */
function botOffer(scene) {
  const { bot_offered, starts } = scene.state;
  const offered = scene.hosting && bot_offered && !starts && !hasCompany(scene);
  return offered && [h("p", t("quick.bot_offer")), botChoice(scene)];
}

/** @type {Mode} */
export const mode = {
  isGathering,
  waiting: botOffer,
  startHint: (scene) => isGathering(scene) && hintView(scene),
  shown(session, opener) {
    if (session.scene?.state.quick) new QuickSearch(session, opener);
  },
  notify({ hosting }, { type }) {
    if (type === "bot_offered" && hosting) announce(t("quick.bot_offer"));
  },
};
