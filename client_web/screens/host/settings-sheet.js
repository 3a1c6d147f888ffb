/** The sheet "Game and rules": the usual choices first, and the rest one tap further. */

import { catalogue } from "../../base/net/api.js";
import { duration, t } from "../../base/text/language.js";
import { range } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { dismissSheets, openSheet, redraw } from "../../base/ui/screen.js";
import { gameNames, poster } from "../../room/games.js";
import { crowdMenu, matchLength, settingMenu, settingSwitch } from "../../room/settings.js";
/** @import { Change } from "../../room/contract.js" */
/** @import { RoomConnection } from "../../base/net/connection.js" */
/** @import { Changes, Settings } from "../../base/net/protocol.js" */
/** @import { Scene } from "../../room/scene.js" */
/** @import { RoomSession } from "../../room/session.js" */
import { slots } from "../../room/slots.js";
import { beginMatch, forHost } from "./sheets.js";

/** @type {Set<Changes>} Changes on their way to the server, which the controls already show. */
const unanswered = new Set();

/** @param {number | null} seconds */
const waitText = (seconds) => (seconds ? duration(seconds) : t("settings.none"));

/** @param {RoomSession} session */
export function openSettings(session) {
  openSheet(
    "settings",
    forHost(session, (scene) => settingsForm(scene, session.connection)),
    { closed: () => session.scene?.game.settle?.(session.scene) },
  );
}

/** @param {Scene} scene @param {RoomConnection} connection */
function settingsForm(scene, connection) {
  const { game, absent_host } = scene.state;
  const planned = scene.state.settings.playlist?.findLast((entry) => entry.game === game);
  /** @type {Settings} */
  const settings = Object.assign({}, scene.state.settings, planned?.settings, ...unanswered);
  /** @type {Change} */
  const change = async (changes) => {
    unanswered.add(changes);
    const amended = scene.mode.amend?.(scene.state, changes);
    await connection.ask({ type: "configure", settings: amended ?? changes });
    unanswered.delete(changes);
    redraw();
  };
  const most = catalogue.games[game].most_seats;
  const unlisted = catalogue.public && settings.public && settings.hide_code;
  const atAnyTime = [
    settingSwitch("chat", settings, change),
    settingMenu("names", settings, change, ["any", "clean", "friendly"]),
    settingSwitch("locked", settings, change),
    settingSwitch("hide_code", settings, change),
    unlisted && h("p.problem", { role: "alert" }, t("settings.unlisted")),
    !absent_host && settingMenu("host_role", settings, change, ["returns", "stays", "passes"]),
  ];
  if (!scene.betweenRounds) return [h("p.quiet", t("host.between_rounds")), atAnyTime];
  return [
    settings.playlist
      ? [scene.mode.programmeEditor?.(scene, settings, change), h("h3", scene.gameTitle)]
      : [gameChoice(game, connection), matchMenu(scene, settings, change)],
    crowdMenu(settings.seats, (seats) => change({ seats }), scene.usualSeats, most),
    h("div", { key: game }, scene.game.fields(settings, change, scene)),
    !settings.playlist && slots.modeOffers(scene),
    h(
      "details.more-settings",
      h("summary", t("settings.more")),
      h("div", { key: game }, scene.game.moreFields?.(settings, change, scene)),
      h("h3", t("settings.room")),
      roomFields(settings, change, Math.min(scene.usualSeats, most), Boolean(scene.state.crowd)),
      atAnyTime,
    ),
  ];
}

/** @param {string} present @param {RoomConnection} connection */
function gameChoice(present, connection) {
  return h(
    "div.game-choice",
    { role: "group", "aria-label": t("settings.game") },
    gameNames().map((game) => {
      const onclick = () => connection.ask({ type: "configure", game });
      const props = { type: "button", "aria-pressed": game === present, onclick };
      return h("button", props, poster(game), t(`${game}.title`));
    }),
  );
}

/** @param {Scene} scene @param {Settings} settings @param {Change} change */
function matchMenu(scene, settings, change) {
  /** @param {{rounds: number | null}} changes */
  const choose = async (changes) => {
    if (settings.rounds === null) return beginMatch(scene, () => change(changes));
    const wasOver = scene.state.match.winners !== null;
    await change(changes);
    if (!wasOver && scene.state.match.winners) dismissSheets(); // The podium is behind the sheet.
  };
  return [
    settingMenu("rounds", settings, choose, [null, 1, 2, 3, 5, 7, 10, 15, 20], matchLength),
    // No length brings an ended match back, though "Just keep playing" sounds as if it would.
    scene.state.match.winners && h("small", t("host.match_over")),
  ];
}

/** @param {Settings} settings @param {Change} change @param {number} most @param {boolean} isCrowd */
function roomFields(settings, change, most, isCrowd) {
  const limit = settings.seats && settings.seats < most ? settings.seats : null;
  return [
    !settings.playlist && settingMenu("countdown", settings, change, [0, 3, 5, 10], waitText),
    settingMenu("auto_start", settings, change, [null, 10, 15, 30, 60], (seconds) =>
      seconds === null
        ? t("settings.auto_start.never")
        : t("settings.auto_start.after", { time: duration(seconds) }),
    ),
    settingMenu("scoring", settings, change, ["points", "places"]),
    !isCrowd &&
      settingMenu("seats", { seats: limit }, change, [null, ...range(2, most - 1)], (seats) =>
        String(seats ?? most),
      ),
    catalogue.public && settingSwitch("public", settings, change),
    slots.modeFields(settings, change),
  ];
}
