/** Telling a player who is not in the present duel when they will fight. */

/** @import { Scene } from "../../../room/scene.js" */
/** @import { Board, Dudes } from "../protocol.js" */
/** @import { Workshop } from "../workshop.js" */
import { t } from "../../../base/text/language.js";
import { button } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { openSheet } from "../../../base/ui/screen.js";

/** @param {Scene<Dudes>} scene @param {Workshop} workshop */
export function waitView(scene, workshop) {
  const { board, competitor } = scene;
  if (!competitor || board.dudes[competitor]) return null;
  const open = () => openSheet("dudes.yours", () => workshop.view());
  return h("div.wait", h("p", waitText(board, competitor)), button(t("dudes.yours"), open));
}

/** @param {Board} board @param {string} player */
function waitText({ bracket, entrants, seed: ended }, player) {
  const toCome = bracket.flat().filter(({ winner }) => !winner);
  const count = toCome.findIndex(({ players }) => players.includes(player));
  if (count === 1 && ended) return t("dudes.wait.after_next");
  if (count >= 0) return count ? t("dudes.wait.later", { count }) : t("dudes.wait.next");
  const key = entrants[player] ? "dudes.wait.out" : "dudes.wait.late";
  return t(key, { count: Math.max(1, toCome.length) });
}
