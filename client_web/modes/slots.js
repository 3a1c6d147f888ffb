/** What the modes give every room. A new mode is one folder, and one line in `MODES`. */

/** @import { Lazy } from "../base/net/lazy.js" */
/** @import { State } from "../base/net/protocol.js" */
/** @import { Mode, Slots } from "../room/contract.js" */
import { lazy } from "../base/net/lazy.js";
import { settingSwitch } from "../room/settings.js";
import { reduceModes } from "./reducer.js";
import { keptSeats } from "./seats.js";

/** @import { Solo } from "./solo/seat.js" */

/**
 * A room has every mode that fits it, as when a lesson follows a playlist. Where two fill one slot
 * the later does, except that all are notified.
 * @type {[fits: (state: Pick<State, "mode" | "settings" | "club">) => unknown, Lazy<{mode: Mode}>][]}
 */
const MODES = [
  [({ settings }) => settings.playlist, lazy(() => import("./night/mode.js"))],
  [({ settings }) => settings.lesson, lazy(() => import("./lesson/mode.js"))],
  [({ mode }) => mode === "quick", lazy(() => import("./quick/mode.js"))],
  [({ club }) => club, lazy(() => import("./club/mode.js"))],
];
/** The messages that bring new values of those fields. */
const CHANGES = ["welcome", "configured", "day_began"];

export const planner = lazy(() => import("./night/planner/planner.js"));
export const soloGame = lazy(() => import("./solo/solo.js"));
export const classicGame = lazy(() => import("./solo/classic.js"));

/** The server knows nothing of solo games: the browser's seat says that a room is one. @param {Solo} solo */
const loadSoloMode = async ({ skip }) =>
  skip === undefined ? (await soloGame.load()).soloMode : (await classicGame.load()).classicMode;

/** @param {Mode[]} modes @returns {Mode} */
function combined(modes) {
  /** @type {Mode["notify"]} */
  const notify = (...told) => {
    for (const mode of modes) mode.notify?.(...told);
  };
  return Object.assign({}, ...modes, { notify });
}

/** @type {Slots["loadMode"]} */
function loadMode(state, message, { solo }) {
  if (!CHANGES.includes(message.type)) return null;
  const next = message.type === "welcome" ? message.state : state && { ...state, ...message };
  const fitting = MODES.filter(([fits]) => next && fits(next));
  const loading = fitting.map(async ([, files]) => (await files.load()).mode);
  return Promise.all(solo ? [loadSoloMode(solo), ...loading] : loading).then(combined);
}

/** @satisfies {Partial<Slots>} */
export const modeSlots = {
  loadMode,
  reduceModes,
  keptSeats,
  modeOffers: (scene) => !scene.mode.led && planner.get()?.playlistOffer(scene),
  modeFields: (settings, change) => settingSwitch("lesson", settings, change),
};
