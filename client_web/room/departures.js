/** Seats that were left while the server was out of reach. They are given up as soon as it is back. */

import { runErrand } from "../base/net/errand.js";
import { inBrowser } from "../base/storage.js";
import { redraw } from "../base/ui/screen.js";
import { forgetSeat } from "./seats.js";

/** @typedef {{room: string, token: string}} Departure */

const stored = inBrowser("departures");

/** @returns {Departure[]} */
export const departures = () => stored.get([]);

/** From here on the seat is not offered again, and a reload finishes the leaving. @param {Departure} seat */
export function beginDeparture({ room, token }) {
  forgetSeat(token);
  stored.set([...departures(), { room, token }]);
}

/** @param {string} token */
export const isDeparting = (token) => departures().some((seat) => seat.token === token);

/** @param {string | null} token */
export function endDeparture(token) {
  const others = departures().filter((other) => other.token !== token);
  stored.set(others);
  redraw();
}

/** @param {Departure} seat */
export async function deliverDeparture(seat) {
  const { done } = runErrand(async (socket) => {
    await socket.request({ type: "resume", room: seat.room, token: seat.token });
    await socket.request({ type: "leave" });
  });
  // A refusal means that the seat or the room is gone already.
  await done.catch(() => {});
  endDeparture(seat.token);
}
