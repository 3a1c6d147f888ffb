import { browserSeats, isGone } from "../../room/seats.js";

/** One seat for each class that this browser teaches. */
export const taughtClasses = () =>
  browserSeats()
    .filter((seat) => seat.teaching && seat.hosting !== false && !isGone(seat))
    .filter(({ room }, at, all) => all.findIndex((other) => other.room === room) === at);
