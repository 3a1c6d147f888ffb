/**
 * The seats that this browser holds. A tab returns to its own seat unasked. Another tab is asked,
 * because it may be the same person coming back or a second player on one computer.
 */

import { inBrowser, inTab } from "../base/storage.js";
/** @import { EnterCommand } from "../base/net/protocol.js" */
/** @import { Stored } from "../base/storage.js" */
/** @import { Seat } from "./contract.js" */
import { slots } from "./slots.js";

const RACE_MS = 3000;
const ofBrowser = inBrowser("seats");
const ofTab = inTab("seats");
const device = inBrowser("device");

/** @type {{seat: Seat, at: number} | null} */
let justKept = null;

/** @param {Stored} storage @returns {Seat[]} The latest first. */
const seatsIn = (storage) => storage.get([]);

export const browserSeats = () => seatsIn(ofBrowser);

/** @param {string} code */
export const tabSeat = (code) => seatsIn(ofTab).find(({ room }) => room === code);

/** @param {Seat} seat @returns {EnterCommand} */
export const resuming = ({ room, token }) => ({ type: "resume", room, token });

/** @param {Seat} seat */
export function keepSeat(seat) {
  justKept = { seat, at: performance.now() };
  for (const storage of [ofTab, ofBrowser]) putFirst(storage, seat);
}

/** @param {Stored} storage @param {Seat} seat */
function putFirst(storage, seat) {
  const others = seatsIn(storage).filter(({ token }) => token !== seat.token);
  storage.set(slots.keptSeats([seat, ...others]));
}

// Two tabs that hear the same event write at once, and the later may not have seen the earlier.
addEventListener("storage", () => {
  if (!justKept || performance.now() - justKept.at > RACE_MS) return;
  const { seat } = justKept;
  if (browserSeats().some(({ token }) => token === seat.token)) return;
  justKept = null;
  putFirst(ofBrowser, seat);
});

/** Change a seat without making it the latest. @param {string} token @param {Partial<Seat>} changes */
export function updateSeat(token, changes) {
  const seats = browserSeats().map((seat) =>
    seat.token === token ? { ...seat, ...changes } : seat,
  );
  ofBrowser.set(seats);
}

/** @param {string | null} token */
export function forgetSeat(token) {
  if (justKept?.seat.token === token) justKept = null;
  for (const storage of [ofTab, ofBrowser]) {
    const others = seatsIn(storage).filter((seat) => seat.token !== token);
    storage.set(others);
  }
}

/** The secret by which a room knows this browser again, so that a mute or a kick follows it. */
export function deviceSecret() {
  // Plain HTTP has no `crypto.randomUUID`.
  const secret = device.get(crypto.getRandomValues(new Uint32Array(4)).join("-"));
  device.set(secret);
  return secret;
}

/** Whether the server has said that the seat's room is gone. @param {Seat} seat */
export const isGone = ({ missed = 0, at }) => missed > at;
