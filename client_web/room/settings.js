/** A room's settings: in plain words for everyone, and as controls for the host. */

/** @import { Change } from "../contract.js" */
/** @import { RoomConnection } from "../net/connection.js" */
/** @import { Changes, Settings } from "../net/protocol.js" */
/** @import { Scene } from "./scene.js" */
/** @import { RoomSession } from "./session.js" */
import { gameNames, poster } from "../games.js";
import { catalogue } from "../net/api.js";
import { duration, t } from "../text/language.js";
import { confirm } from "../ui/confirm.js";
import { button, menuField, range, switchField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { dismissSheets, openSheet, redraw } from "../ui/screen.js";

/** @type {Set<Changes>} Changes on their way to the server, which the controls already show. */
const unanswered = new Set();

/** @param {number | null} count */
const matchLength = (count) => (count ? t("settings.match", { count }) : t("settings.endless"));

/** @param {Scene} scene */
export function settingsSummary({ game, state: { settings } }) {
  const phrases = [
    ...game.summary(settings),
    settings.rounds && matchLength(settings.rounds),
    t(settings.public && catalogue.public ? "settings.public" : "settings.private"),
  ];
  return h(
    "ul.chips",
    phrases.map((phrase) => phrase && h("li", phrase)),
  );
}

/**
 * A sheet asks the session for its scene each time, because the host may switch games under it.
 * @param {RoomSession} session
 */
export function settingsButton(session) {
  const view = () =>
    session.scene?.hosting
      ? settingsForm(session.scene, session.connection)
      : h("p", t("player.not_host"));
  const label = [icon("sliders"), t("settings")];
  return session.scene?.hosting && button(label, () => openSheet("settings", view));
}

/** @param {Scene} scene @param {RoomConnection} connection */
function settingsForm(scene, connection) {
  const { game, absent_host } = scene.state;
  /** @type {Settings} */
  const settings = Object.assign({}, scene.state.settings, ...unanswered);
  /** @type {Change} */
  const change = async (changes) => {
    unanswered.add(changes);
    await connection.ask({ type: "configure", settings: changes });
    unanswered.delete(changes);
    redraw();
  };
  return [
    scene.betweenRounds && [
      gameChoice(game, connection),
      h("div", { key: game }, scene.game.fields(settings, change, scene)),
      h("h3", t("settings.room")),
      matchMenu(scene, settings, change),
      roomFields(settings, change, catalogue.games[game].seats),
      settingSwitch("lesson", settings, change),
    ],
    settingSwitch("chat", settings, change),
    settingSwitch("locked", settings, change),
    settingSwitch("hide_code", settings, change),
    !absent_host && settingMenu("host_role", settings, change, ["returns", "stays", "passes"]),
  ];
}

/** @template {string} Name @template T @param {Name} name @param {T} value */
const only = (name, value) => /** @type {Record<Name, T>} */ ({ [name]: value });

/**
 * A switch whose label is the text `settings.NAME`, and whose hint is `settings.NAME.hint`.
 * @template {string} Name
 * @param {Name} name @param {Record<NoInfer<Name>, boolean>} settings
 * @param {(changes: Record<NoInfer<Name>, boolean>) => unknown} change
 */
export function settingSwitch(name, settings, change) {
  const set = (/** @type {boolean} */ on) => change(only(name, on));
  return switchField(t(`settings.${name}`), settings[name], set, t(`settings.${name}.hint`));
}

/**
 * A menu whose label is the text `settings.NAME`.
 * @template S
 * @template {keyof S & string} Name
 * @param {Name} name @param {S} settings
 * @param {(changes: Record<Name, S[Name]>) => unknown} change
 * @param {S[Name][]} values
 * @param {(value: S[Name]) => string} [describe] By default `settings.NAME.VALUE`.
 */
export function settingMenu(name, settings, change, values, describe) {
  const named = describe ?? ((value) => t(`settings.${name}.${value}`));
  const set = (/** @type {S[Name]} */ value) => change(only(name, value));
  return menuField(t(`settings.${name}`), settings[name], values, named, set);
}

/** @param {string} present @param {RoomConnection} connection */
function gameChoice(present, connection) {
  return h(
    "div.game-choice",
    { role: "group", "aria-label": t("settings.game") },
    gameNames.map((game) => {
      const onclick = () => connection.ask({ type: "configure", game, keep: true });
      const props = { type: "button", "aria-pressed": game === present, onclick };
      return h("button", props, poster(game), t(`${game}.title`));
    }),
  );
}

/** @param {Scene} scene @param {Settings} settings @param {Change} change */
function matchMenu(scene, settings, change) {
  /** @param {{rounds: number | null}} changes */
  const choose = async (changes) => {
    const { match, players } = scene.state;
    const scored = !match.winners && players.some(({ score }) => score > 0);
    if (scored && settings.rounds === null) {
      return confirm("match.begin", t("match.begin.sure"), () => change(changes));
    }
    const wasOver = match.winners !== null;
    await change(changes);
    if (!wasOver && scene.state.match.winners) dismissSheets(); // The podium is behind the sheet.
  };
  return settingMenu("rounds", settings, choose, [null, 1, 2, 3, 5, 7, 10, 15, 20], matchLength);
}

/** @param {Settings} settings @param {Change} change @param {number} most */
function roomFields(settings, change, most) {
  // A limit that was set for a game with more seats is no limit in this one.
  const limit = settings.seats && settings.seats < most ? settings.seats : null;
  return [
    settingMenu("countdown", settings, change, [0, 3, 5, 10], (seconds) =>
      seconds ? duration(seconds) : t("settings.none"),
    ),
    settingMenu("seats", { seats: limit }, change, [null, ...range(2, most - 1)], (seats) =>
      String(seats ?? most),
    ),
    catalogue.public && settingSwitch("public", settings, change),
  ];
}
