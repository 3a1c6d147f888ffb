/** The page's address, which says what to show again after a reload. */

/** The query in force. A hidden one is kept in the history entry, out of a stream's sight. */
export const query = () => new URLSearchParams(history.state?.query ?? location.search);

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
