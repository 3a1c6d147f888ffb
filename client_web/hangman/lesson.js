/** Hangman as a class plays it. */

/** @import { Scene } from "../room/scene.js" */
/** @import { Hangman } from "./protocol.js" */
import { gameConnection } from "../room/scene.js";
import { USUAL_TRIES } from "./board.js";

/** @type {Hangman["changes"]} */
export const FOR_A_CLASS = { vote: true, turns: false, picture: "balloons", tries: 8 };

/** When a lesson comes from another game, unless the host has set Hangman up before. @param {Scene<Hangman>} scene */
export function suitLesson(scene) {
  const { lesson, vote, turns, picture, tries } = scene.state.settings;
  const untouched = !vote && !turns && picture === "gallows" && tries === USUAL_TRIES;
  if (!scene.hosting || !lesson || !untouched) return;
  gameConnection(scene)?.ask({ type: "configure", settings: FOR_A_CLASS });
}
