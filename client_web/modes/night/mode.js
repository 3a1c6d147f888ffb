/** A game night, or any other room that follows a playlist. */

import { lazy } from "../../base/net/lazy.js";
import { t } from "../../base/text/language.js";
import { WakeLock } from "../../base/ui/wake-lock.js";
/** @import { Changes, State } from "../../base/net/protocol.js" */
/** @import { Mode } from "../../room/contract.js" */
import { comingView } from "../../screens/match/coming.js";
import { finaleOf } from "../../screens/match/finale.js";
import { chooseForComingGames } from "./ahead.js";
import { openingView } from "./opening.js";
import { programmeView } from "./programme.js";

const planner = lazy(() => import("./planner/planner.js"));

/**
 * A round's own settings would undo the host's change to the game, so they get it too.
 * @param {State} state @param {Changes} changes @returns {Changes}
 */
function withPlaylistInStep({ game, settings: { playlist } }, changes) {
  const pinned = Object.entries(changes).filter(([name]) =>
    playlist?.some(({ settings }) => settings && name in settings),
  );
  if (!playlist || !pinned.length) return changes;
  const inStep = playlist.map((entry) =>
    entry.game === game
      ? { game, settings: { ...entry.settings, ...Object.fromEntries(pinned) } }
      : entry,
  );
  return { ...changes, playlist: inStep };
}

/** @type {Mode} */
export const mode = {
  picksGames: true,
  title: ({ state }) => (state.phase === "lobby" || state.match.winners ? t("home.night") : null),
  summary: programmeView,
  opening: openingView,
  coming: comingView,
  inSuspense: (session) => finaleOf(session).part !== null,
  interlude(session, scene) {
    session.follower(WakeLock);
    const finale = finaleOf(session);
    if (scene.state.phase === "countdown") return null;
    if (finale.part === "last round" && scene.state.board) return finale.lastRoundView(scene);
    return finale.part && finale.podiumView(scene);
  },
  programmeEditor: (scene, { playlist }, change) =>
    playlist && planner.get()?.playlistEditor(scene, playlist, change),
  amend: withPlaylistInStep,
  notify: chooseForComingGames,
};
