/** The page's address, which says what to show again after a reload. */

/** Where the address leads. A hidden one is kept in the history entry, out of a stream's sight. */
export function destination() {
  const query = new URLSearchParams(history.state?.query ?? location.search);
  const { room, watch, replay } = Object.fromEntries(query);
  return { code: (watch || room)?.trim().toUpperCase(), watching: Boolean(watch), replay };
}

/** @param {string} wanted @param {{hidden?: boolean, replace?: boolean}} [how] */
export function setQuery(wanted, { hidden = false, replace = false } = {}) {
  const address = location.pathname + (hidden ? "" : wanted);
  history[replace ? "replaceState" : "pushState"]({ query: wanted }, "", address);
}

/** Go to another page without loading this one again. @param {string} wanted */
export function go(wanted) {
  setQuery(wanted);
  dispatchEvent(new PopStateEvent("popstate"));
}
