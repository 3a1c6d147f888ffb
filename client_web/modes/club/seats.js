/** This browser's seats in clubs, and a text that takes them all to another storage. */

import { inBrowser } from "../../base/storage.js";
/** @import { Seat } from "../../room/contract.js" */
/** @import { FoundClub, Membership } from "./protocol.js" */
import { browserSeats, keepSeat, updateSeat } from "../../room/seats.js";

/** @typedef {Seat & {club: Membership}} ClubSeat */

const carried = inBrowser("carried");

/** The latest first. A seat to which this browser has two tokens is listed once. */
export function clubSeats() {
  const seats = /** @type {ClubSeat[]} */ (browserSeats().filter(({ club }) => club));
  const first = (/** @type {ClubSeat} */ { room, club }) =>
    seats.find((seat) => seat.room === room && seat.club.player === club.player);
  return seats.filter((seat) => first(seat) === seat);
}

/** @param {ClubSeat} seat */
export const isToPlay = ({ club }) => !club.out && Date.now() >= club.finishedUntil;

/** Those that are still to play today come first. */
export const ownClubs = () =>
  clubSeats().sort((one, other) => Number(isToPlay(other)) - Number(isToPlay(one)));

/** Remember what the server says of a club. @param {ClubSeat} seat @param {FoundClub} found */
export function noteFound({ token, club: mine }, { title, finished, ends }) {
  const club = { ...mine, title, finishedUntil: finished.includes(mine.player) ? ends : 0 };
  updateSeat(token, { club });
}

/** For a link's fragment. */
export function packSeats() {
  const fields = clubSeats().map((s) => [s.room, s.token, s.game, s.name, s.club.player]);
  return encodeURIComponent(JSON.stringify(fields));
}

/**
 * An app on the home screen is opened with the same link every time. Each token is therefore taken
 * only once, or a seat that was given up would come back.
 * @param {string} packed
 */
export function unpackSeats(packed) {
  /** @type {string[]} */
  const taken = carried.get([]);
  for (const [room, token, game, name, player] of readable(packed).reverse()) {
    if (taken.includes(token) || browserSeats().some((seat) => seat.token === token)) continue;
    taken.push(token);
    const club = { player, title: null, finishedUntil: 0 };
    keepSeat({ room, token, game, name, club, at: Date.now() });
  }
  carried.set(taken);
}

/** Anybody can write a link. @param {string} packed @returns {string[][]} */
function readable(packed) {
  const fits = (/** @type {unknown[]} */ seat) =>
    seat.length === 5 && seat.every((it) => typeof it === "string") && /^\w+$/.test(`${seat[2]}`);
  try {
    return JSON.parse(decodeURIComponent(packed)).filter(fits);
  } catch {
    return [];
  }
}
