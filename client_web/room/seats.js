/**
 * The seats that this browser holds. A tab returns to its own seat unasked. Another tab is asked,
 * because it may be the same person coming back or a second player on one computer.
 */

/** @import { Membership } from "../modes/club/protocol.js" */
/** @import { Solo } from "../modes/solo/solo.js" */
import { inBrowser, inTab } from "../base/storage.js";

/**
 * @typedef {object} Seat
 * @property {string} room
 * @property {string} token
 * @property {string} name
 * @property {string} game
 * @property {number} at When it was last used.
 * @property {string[]} [others] A few of the other players' names, to know the room by.
 * @property {Solo} [solo] Set if the room began as a solo game.
 * @property {Membership} [club] Set if the room is a daily club.
 */

const GROUP_SEATS_KEPT = 20;
const SOLO_SEATS_KEPT = 5;
const LISTED_MS = 7 * 24 * 60 * 60 * 1000;
const RACE_MS = 3000;

/** @type {{seat: Seat, at: number} | null} */
let justKept = null;

/** @param {typeof inTab} storage @returns {Seat[]} The latest first. */
const seatsIn = (storage) => storage.get("seats", []);

export const browserSeats = () => seatsIn(inBrowser);

/** @param {string} code */
export const tabSeat = (code) => seatsIn(inTab).find(({ room }) => room === code);

/** @param {Seat} seat */
export const isSolo = ({ solo, others }) => Boolean(solo) && !others?.length;

/**
 * Solo games are counted apart, so that no number of them pushes out a group's room. Nothing
 * pushes out a club.
 * @param {Seat[]} seats @param {number} mostSolos
 */
function latest(seats, mostSolos) {
  const rooms = seats.filter(({ club }) => !club);
  const groups = rooms.filter((seat) => !isSolo(seat)).slice(0, GROUP_SEATS_KEPT);
  const solos = rooms.filter(isSolo).slice(0, mostSolos);
  return [...groups, ...solos, ...seats.filter(({ club }) => club)];
}

/** The seats to offer a way back to. Of a room where this tab has its own, only that one. */
export function recentSeats() {
  const seats = browserSeats().filter(({ club }) => !club);
  const meant = seats.filter(({ room, token, at }) => {
    const own = seats.find((seat) => seat.token === tabSeat(room)?.token);
    return (!own || own.token === token) && Date.now() - at < LISTED_MS;
  });
  return latest(meant, 1).sort((one, other) => other.at - one.at);
}

/** @param {Seat} seat */
export function keepSeat(seat) {
  justKept = { seat, at: performance.now() };
  for (const storage of [inTab, inBrowser]) putFirst(storage, seat);
}

/** @param {typeof inTab} storage @param {Seat} seat */
function putFirst(storage, seat) {
  const others = seatsIn(storage).filter(({ token }) => token !== seat.token);
  storage.set("seats", latest([seat, ...others], SOLO_SEATS_KEPT));
}

// Two tabs that hear the same event write at once, and the later may not have seen the earlier.
addEventListener("storage", () => {
  if (!justKept || performance.now() - justKept.at > RACE_MS) return;
  const { seat } = justKept;
  if (browserSeats().some(({ token }) => token === seat.token)) return;
  justKept = null;
  putFirst(inBrowser, seat);
});

/** Change a seat without making it the latest. @param {string} token @param {Partial<Seat>} changes */
export function updateSeat(token, changes) {
  const seats = browserSeats().map((seat) =>
    seat.token === token ? { ...seat, ...changes } : seat,
  );
  inBrowser.set("seats", seats);
}

/** @param {string | null} token */
export function forgetSeat(token) {
  if (justKept?.seat.token === token) justKept = null;
  for (const storage of [inTab, inBrowser]) {
    const others = seatsIn(storage).filter((seat) => seat.token !== token);
    storage.set("seats", others);
  }
}

/** The secret by which a room knows this browser again, so that a mute or a kick follows it. */
export function deviceSecret() {
  // Plain HTTP has no `crypto.randomUUID`.
  const secret = inBrowser.get("device", crypto.getRandomValues(new Uint32Array(4)).join("-"));
  inBrowser.set("device", secret);
  return secret;
}
