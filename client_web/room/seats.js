/**
 * The seats that this browser holds. A tab returns to its own seat unasked. Another tab is asked,
 * because it may be the same person coming back or a second player on one computer.
 */

import { inBrowser, inTab } from "../ui/storage.js";

/** @typedef {{room: string, token: string, name: string, game: string, at: number}} Seat */

const SEATS_KEPT = 20;

/** @param {typeof inTab} storage @returns {Seat[]} The latest first. */
const seatsIn = (storage) => storage.get("seats", []);

export const browserSeats = () => seatsIn(inBrowser);

/** @param {string} code */
export const tabSeat = (code) => seatsIn(inTab).find(({ room }) => room === code);

/** @param {Seat} seat */
export function keepSeat(seat) {
  forgetSeat(seat.token);
  for (const storage of [inTab, inBrowser]) {
    storage.set("seats", [seat, ...seatsIn(storage)].slice(0, SEATS_KEPT));
  }
}

/** @param {string | null} token */
export function forgetSeat(token) {
  for (const storage of [inTab, inBrowser]) {
    const others = seatsIn(storage).filter((seat) => seat.token !== token);
    storage.set("seats", others);
  }
}
