/** Whether a tab shows the lesson or the class's own page, and whether the teacher has a way back. */

/** @import { Message } from "../../base/net/protocol.js" */
/** @import { Draft } from "../../room/drafts.js" */
/** @import { Scene } from "../../room/scene.js" */
import { inBrowser } from "../../base/storage.js";

/** A choice outlasts a reload, but the next visit begins afresh. */
const CHOICE_MS = 3_600_000;
const waysBack = inBrowser("way-back");

/** @param {Scene} scene @returns {Draft<{atClass: boolean, at: number}>} */
const choiceOf = (scene) => scene.draft("class-page");

/** @param {Scene} scene */
export const isAtClassPage = (scene) => Boolean(scene.you && choiceOf(scene).get()?.atClass);

/** @param {Scene} scene @param {boolean} atClass */
export function showClassPage(scene, atClass) {
  choiceOf(scene).set({ atClass, at: Date.now() });
}

/** Whether the teacher is here, or for the teacher, any pupil. @param {Scene} scene */
export const isLessonOn = ({ hosting, you, state: { host, players } }) =>
  players.some(({ id, online, bot }) => online && !bot && (hosting ? id !== you : id === host));

/** @param {Scene} scene */
export const lacksWayBack = ({ hosting, code }) => hosting && !waysBack.at(code).get(false);

/** @param {Scene} scene @param {Message} message */
export function followVisit(scene, message) {
  const { hosting, state, you, code } = scene;
  if (message.type === "welcome" && Date.now() - (choiceOf(scene).get()?.at ?? 0) > CHOICE_MS) {
    const hasWork = hosting ? state.list_count && scene.betweenRounds : state.practice_count;
    // The last result may be weeks old, and the next round brings a pupil in anyway.
    const isWanted = isLessonOn(scene) && (hosting || state.phase !== "finished");
    // A tab that only reconnects stays where it is.
    if (!seen.has(scene)) showClassPage(scene, Boolean(hasWork) && !isWanted);
  } else if (message.type === "countdown" || message.type === "round_started") {
    if (scene.competitor) showClassPage(scene, false);
  } else if (message.type === "token_added" && hosting && message.player === you) {
    waysBack.at(code).set(true);
  } else if (message.type === "tokens_cancelled" && message.player === you) {
    waysBack.at(code).set(null);
  }
  seen.add(scene);
}

/** @type {WeakSet<Scene>} */
const seen = new WeakSet();
