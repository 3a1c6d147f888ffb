/** A live room's page, in each of its phases. */

import { t } from "../base/text/language.js";
import { go } from "../base/ui/address.js";
import { button, iconButton } from "../base/ui/controls.js";
import { h } from "../base/ui/dom.js";
import { icon } from "../base/ui/icons.js";
import { confirm, openSheet, redraw } from "../base/ui/screen.js";
import { barView, connectionView, noticesView } from "./bar.js";
import { placeText } from "./crowd.js";
import { invitationView } from "./invitation.js";
import { lobbyView } from "./lobby.js";
import { playersView } from "./players.js";
import { resultsView, shareButtons } from "./results.js";
import { settingsButton } from "./settings.js";
/** @import { Scene } from "./scene.js" */
/** @import { RoomSession } from "./session.js" */
import { slots } from "./slots.js";
import { countdownView, startView } from "./start.js";

/** From this width a player has the chat and the players beside the game rather than in a sheet. */
const wide = matchMedia("(min-width: 64rem)");
wide.addEventListener("change", redraw);

/** @param {RoomSession} session @param {Scene} scene @param {() => void} takeSeat */
export function roomView(session, scene, takeSeat) {
  const { game, phase } = scene.state;
  const beside = wide.matches && scene.competitor !== null && (phase === "lobby" || !scene.alone);
  const { onBigScreen } = scene;
  const listed = phase !== "lobby";
  const seatButton = hasFreeSeat(scene) && button([icon("plus"), t("join.take_seat")], takeSeat);
  return h(
    "div.room",
    {
      "data-game": game,
      "data-phase": phase,
      class: {
        watching: !scene.competitor,
        presenting: scene.presenting,
        beside,
        "big-screen": onBigScreen,
      },
    },
    barView(scene, {
      exit: scene.mode.costOfLeaving?.(scene)
        ? iconButton("back", t("home"), () => go(""))
        : iconButton("back", t("leave"), () => leave(session, scene)),
      status: statusView(session, scene),
      tools: [
        wide.matches && seatButton,
        controlsButton(session, scene),
        peopleButton(session, beside),
      ],
    }),
    onBigScreen
      ? slots.bigScreen(session, scene)
      : [
          h("main", noticesView(scene), phaseView(session, scene)),
          scene.presenting && slots.tools.get()?.presenterView(session, scene),
        ],
    beside && h("aside.card", listed && playersView(session, scene), session.chat.view(scene)),
    !wide.matches && seatButton && h("footer.free-seat", seatButton),
    session.chat.bubbles(),
  );
}

/** Whether a spectator could sit down. @param {Scene} scene */
function hasFreeSeat({ you, full, state: { players, player_count, settings } }) {
  return !you && !full && !(settings.locked && (players.length || player_count));
}

/** @param {RoomSession} session @param {Scene} scene */
function phaseView(session, scene) {
  const { mode } = scene;
  const { phase, match } = scene.state;
  const interlude = mode.interlude?.(session, scene);
  if (interlude) return interlude;
  if (phase === "lobby") return lobbyView(session, scene);
  if (phase === "countdown") return mode.opening?.(scene) ?? countdownView(scene);
  const actions = () => h("div.actions", shareButtons(scene), settingsButton(session));
  return [
    h("div.game-area", scene.view.board()),
    phase === "finished" &&
      h(
        "div.after-round",
        resultsView(scene, onwardView(scene), actions()),
        match.awards && !mode.discreet && slots.awards(scene),
        mode.afterRound?.(scene),
        scene.view.recap?.(),
        // The mode's next game may be another, and its countdown leaves time to choose.
        scene.competitor && !mode.picksGames && scene.view.preparation?.(),
      ),
  ];
}

/** What comes next and the way to it are one piece, so that neither covers the other. @param {Scene} scene */
function onwardView(scene) {
  const coming = scene.mode.coming?.(scene);
  return coming ? h("div.onward", coming, startView(scene)) : startView(scene);
}

/** @param {RoomSession} session @param {Scene} scene */
function statusView(session, scene) {
  const [{ connection, code }, { state, competitor }] = [session, scene];
  const place = !scene.mode.inSuspense?.(session) && placeText(scene);
  return [
    connectionView(connection),
    place && ` · ${place}`,
    !competitor && !state.settings.hide_code && [" · ", h("bdi", code)],
  ];
}

/** @param {RoomSession} session @param {Scene} scene */
function controlsButton(session, scene) {
  const open = () => slots.tools.use((tools) => tools.openControls(session));
  const playingAlone = scene.alone && scene.playing && !scene.presenting;
  return scene.hosting && !playingAlone && iconButton("crown", t("controls"), open);
}

/** @param {RoomSession} session @param {boolean} beside */
function peopleButton(session, beside) {
  const { chat, code } = session;
  const view = () =>
    session.scene && [
      !beside && [chat.view(session.scene), playersView(session, session.scene)],
      invitationView(session.scene, code),
      settingsButton(session),
    ];
  const open = () => openSheet("people", view);
  if (beside) return iconButton("share", t("invite"), open);
  return iconButton("chat", t("people"), open, { "data-unread": chat.unread || null });
}

/** @param {RoomSession} session @param {Scene} scene */
function leave(session, scene) {
  const offline = session.connection.status !== "online";
  if (!scene.you || scene.alone) session.leave();
  else confirm("leave", t(offline ? "leave.sure.offline" : "leave.sure"), () => session.leave());
}
