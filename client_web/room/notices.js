/** The strips above the game that say why one cannot play just now. */

/** @import { Scene } from "./scene.js" */
import { t } from "../text/language.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { sitOutButton } from "./players.js";

/** @param {Scene} scene */
export function noticesView(scene) {
  const resume = () => scene.connection?.ask({ type: "pause", paused: false });
  const steering = scene.hosting && !scene.presenting;
  return h(
    "div.notices",
    scene.state.paused &&
      h("p.paused", icon("pause"), t("pause.on"), steering && button(t("pause.resume"), resume)),
    scene.me?.out && !scene.hosting && h("p", t("out.notice"), sitOutButton(scene)),
  );
}
