/** Days are written as 2027-01-31. They are handled in UTC, where all are equally long. */

import { locale } from "./language.js";

export const DAY_MS = 86_400_000;

/** @param {string} day */
export const timeOf = (day) => Date.parse(day);

/** @param {number} time @param {Intl.DateTimeFormatOptions} parts */
export function written(time, parts) {
  return new Intl.DateTimeFormat(locale(), { ...parts, timeZone: "UTC" }).format(time);
}

/** @param {string} day */
export const shortDate = (day) => written(timeOf(day), { day: "numeric", month: "short" });

/** @param {number} time */
export const longDate = (time) => written(time, { dateStyle: "long" });

/** The start of the month that is so many months from this day's. @param {string} day @param {number} months */
export function monthFrom(day, months) {
  const date = new Date(day);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months);
}

export const ownZone = () => new Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";
