/** A game's script and stylesheet, which the build names after its folder. */

import { asset } from "../base/build.js";
import { lazy } from "../base/net/lazy.js";
/** @import { Lazy } from "../base/net/lazy.js" */
/** @import { Game, Show } from "../room/contract.js" */
import { loadStyles } from "../base/net/styles.js";
import { isInstalled } from "../room/games.js";

/** @type {Map<string, Lazy<Game>>} */
const games = new Map();

/** @param {string} name */
function lazyGame(name) {
  const path = `games/${name}`;
  const files = () => Promise.all([import(asset(`${path}.js`)), loadStyles(path)]);
  const game = games.get(name) ?? lazy(async () => (await files())[0].default);
  games.set(name, game);
  return game;
}

/** @param {string} name @returns {Promise<Game>} */
export async function loadGame(name) {
  const game = await lazyGame(name).load();
  await game.load?.();
  return game;
}

/** For a view, which is drawn again when the game has come. @param {string} name @returns {Show} */
export const showOf = (name) => (isInstalled(name) && lazyGame(name).get()?.show) || {};
