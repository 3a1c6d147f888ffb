/** What can be done with one seat, by its player or by the host. */

import { t } from "../../base/text/language.js";
import { button, form, menuField, switchField, textInput } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { icon } from "../../base/ui/icons.js";
import { closeSheet, confirm, openSheetOver } from "../../base/ui/screen.js";
/** @import { Player } from "../../base/net/protocol.js" */
/** @import { Scene } from "../../room/scene.js" */
/** @import { RoomSession } from "../../room/session.js" */
import { LONGEST_NAME } from "../../room/frame.js";
import { avatar, playerNotes, sitOutButton } from "../../room/players.js";
import { deviceButton } from "./device-sheet.js";

/** @param {RoomSession} session @param {string} id */
export function openPlayer(session, id) {
  openSheetOver("host.player", () => {
    const { scene } = session;
    const player = scene?.player(id);
    if (!scene || !player) return h("p", t("host.player.gone"));
    const mine = id === scene.you;
    const inCharge = scene.hosting && id !== scene.state.absent_host;
    if (!mine && !inCharge) return h("p", t("player.not_host"));
    const person = !player.bot;
    return [
      h(
        "div.seat-owner",
        avatar(player),
        h("span.who", h("bdi", player.name), h("small", playerNotes(scene, player))),
      ),
      inCharge && renameForm(scene, player),
      inCharge && teamMenu(scene, player),
      h(
        "div.menu",
        mine && sitOutButton(scene),
        person && deviceButton(session, id),
        inCharge && person && !mine && passButton(scene, player),
        inCharge && person && (!mine || player.muted) && muteButton(scene, player),
        !mine && kickButton(scene, player),
      ),
    ];
  });
}

/** @param {Scene} scene @param {Player} player */
function renameForm({ connection }, { id, name: present }) {
  return form(
    "form.inline",
    async ({ name }) => {
      if (await connection?.ask({ type: "rename", player: id, name })) closeSheet();
    },
    textInput("name", t("host.rename.name"), { maxlength: LONGEST_NAME, value: present }),
    h("button.button", t("host.rename")),
  );
}

/** @param {Scene} scene @param {Player} player */
function teamMenu({ connection, playing, state: { teams } }, { id, team }) {
  if (!teams || team === undefined) return null;
  if (playing) return h("small", t("error.wrong_phase.teams"));
  const move = (/** @type {number} */ team) =>
    connection?.ask({ type: "move_player", player: id, team });
  return menuField(t("team"), team, [...teams.keys()], (each) => teams[each].name, move);
}

/** @param {Scene} scene @param {Player} player */
function passButton({ connection }, { id, name }) {
  const pass = () => {
    closeSheet();
    connection?.ask({ type: "pass_host", player: id });
  };
  const ask = () => confirm("host.pass.title", t("host.pass.sure", { name }), pass);
  return button([icon("crown"), t("host.pass", { name })], ask);
}

/** @param {Scene} scene @param {Player} player */
function muteButton({ connection }, { id, name, muted }) {
  const toggle = () => connection?.ask({ type: "mute", player: id, muted: !muted });
  return button([icon("mute"), t(muted ? "host.unmute" : "host.mute", { name })], toggle);
}

/** @param {Scene} scene @param {Player} player */
function kickButton(scene, player) {
  const { id, name, bot } = player;
  const kick = () => {
    closeSheet();
    scene.connection?.ask({ type: "kick", player: id });
  };
  const label = [icon("close"), t("host.kick", { name })];
  return button(label, bot ? kick : () => confirmKick(scene, name, kick));
}

/**
 * A kick keeps out one browser, unless it is the host's own, and only a lock keeps out the same person in another.
 * @param {Scene} scene @param {string} name @param {() => void} kick
 */
function confirmKick(scene, name, kick) {
  let lock = false;
  const setLock = (/** @type {boolean} */ on) => {
    lock = on;
  };
  const offer = () =>
    !scene.state.settings.locked &&
    switchField(t("host.kick.lock"), lock, setLock, t("host.kick.lock.hint"));
  const agree = () => {
    if (lock) scene.connection?.ask({ type: "configure", settings: { locked: true } });
    kick();
  };
  confirm("host.kick.title", t("host.kick.sure", { name }), agree, offer);
}
