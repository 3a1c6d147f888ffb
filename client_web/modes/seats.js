/** For how long the browser keeps and lists a seat, which depends on its room's mode. */

/** @import { Seat } from "../room/contract.js" */
import { browserSeats, tabSeat } from "../room/seats.js";

const GROUP_SEATS_KEPT = 20;
const SOLO_SEATS_KEPT = 5;
const LISTED_MS = 7 * 24 * 60 * 60 * 1000;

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

/** @param {Seat[]} seats */
export const keptSeats = (seats) => latest(seats, SOLO_SEATS_KEPT);
