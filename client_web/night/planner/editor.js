/** A playlist in the host's settings. */

/** @import { Change } from "../../contract.js" */
/** @import { Changes, PlaylistEntry, State } from "../../net/protocol.js" */
/** @import { Scene } from "../../room/scene.js" */
import { gameNames, poster } from "../../games.js";
import { pauseButton } from "../../host/controls.js";
import { beginMatch } from "../../host/sheets.js";
import { t } from "../../text/language.js";
import { button, iconButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { toast } from "../../ui/screen.js";
import { position } from "../playlist.js";
import { lengthChoice } from "./new-night.js";
import {
  COUNTDOWN_SECONDS,
  entryFor,
  gameNight,
  minutesOf,
  USUAL_LENGTH,
  withCountdowns,
} from "./plan.js";

const MOST_ROUNDS = 100;

const notLoaded = () => toast(t("error.not_loaded"));

/** For a room without a playlist. @param {Scene} scene */
export function playlistOffer(scene) {
  const { connection, state } = scene;
  const { match, settings } = state;
  // With its first game at hand, the words and their language can be set before the start.
  const plan = () =>
    gameNight(USUAL_LENGTH).then((night) => {
      const { game } = night.playlist[0];
      connection?.ask({ type: "configure", game, keep: true, settings: night });
    }, notLoaded);
  // A match that is under way has rounds behind it which no new playlist would have.
  if (settings.rounds && match.played && !match.winners) return null;
  return button([icon("crown"), t("planner.offer")], () => beginMatch(scene, plan));
}

/** @param {Scene} scene @param {PlaylistEntry[]} playlist @param {Change} change */
export function playlistEditor(scene, playlist, change) {
  const behind = position(scene.state);
  const set = (/** @type {PlaylistEntry[]} */ next) => change({ playlist: withCountdowns(next) });
  const add = (/** @type {string} */ game) =>
    entryFor(game).then((entry) => {
      // A further round is like the game's others, which the host may have changed.
      set([...playlist, playlist.find((other) => other.game === game) ?? entry]);
    }, notLoaded);
  const minutes = Math.round(minutesOf(playlist.slice(behind)));
  return h(
    "section.stack.playlist",
    h(
      "div.heading",
      h("h3", t("home.night"), " ", h("small", t("planner.about", { count: minutes }))),
      !scene.state.paused && pauseButton(scene, { stay: true }),
    ),
    !behind && lengthChoice(null, (length) => gameNight(length).then(change, notLoaded)),
    h(
      "ol",
      playlist.map((_, place) => place >= behind && roundView(playlist, place, behind, set)),
    ),
    h(
      "div.actions",
      { role: "group", "aria-label": t("planner.add") },
      gameNames.map((game) =>
        button([icon("plus"), t(`${game}.title`)], () => add(game), {
          disabled: playlist.length >= MOST_ROUNDS,
        }),
      ),
    ),
    h(
      "button.link-button",
      { type: "button", onclick: () => change({ playlist: null, countdown: COUNTDOWN_SECONDS }) },
      t("planner.stop"),
    ),
  );
}

/**
 * @param {PlaylistEntry[]} playlist @param {number} place @param {number} behind
 * @param {(playlist: PlaylistEntry[]) => unknown} set
 */
function roundView(playlist, place, behind, set) {
  const entry = playlist[place];
  const others = playlist.toSpliced(place, 1);
  const round = place + 1;
  const move = (/** @type {"up" | "down"} */ way, /** @type {number} */ to) =>
    iconButton(way, t(`planner.${way}`, { round }), () => set(others.toSpliced(to, 0, entry)), {
      disabled: to < behind || to >= playlist.length,
    });
  return h(
    "li",
    h("span.quiet", round),
    poster(entry.game),
    h("b", t(`${entry.game}.title`)),
    move("up", place - 1),
    move("down", place + 1),
    iconButton("close", t("planner.remove", { round }), () => set(others), {
      disabled: playlist.length - behind === 1,
    }),
  );
}

/**
 * A round's own settings would undo the host's change to the game, so they get it too.
 * @param {State} state @param {Changes} changes @returns {Changes}
 */
export function withPlaylistInStep({ game, settings: { playlist } }, changes) {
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
