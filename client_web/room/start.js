/** Getting the next round under way. */

import { listed, t } from "../base/text/language.js";
import { button, focused } from "../base/ui/controls.js";
import { h } from "../base/ui/dom.js";
import { icon } from "../base/ui/icons.js";
import { confirm, hasSheet } from "../base/ui/screen.js";
import { addBotButton } from "./players.js";
import { isListed } from "./settings.js";
/** @import { Child } from "../base/ui/dom.js" */
/** @import { Scene } from "./scene.js" */
import { slots } from "./slots.js";

const MOST_NAMED = 3;

/** @param {Scene} scene */
function startLabel({ mode, state: { phase, match, settings } }) {
  if (match.winners) return "start.rematch";
  if ((settings.rounds || mode.led) && match.played) return "start.next";
  return phase === "lobby" ? "start" : "start.again";
}

/** @param {Scene} scene */
function playersNeeded({ game, mode, state }) {
  const fewest = mode.picksGames ? 1 : (game.fewestPlayers?.(state.settings) ?? 1);
  return fewest - state.player_count;
}

/** Whether rounds that follow by themselves are waiting for the host. @param {Scene} scene */
const isHeld = ({ state: { phase, settings, starts, match } }) =>
  phase === "finished" && settings.auto_start !== null && !starts && !match.winners;

/** @param {Scene} scene */
export function startButton(scene) {
  const disabled = playersNeeded(scene) > 0;
  // On a television, the remote's OK should start the game as soon as it can start.
  const awaited = scene.state.phase === "lobby" || isHeld(scene);
  const onRemote = scene.presenting && awaited && !hasSheet();
  const start = () => {
    const cost = scene.mode.costOfStarting?.(scene);
    if (cost) confirm(startLabel(scene), cost, () => scene.start());
    else scene.start();
  };
  return button(t(startLabel(scene)), start, {
    ...(onRemote && focused),
    key: disabled,
    id: "newGameBtn",
    class: { primary: !scene.playing },
    disabled,
  });
}

/**
 * The host's button, and for everyone what the room is waiting for.
 * @param {Scene} scene @param {Child} [beside] Another button for the host.
 */
export function startView(scene, beside) {
  const { phase, starts } = scene.state;
  const gathering = scene.mode.isGathering?.(scene);
  const automatic = starts && !gathering;
  const deserted = phase === "finished" && playersNeeded(scene) > 0;
  const reason = waitingFor(scene);
  return h(
    "div.start",
    scene.hosting && scene.view.suggestion?.(),
    scene.mode.waiting?.(scene, playersNeeded(scene) > 0) || (reason && h("p.waiting", reason)),
    scene.mode.startHint?.(scene),
    scene.competitor &&
      (automatic || (!scene.hosting && !gathering)) &&
      h("div.actions", readyButton(scene)),
    scene.hosting &&
      h(
        "div.actions",
        beside,
        automatic && scene.competitor && slots.tools.get()?.pauseButton(scene),
        deserted ? addBotButton(scene) : startButton(scene),
      ),
  );
}

/** @param {Scene} scene */
export function readyButton({ connection, me }) {
  const ready = Boolean(me?.ready);
  const toggle = () => connection?.ask({ type: "ready", ready: !ready });
  return button([ready && icon("check"), t("ready")], toggle, { "aria-pressed": ready });
}

/** For the host, once anyone has said that they are ready. @param {Scene} scene */
function readiness({ you, state: { players, crowd } }) {
  if (crowd) return crowd.ready && t("ready.some", { ready: crowd.ready, all: crowd.online });
  const asked = players.filter(({ id, bot, out, online }) => id !== you && online && !bot && !out);
  const choosing = asked.filter(({ ready }) => !ready).map(({ name }) => name);
  if (choosing.length === asked.length) return null;
  if (!choosing.length) return t("ready.all");
  if (choosing.length <= MOST_NAMED) return t("ready.choosing", { names: listed(choosing) });
  return t("ready.some", { ready: asked.length - choosing.length, all: asked.length });
}

/** @param {Scene} scene */
function waitingFor(scene) {
  const { starts, host, settings } = scene.state;
  if (starts) return t("start.soon", { count: scene.secondsTo(starts) });
  if (scene.mode.isGathering?.(scene)) return t("start.alone");
  if (playersNeeded(scene) > 0) return t(scene.mode.picksGames ? "start.nobody" : "start.too_few");
  if (scene.alone && isListed(settings)) return t("start.alone");
  if (scene.hosting) return readiness(scene) || null;
  return host && t("start.waiting", { name: scene.nameOf(host) });
}

/** @param {Scene} scene */
export function countdownView(scene) {
  const seconds = Math.max(1, scene.secondsTo(scene.state.ends ?? 0));
  return h("div.countdown", h("p", t("start.ready")), h("b", { key: seconds }, seconds));
}
