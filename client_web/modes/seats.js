/** For how long the browser keeps and lists a seat, which depends on its room's mode. */

/** @import { Seat } from "../room/contract.js" */
import { browserSeats, isGone, tabSeat } from "../room/seats.js";

const GROUP_SEATS_KEPT = 20;
const SOLO_SEATS_KEPT = 5;
const LISTED_MS = 7 * 24 * 60 * 60 * 1000;

/** @param {Seat} seat */
export const isSolo = ({ solo, others }) => Boolean(solo) && !others?.length;

/** A host's room has their words and their report. @param {Seat} seat */
const mayBeHosted = (seat) => seat.hosting !== false && !isSolo(seat) && !seat.club;

/** @param {Seat} seat */
const isLasting = (seat) => Boolean(seat.club || ((seat.teaching || seat.class) && !isGone(seat)));

/** The seats that are listed for as long as the server has their rooms. */
export const hostedSeats = () =>
  browserSeats().filter((seat) => mayBeHosted(seat) && !isGone(seat));

/**
 * Solo games are counted apart, so that no number of them pushes out a group's room. Nothing
 * pushes out a club, or a class.
 * @param {Seat[]} seats @param {number} mostSolos
 */
function latest(seats, mostSolos) {
  const rooms = seats.filter((seat) => !isLasting(seat));
  const groups = rooms.filter((seat) => !isSolo(seat)).slice(0, GROUP_SEATS_KEPT);
  const solos = rooms.filter(isSolo).slice(0, mostSolos);
  return [...groups, ...solos, ...seats.filter(isLasting)];
}

/**
 * The seats to offer a way back to. Of a room where this tab has its own, only that one.
 * @param {Set<string>} found The rooms that the server has just said it has.
 */
export function recentSeats(found) {
  const seats = browserSeats().filter((seat) => !seat.club && !isGone(seat));
  const meant = seats.filter((seat) => {
    const { room, token, at, hosting } = seat;
    const own = seats.find((other) => other.token === tabSeat(room)?.token);
    const hosted = mayBeHosted(seat) && (hosting || found.has(room));
    return (!own || own.token === token) && (hosted || seat.class || Date.now() - at < LISTED_MS);
  });
  return latest(meant, 1).sort((one, other) => other.at - one.at);
}

/** @param {Seat[]} seats */
export const keptSeats = (seats) => latest(seats, SOLO_SEATS_KEPT);
