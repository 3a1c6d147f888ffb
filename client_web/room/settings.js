/** A room's settings in plain words, and the controls of which the host's sheet is made. */

/** @import { Settings } from "../base/net/protocol.js" */
import { catalogue } from "../base/net/api.js";
import { t } from "../base/text/language.js";
import { button, menuField, switchField } from "../base/ui/controls.js";
import { h } from "../base/ui/dom.js";
import { icon } from "../base/ui/icons.js";
/** @import { Scene } from "./scene.js" */
/** @import { RoomSession } from "./session.js" */
import { slots } from "./slots.js";

/** @param {number | null} count */
export const matchLength = (count) =>
  count ? t("settings.match", { count }) : t("settings.endless");

/** A listing would give a hidden code away. @param {Settings} settings */
export const isListed = (settings) => catalogue.public && settings.public && !settings.hide_code;

/** @param {Scene} scene */
export function settingsSummary({ game, state: { settings } }) {
  const phrases = [
    ...game.summary(settings),
    settings.rounds && matchLength(settings.rounds),
    t(isListed(settings) ? "settings.public" : "settings.private"),
  ];
  return h(
    "ul.chips",
    phrases.map((phrase) => phrase && h("li", phrase)),
  );
}

/** @param {RoomSession} session */
export function settingsButton(session) {
  const open = () => slots.tools.use((tools) => tools.openSettings(session));
  return session.scene?.hosting && button([icon("sliders"), t("settings")], open);
}

const SIZES = [50, 100, 200, 300, 500, 1000];

/**
 * @param {number | null} seats @param {(seats: number | null) => unknown} choose
 * @param {number} usual Those that a room has by itself. @param {number} [most]
 */
export function crowdMenu(seats, choose, usual, most = Infinity) {
  const sizes = SIZES.filter((size) => size > usual && size <= most);
  const chosen = seats && seats > usual ? seats : null;
  const upTo = (/** @type {number | null} */ size) => t("crowd.up_to", { count: size ?? usual });
  return sizes.length > 0 && menuField(t("crowd.coming"), chosen, [null, ...sizes], upTo, choose);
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
