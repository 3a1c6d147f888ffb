/** What this folder's sheets share. */

/** @import { Scene } from "../../room/scene.js" */
/** @import { RoomSession } from "../../room/session.js" */
/** @import { Child } from "../../base/ui/dom.js" */
import { t } from "../../base/text/language.js";
import { primaryButton } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { icon } from "../../base/ui/icons.js";
import { confirm } from "../../base/ui/screen.js";

/**
 * A sheet's view that follows a switch of game, and shows nothing once the role has passed on.
 * @param {RoomSession} session @param {(scene: Scene) => Child} view
 */
export const forHost = (session, view) => () =>
  session.scene?.hosting ? view(session.scene) : h("p", t("player.not_host"));

/** Begin a match, after asking if that would take anyone's points. @param {Scene} scene @param {() => unknown} begin */
export function beginMatch({ state: { match, players } }, begin) {
  if (match.winners || !players.some(({ score }) => score)) begin();
  else confirm("match.begin", t("match.begin.sure"), begin);
}

/**
 * A page cannot tell whether it is on a projector, so it asks before it shows what is private.
 * @param {string} text @param {string} label @param {() => unknown} reveal @param {boolean} busy
 */
export function warningView(text, label, reveal, busy) {
  return [
    h("p.warning", icon("eye"), text),
    primaryButton(label, () => busy || reveal(), { "aria-busy": busy }),
  ];
}

/** The props of what takes a warning's place, and so must take over the focus from its button. */
export const revealed = {
  tabindex: -1,
  mounted: (/** @type {HTMLElement} */ part) => part.focus(),
};
