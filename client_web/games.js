/** A game is the folder that has the name which the server gives it. */

/** @import { Game, LoadedGame } from "./contract.js" */
import { catalogue } from "./net/api.js";
import { loaded } from "./net/refusal.js";
import { loadReducer } from "./room/reducer.js";
import { hasText, loadTexts, t } from "./text/language.js";
import { h } from "./ui/dom.js";

/** The address of a file of this build, which the browser may keep for good. @param {string} path */
const asset = (path) => new URL(path, import.meta.url).href;

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** @param {string} folder */
function loadStyle(folder) {
  if (!styles.has(folder)) {
    const link = document.head.appendChild(document.createElement("link"));
    const loading = new Promise((onload, onerror) => {
      Object.assign(link, {
        rel: "stylesheet",
        href: asset(`${folder}/style.css`),
        onload,
        onerror,
      });
    });
    styles.set(folder, loading);
  }
  return styles.get(folder);
}

/** @param {string} folder */
export const loadLook = (folder) => loaded(Promise.all([loadTexts(folder), loadStyle(folder)]));

/** @param {string} name @returns {Promise<LoadedGame>} */
export async function loadGame(name) {
  /** @type {Promise<{default: Game}>} */
  const loading = import(`./${name}/game.js`);
  const files = Promise.all([loading, loadReducer(name), loadLook(name)]);
  const [{ default: game }, reducer] = await loaded(files);
  await Promise.all([...(game.uses ?? []).map(loadLook), game.load?.()]);
  return { ...game, reducer };
}

/** @type {string[]} The server's games that this client can show. */
export const gameNames = [];

/** @type {Promise<void> | undefined} */
let finding;

/** Load every game's title, which is all that menus need of it. A guest's way in needs none. */
export function findGames() {
  finding ??= loadTitles();
  return finding;
}

async function loadTitles() {
  const names = Object.keys(catalogue.games);
  const titles = await Promise.allSettled(names.map(loadTexts));
  gameNames.push(...names.filter((_, index) => titles[index].status === "fulfilled"));
}

/** A room, a playlist, a report or a replay may name a game that has been removed. @param {string} name */
export const isInstalled = (name) => Object.hasOwn(catalogue.games, name);

/** A game that is not installed has no texts, and goes by its name. @param {string} name */
export const gameTitle = (name) =>
  hasText(`${name}.title`) ? t(`${name}.title`) : name.replace(/^./, (c) => c.toUpperCase());

/** @param {string} name @param {string} [path] Of another picture than its usual one. */
export const poster = (name, path = `${name}/poster.svg`) =>
  h("img.poster", { src: asset(isInstalled(name) ? path : "icon.svg"), alt: "" });
