/**
 * The seats that this browser holds. A tab returns to its own seat unasked. Another tab is asked,
 * because it may be the same person coming back or a second player on one computer.
 */

import { inBrowser, inTab } from "../ui/storage.js";

/** @typedef {{room: string, token: string, name: string, game: string, at: number}} Seat */

const SEATS_KEPT = 20;

/** @param {typeof inTab} shelf @returns {Seat[]} The latest first. */
const seatsOn = (shelf) => shelf.get("seats", []);

export const browserSeats = () => seatsOn(inBrowser);

/** @param {string} code */
export const tabSeat = (code) => seatsOn(inTab).find(({ room }) => room === code);

/** @param {Seat} seat */
export function keepSeat(seat) {
  forgetSeat(seat.token);
  for (const shelf of [inTab, inBrowser]) {
    shelf.set("seats", [seat, ...seatsOn(shelf)].slice(0, SEATS_KEPT));
  }
}

/** @param {string | null} token */
export function forgetSeat(token) {
  for (const shelf of [inTab, inBrowser]) {
    const others = seatsOn(shelf).filter((seat) => seat.token !== token);
    shelf.set("seats", others);
  }
}
