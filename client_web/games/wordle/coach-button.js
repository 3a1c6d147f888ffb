/** The way to `coach/`, which is loaded only when someone asks for it. */

import { lazy } from "../../base/net/lazy.js";
import { t } from "../../base/text/language.js";
import { button } from "../../base/ui/controls.js";
/** @import { Scene } from "../../room/scene.js" */
/** @import { Wordle } from "./protocol.js" */
import { coached } from "./board.js";

const coach = lazy(() => import("./coach/sheet.js"));

/** @param {Scene<Wordle>} scene */
export function coachButton(scene) {
  const open = () => coach.use(({ openCoach }) => openCoach(scene));
  const look = { class: { "ask-coach": true } };
  return coached(scene).length > 0 && button(t("wordle.coach"), open, look);
}
