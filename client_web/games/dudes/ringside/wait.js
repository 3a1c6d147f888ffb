/** Telling a player who is not in the present duel when they will fight. */

/** @import { Scene } from "../../../room/scene.js" */
/** @import { Board, Dudes } from "../protocol.js" */
/** @import { Workshop } from "../workshop.js" */
import { t } from "../../../base/text/language.js";
import { button } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { openSheet } from "../../../base/ui/screen.js";
import { isTeam } from "../../../room/teams.js";
import { ownSide } from "../board.js";

const MOST_ENTRANTS = 16;

/** @param {Scene<Dudes>} scene @param {Workshop} workshop */
export function waitView(scene, workshop) {
  const [{ board }, side] = [scene, ownSide(scene)];
  if (!side || board.dudes[side]) return null;
  if (isTeam(side)) return h("div.wait", h("p", t(teamFate(board, side))));
  if (!board.entrants[side] && Object.keys(board.entrants).length === MOST_ENTRANTS)
    return h("div.wait", h("p", t("dudes.wait.leaders", { count: MOST_ENTRANTS })));
  const open = () => openSheet("dudes.yours", () => workshop.view());
  return h("div.wait", h("p", waitText(board, side)), button(t("dudes.yours"), open));
}

/** The key of its text. @param {Board} board @param {string} side */
function teamFate({ bracket, entrants }, side) {
  if (!entrants[side]) return "dudes.team.late";
  const goesOn = bracket.flat().some(({ winner, players }) => !winner && players.includes(side));
  return goesOn ? "dudes.team.later" : "dudes.team.out";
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
