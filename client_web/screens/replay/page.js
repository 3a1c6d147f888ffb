/** @import { Page } from "../../base/ui/screen.js" */

import { fetchRecording, linkTo } from "../../base/net/api.js";
import { Refusal } from "../../base/net/refusal.js";
import { t } from "../../base/text/language.js";
import { go } from "../../base/ui/address.js";
import { iconButton, menu } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { copy } from "../../base/ui/share.js";
import { loadGame } from "../../games/load.js";
import { barView } from "../../room/bar.js";
import { noticePage } from "../../room/frame.js";
import { gameTitle, isInstalled } from "../../room/games.js";
import { resultsView } from "../../room/results.js";
import { ReplayPlayer } from "./replay-player.js";

const SPEEDS = [0.5, 1, 2, 4];

/** @param {string} id @returns {Promise<() => Page>} */
export async function loadReplayPage(id) {
  const query = `?replay=${encodeURIComponent(id)}`;
  let recording;
  try {
    recording = await fetchRecording(id);
  } catch (error) {
    const missing = error instanceof Refusal && !error.temporary;
    return () => noticePage(() => t(missing ? "replay.missing" : "error.offline"));
  }
  const { game } = recording;
  if (!isInstalled(game))
    return () => noticePage(() => t("missing_game", { title: gameTitle(game) }));
  const loaded = await loadGame(game, { withBoard: true });
  return () => replayPage(new ReplayPlayer(recording, loaded), query);
}

/** @param {ReplayPlayer} playback @param {string} query @returns {Page} */
function replayPage(playback, query) {
  playback.play();
  return {
    title: () => t("replay"),
    view: () => replayView(playback, query),
    close() {
      playback.pause();
      playback.scene.view.close?.();
    },
  };
}

/** @param {ReplayPlayer} playback @param {string} query */
function replayView(playback, query) {
  const { scene } = playback;
  const { game, phase } = scene.state;
  return h(
    "div.room.watching.replay",
    { "data-game": game, "data-phase": phase },
    barView(scene, {
      exit: iconButton("back", t("home"), () => go("")),
      status: t("replay"),
      tools: iconButton("copy", t("invite.copy"), () => copy(linkTo(query))),
    }),
    h(
      "main",
      h("div.game-area", scene.view.board()),
      phase === "finished" && h("div.after-round", resultsView(scene), scene.view.recap?.()),
    ),
    controlsView(playback),
  );
}

/** @param {ReplayPlayer} playback */
function controlsView(playback) {
  const speeds = SPEEDS.map((speed) => /** @type {[number, string]} */ ([speed, `${speed}×`]));
  return h(
    "footer.replay-controls",
    iconButton("previous", t("replay.back"), () => playback.seek(playback.position - 1)),
    playback.playing
      ? iconButton("pause", t("replay.pause"), () => playback.pause())
      : iconButton("play", t("replay.play"), () => playback.play()),
    iconButton("next", t("replay.forward"), () => playback.seek(playback.position + 1)),
    h("input", {
      type: "range",
      "aria-label": t("replay.position"),
      max: playback.last,
      value: playback.position,
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
        playback.seek(target.valueAsNumber),
    }),
    menu(playback.speed, speeds, (speed) => Object.assign(playback, { speed }), {
      "aria-label": t("replay.speed"),
    }),
  );
}
