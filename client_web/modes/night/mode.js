/** What a room's page takes from this folder. */

/** @import { Scene } from "../../room/scene.js" */
/** @import { RoomSession } from "../../room/session.js" */
import { WakeLock } from "../../base/ui/wake-lock.js";
import { Finale } from "../../screens/finale/finale.js";
import { openingView } from "./opening.js";

export { awardsView } from "../../screens/finale/awards.js";
export { comingView, programmeView } from "./programme.js";

/** What has a player's whole screen just now, if anything. @param {RoomSession} session @param {Scene} scene */
export function openingOrFinale(session, scene) {
  session.follower(WakeLock);
  const finale = session.follower(Finale);
  if (scene.state.phase === "countdown") return openingView(scene);
  if (finale.part === "last round") return finale.lastRoundView(scene);
  return finale.part === "podium" && finale.podiumView(scene);
}

/** Whether the finale is still being told. @param {RoomSession} session */
export const inSuspense = (session) => session.follower(Finale).part !== null;
