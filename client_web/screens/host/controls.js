/** The host's controls for the round, the match and the room. */

import { t } from "../../base/text/language.js";
import { button } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { icon } from "../../base/ui/icons.js";
import { confirm, dismissSheets, openSheet } from "../../base/ui/screen.js";
/** @import { Scene } from "../../room/scene.js" */
/** @import { RoomSession } from "../../room/session.js" */
import { sitOutButton } from "../../room/players.js";
import { settingsButton } from "../../room/settings.js";
import { deviceButton } from "./device-sheet.js";
import { reportButton } from "./report-sheet.js";
import { openSearch } from "./search-sheet.js";
import { forHost } from "./sheets.js";
import { openTeams } from "./teams-sheet.js";

/** @param {RoomSession} session */
export function openControls(session) {
  const view = (/** @type {Scene} */ scene) => {
    const { absent_host } = scene.state;
    return [
      absent_host && h("p", t("player.standing_in", { name: scene.nameOf(absent_host) })),
      h("div.menu", pauseButton(scene), endRoundButton(scene), endMatchButton(scene)),
      h(
        "div.menu",
        reportButton(session, scene),
        settingsButton(session),
        scene.state.crowd && button(t("crowd.search"), () => openSearch(session)),
        !scene.mode.selfPaced && button(t("teams"), () => openTeams(session)),
        !scene.mode.keepsSeats && clearButton(scene),
        scene.you && deviceButton(session, scene.you),
      ),
      h("div.menu", sitOutButton(scene), !scene.presenting && h("small", t("host.present.hint"))),
      leaveButton(session, scene),
    ];
  };
  openSheet("controls", forHost(session, view));
}

/** Where the arrow only goes home. @param {RoomSession} session @param {Scene} scene */
function leaveButton(session, scene) {
  const cost = scene.mode.costOfLeaving?.(scene);
  if (!cost) return null;
  const ask = () => confirm("host.leave", cost, () => session.leave());
  return h("div.menu", button([icon("close"), t("host.leave")], ask));
}

/** @param {Scene} scene @param {{stay?: boolean}} [how] Whether an open sheet stays. */
export function pauseButton({ betweenRounds, connection, state: { paused, starts } }, how) {
  if (betweenRounds && !starts) return null;
  const toggle = () => {
    if (!how?.stay) dismissSheets();
    connection?.ask({ type: "pause", paused: !paused });
  };
  const label = paused ? [icon("play"), t("pause.resume")] : [icon("pause"), t("host.pause")];
  return button(label, toggle, { class: { primary: paused } });
}

/** @param {Scene} scene */
export function endRoundButton({ betweenRounds, playing, connection }) {
  const end = () => {
    dismissSheets();
    connection?.ask({ type: "end_round" });
  };
  const label = t(playing ? "host.end_round" : "host.end_countdown");
  return !betweenRounds && button([icon("next"), label], end);
}

/** @param {Scene} scene */
function endMatchButton({ playing, connection, state: { match } }) {
  if (match.winners || !(match.played || playing)) return null;
  const end = () => {
    dismissSheets();
    connection?.ask({ type: "end_match" });
  };
  const ask = () => confirm("host.end_match", t("host.end_match.sure"), end);
  return button([icon("crown"), t("host.end_match")], ask);
}

/** @param {Scene} scene */
function clearButton({ connection, state: { players, absent_host, crowd } }) {
  const count =
    crowd?.offline ?? players.filter(({ id, online }) => !online && id !== absent_host).length;
  const clear = () => connection?.ask({ type: "clear_offline" });
  const ask = () => confirm("host.clear", t("host.clear.sure", { count }), clear);
  return count > 0 && button([icon("close"), t("host.clear")], ask);
}
