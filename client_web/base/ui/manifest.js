/**
 * The manifest for a phone's home screen. WebKit reads only the first that a page names, so the
 * page names none until it knows what the app should start with.
 */

const SERVED = new URL("app.webmanifest", location.href).href;

/** @type {string | null} */
let start = null;

/** On these the app gets a storage of its own, and nothing of the browser's but its first address. */
export const appIsApart = /iPhone|iPad|Macintosh/.test(navigator.userAgent);

/** @param {string} fragment */
export const appAddress = (fragment) => new URL("./", SERVED).href + fragment;

/** Whether the page has named a manifest whose app starts otherwise. @param {string} fragment */
export const hasOtherManifest = (fragment) => start !== null && start !== fragment;

/** Made in the page, so that no server or log sees the fragment. @param {string} fragment */
async function startingWith(fragment) {
  /** @type {{icons: {src: string}[]}} */
  const plain = await (await fetch(SERVED)).json();
  const icons = plain.icons.map((each) => ({ ...each, src: new URL(each.src, SERVED).href }));
  const home = appAddress("");
  const own = { ...plain, id: home, scope: home, start_url: appAddress(fragment), icons };
  return `data:application/manifest+json,${encodeURIComponent(JSON.stringify(own))}`;
}

/** Name the page's manifest, unless it has one. @param {string} [fragment] Of the app's first address. */
export async function nameManifest(fragment = "") {
  if (start !== null) return;
  start = fragment;
  const href = fragment ? await startingWith(fragment).catch(() => null) : SERVED;
  if (href)
    document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href }));
  else start = null;
}
