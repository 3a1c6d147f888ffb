/** Stylesheets. The build makes each in two forms, and an old browser needs a script beside its own. */

import { asset } from "../build.js";
import { lazy } from "./lazy.js";

const isOld = !["selector(:has(a))", "(width: 1cqw)", "(scale: 1)", "(height: 1dvh)"].every((it) =>
  CSS.supports(it),
);
const old = lazy(() => import("../old/old.js"));

/** @param {string} path @returns {Promise<CSSStyleSheet>} */
function link(path) {
  const element = document.head.appendChild(document.createElement("link"));
  return new Promise((resolve, onerror) => {
    const onload = () => resolve(/** @type {CSSStyleSheet} */ (element.sheet));
    Object.assign(element, { rel: "stylesheet", href: asset(path), onload, onerror });
  });
}

/** @param {string} name Its path, without `.css`. */
async function loadStyles(name) {
  if (!isOld) return void (await link(`${name}.css`));
  const [sheet, { follow }] = await Promise.all([link(`${name}.old.css`), old.load()]);
  follow(sheet);
}

/**
 * A script that counts as loaded only once its stylesheet has come too.
 * @template Module @param {string} name The stylesheet's. @param {() => Promise<Module>} loadScript
 */
export const withStyles = (name, loadScript) =>
  lazy(async () => (await Promise.all([loadScript(), loadStyles(name)]))[0]);

/** In an old browser, replace the page's stylesheet, and add what its JavaScript lacks. */
export async function suitBrowser() {
  if (!isOld) return;
  const modern = document.querySelector("link[rel=stylesheet]");
  await loadStyles("main");
  modern?.remove();
}
