/** The strips across the top of a room or a replay. */

/** @import { RoomConnection } from "../base/net/connection.js" */
/** @import { Child } from "../base/ui/dom.js" */
/** @import { Scene } from "./scene.js" */
import { t } from "../base/text/language.js";
import { button, iconButton } from "../base/ui/controls.js";
import { h } from "../base/ui/dom.js";
import { icon } from "../base/ui/icons.js";
import { preferencesButton } from "../base/ui/preferences.js";
import { openSheet } from "../base/ui/screen.js";
import { sitOutButton } from "./players.js";

const HURRY_SECONDS = 15;

/** @param {Scene} scene @param {{exit: Child, status: Child, tools?: Child}} parts */
export function barView(scene, { exit, status, tools }) {
  const { settings, deadline } = scene.state;
  const title = scene.mode.title?.(scene) ?? scene.gameTitle;
  const help = () => h("div.help", scene.game.help(settings), roomHelp(scene));
  return h(
    "header.bar",
    exit,
    h("div.bar-title", h("h1", title, scene.connection && roundCount(scene)), h("p", status)),
    scene.connection && deadline && clock(scene.secondsTo(deadline)),
    tools,
    iconButton("help", t("help"), () => openSheet("help", help)),
    preferencesButton(),
  );
}

/** @param {Scene} scene */
const roomHelp = ({ state: { crowd, teams, settings } }) => [
  crowd && settings.scoring === "places" && [h("h3", t("crowd")), h("p", t("crowd.help"))],
  teams && [h("h3", t("teams")), h("p", t("teams.help"))],
];

/** @param {RoomConnection} connection */
export const connectionView = ({ status }) =>
  h("span.connection", { role: "status", "data-status": status }, t(`connection.${status}`));

/** @param {number} seconds */
function clock(seconds) {
  const face = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const hurry = seconds <= HURRY_SECONDS;
  return h("p.clock", { role: "timer", "aria-label": t("clock"), class: { hurry } }, face);
}

/** How far a match has come. @param {Scene} scene */
function roundCount({ state: { settings, match, phase } }) {
  const round = match.played + (phase === "finished" ? 0 : 1);
  if (!settings.rounds || !round || phase === "lobby") return null;
  // A match can be cut to fewer rounds than it has had.
  const rounds = Math.max(settings.rounds - (match.skipped?.length ?? 0), round);
  const label = t("match.round", { round, rounds });
  return h("small", { role: "img", "aria-label": label, title: label }, `${round}/${rounds}`);
}

/** Why one cannot play just now. @param {Scene} scene */
export function noticesView(scene) {
  const resume = () => scene.connection?.ask({ type: "pause", paused: false });
  const steering = scene.hosting && !scene.presenting;
  return h(
    "div.notices",
    scene.state.paused &&
      h("p.paused", icon("pause"), t("pause.on"), steering && button(t("pause.resume"), resume)),
    scene.me?.out && !scene.hosting && h("p", t("out.notice"), sitOutButton(scene)),
  );
}
