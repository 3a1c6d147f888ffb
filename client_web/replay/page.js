/** @import { Page } from "../ui/screen.js" */
import { loadGame } from "../games.js";
import { get, linkTo } from "../net/api.js";
import { Refusal } from "../net/refusal.js";
import { go } from "../pages/address.js";
import { noticePage } from "../pages/frame.js";
import { barView } from "../room/bar.js";
import { resultsView } from "../room/results.js";
import { t } from "../text/language.js";
import { iconButton, menu } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { copy } from "../ui/share.js";
import { Reel } from "./reel.js";

const SPEEDS = [0.5, 1, 2, 4];

/** @param {string} id @returns {Promise<Page>} */
export async function replayPage(id) {
  const query = `?replay=${encodeURIComponent(id)}`;
  let reel;
  try {
    const recording = await get(`replays/${encodeURIComponent(id)}`);
    reel = new Reel(recording, await loadGame(recording.game));
  } catch (error) {
    const missing = error instanceof Refusal && !error.passing;
    return noticePage(() => t(missing ? "replay.missing" : "error.offline"));
  }
  reel.play();
  return {
    title: () => t("replay"),
    view: () => replayView(reel, query),
    close() {
      reel.pause();
      reel.scene.table.close?.();
    },
  };
}

/** @param {Reel} reel @param {string} query */
function replayView(reel, query) {
  const { scene } = reel;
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
      h("div.stage", scene.table.view()),
      phase === "finished" && h("div.afterwards", resultsView(scene), scene.table.recap?.()),
    ),
    transport(reel),
  );
}

/** @param {Reel} reel */
function transport(reel) {
  const speeds = SPEEDS.map((speed) => /** @type {[number, string]} */ ([speed, `${speed}×`]));
  return h(
    "footer.transport",
    iconButton("previous", t("replay.back"), () => reel.seek(reel.position - 1)),
    reel.playing
      ? iconButton("pause", t("replay.pause"), () => reel.pause())
      : iconButton("play", t("replay.play"), () => reel.play()),
    iconButton("next", t("replay.forward"), () => reel.seek(reel.position + 1)),
    h("input", {
      type: "range",
      "aria-label": t("replay.position"),
      max: reel.last,
      value: reel.position,
      oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
        reel.seek(target.valueAsNumber),
    }),
    menu(reel.speed, speeds, (speed) => Object.assign(reel, { speed }), {
      "aria-label": t("replay.speed"),
    }),
  );
}
