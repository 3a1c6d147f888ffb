/** The way to `coach/`, which is loaded only when someone asks for it. */

/** @import { Scene } from "../../room/scene.js" */
/** @import { Wordle } from "./protocol.js" */
import { lazy } from "../../base/net/lazy.js";
import { t } from "../../base/text/language.js";
import { button } from "../../base/ui/controls.js";
import { isDone, leadersFirst } from "./board.js";

const coach = lazy(() => import("./coach/sheet.js"), "coach");

/** Those whose guesses the viewer may have analysed, the viewer first. @param {Scene<Wordle>} scene */
export function coached({ state, playing, inLesson, competitor: me }) {
  const { board } = state;
  if (!board || (playing && !(me && isDone(board, me)))) return [];
  const others = inLesson ? [] : leadersFirst(board).filter((id) => id !== me);
  const isOpen = (/** @type {string} */ id) => board.rows[id]?.[0]?.word;
  return [me ?? "", ...others].filter(isOpen);
}

/** @param {Scene<Wordle>} scene */
export function coachButton(scene) {
  const open = () => coach.use(({ openCoach }) => openCoach(scene));
  const look = { class: { "ask-coach": true } };
  return coached(scene).length > 0 && button(t("wordle.coach"), open, look);
}
