/** A playlist in the host's settings. */

import { t } from "../../../base/text/language.js";
import { button, iconButton } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { icon } from "../../../base/ui/icons.js";
/** @import { Change } from "../../../room/contract.js" */
/** @import { PlaylistEntry } from "../../../base/net/protocol.js" */
/** @import { Scene } from "../../../room/scene.js" */
import { gameNames, gameTitle, poster } from "../../../room/games.js";
import { position } from "../../../room/match.js";
import { beginMatch, pauseButton } from "../../../screens/host/tools.js";
import { lengthChoice, USUAL_LENGTH } from "./new-night.js";

const MOST_ROUNDS = 100;

/** For a room without a playlist. @param {Scene} scene */
export function playlistOffer(scene) {
  const { connection, state } = scene;
  const { match, settings } = state;
  const plan = () => connection?.ask({ type: "configure", settings: { minutes: USUAL_LENGTH } });
  // A match that is under way has rounds behind it which no new playlist would have.
  if (settings.rounds && match.played && !match.winners) return null;
  return button([icon("crown"), t("planner.offer")], () => beginMatch(scene, plan));
}

/** @param {Scene} scene @param {PlaylistEntry[]} playlist @param {Change} change */
export function playlistEditor(scene, playlist, change) {
  const behind = position(scene.state);
  const set = (/** @type {PlaylistEntry[]} */ next) => change({ playlist: next });
  const add = (/** @type {string} */ game) => set([...playlist, { game }]);
  const coming = scene.state.settings.playlist_minutes?.slice(behind) ?? [];
  const count = Math.round(coming.reduce((sum, minutes) => sum + minutes, 0));
  return h(
    "section.stack.playlist",
    h(
      "div.heading",
      h("h3", t("home.night"), " ", h("small", t("planner.about", { count }))),
      !scene.state.paused && pauseButton(scene, { stay: true }),
    ),
    !behind && lengthChoice(null, (minutes) => change({ minutes })),
    h(
      "ol",
      playlist.map((_, place) => place >= behind && roundView(playlist, place, behind, set)),
    ),
    h(
      "div.actions",
      { role: "group", "aria-label": t("planner.add") },
      gameNames().map((game) =>
        button([icon("plus"), t(`${game}.title`)], () => add(game), {
          disabled: playlist.length >= MOST_ROUNDS,
        }),
      ),
    ),
    h(
      "button.link-button",
      { type: "button", onclick: () => change({ playlist: null }) },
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
  const others = playlist.filter((_, at) => at !== place);
  const round = place + 1;
  const movedTo = (/** @type {number} */ to) => [
    ...others.slice(0, to),
    entry,
    ...others.slice(to),
  ];
  const move = (/** @type {"up" | "down"} */ way, /** @type {number} */ to) =>
    iconButton(way, t(`planner.${way}`, { round }), () => set(movedTo(to)), {
      disabled: to < behind || to >= playlist.length,
    });
  return h(
    "li",
    h("span.quiet", round),
    poster(entry.game),
    h("b", gameTitle(entry.game)),
    move("up", place - 1),
    move("down", place + 1),
    iconButton("close", t("planner.remove", { round }), () => set(others), {
      disabled: playlist.length - behind === 1,
    }),
  );
}
