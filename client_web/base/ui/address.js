/**
 * The page's address, which says what to show again after a reload, and the browser's history.
 *
 * An open sheet has a history entry of its own, so that Back closes it. Closing it in any other way
 * leaves that entry in place, because `history.back()` takes effect later and would race with
 * whatever comes next. The next page takes the entry over, or else Back passes through it.
 */

import { inTab } from "../storage.js";
import { closeSheet, hasSheet, whenSheetOpens } from "./screen.js";

/** @typedef {{query?: string, page?: number, sheet?: boolean}} HistoryEntry */

/** A link to a seat has the token after this. A browser sends no fragment to any server. */
export const SEAT_FRAGMENT = "#seat=";
/** The same for several of a browser's seats. */
export const SEATS_FRAGMENT = "#seats=";

const linked = { token: inTab("linked-token"), seats: inTab("linked-seats") };

pocketToken();

/** @type {HistoryEntry} The present entry, which `popstate` does not tell. */
let entry = history.state ?? {};
let address = location.href;
let route = () => {};

/** Move a seat's token out of the address, before anyone can read or share it. */
function pocketToken() {
  if (pocket(location.hash)) history.replaceState(null, "", location.pathname + location.search);
}

/** Keep what a link's fragment has, and tell which kind it was. @param {string} link */
export function pocket(link) {
  const [, fragment, tokens] = link.match(/(#seats?=)(\S*)/) ?? [];
  if (fragment) linked[fragment === SEAT_FRAGMENT ? "token" : "seats"].set(tokens);
  return fragment;
}

/** What this page was opened with. It is given once. @param {"token" | "seats"} kind @returns {string | null} */
export function takeLinked(kind) {
  const tokens = linked[kind].get(null);
  linked[kind].set(null);
  return tokens;
}

/** Where the address leads. A hidden one is kept in the history entry, out of a stream's sight. */
export function destination() {
  const query = new URLSearchParams(entry.query ?? location.search);
  const { room, watch } = Object.fromEntries(query);
  return { code: (watch || room)?.trim().toUpperCase(), watching: Boolean(watch), query };
}

/** @param {"pushState" | "replaceState"} how @param {HistoryEntry} next @param {string} url */
function write(how, next, url) {
  history[how](next, "", url);
  entry = next;
  address = location.href;
}

/** @param {string} query @param {{hidden?: boolean, replace?: boolean}} [how] */
export function setQuery(query, { hidden = false, replace = false } = {}) {
  const url = location.pathname + (hidden ? "" : query);
  if (replace) write("replaceState", { ...entry, query }, url);
  else write(entry.sheet ? "replaceState" : "pushState", { query }, url);
}

/** Go to another page without loading this one again. @param {string} query */
export function go(query) {
  setQuery(query);
  route();
}

/** Go to the present room's other page. A hidden code stays hidden. @param {"room" | "watch"} way */
export function goWithinRoom(way) {
  const { code = "" } = destination();
  setQuery(`?${way}=${encodeURIComponent(code)}`, { hidden: !location.search });
  route();
}

/** A hidden room has Home's address, so a link to Home would only load that room again. */
export function forgetHiddenRoom() {
  if (!location.search) write("replaceState", {}, address);
}

function addSheetEntry() {
  if (entry.sheet) return;
  write("replaceState", { ...entry, page: Math.random() }, address);
  write("pushState", { ...entry, sheet: true }, address);
}

function traversed() {
  pocketToken();
  const left = entry;
  entry = history.state ?? {};
  if (!left.page || left.page !== entry.page) {
    address = location.href;
    return route();
  }
  // The address may have changed under the sheet, as when the host hides the code.
  write("replaceState", { ...left, sheet: entry.sheet }, address);
  if (entry.sheet) return;
  if (!hasSheet()) return history.back();
  closeSheet();
  if (hasSheet()) addSheetEntry();
}

/** @param {() => unknown} showDestination Called whenever the address leads to another page. */
export function followHistory(showDestination) {
  route = showDestination;
  whenSheetOpens(addSheetEntry);
  addEventListener("popstate", traversed);
}
