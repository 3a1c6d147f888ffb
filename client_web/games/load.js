/** A game's script and stylesheet, which the build names after its folder. */

/** @import { Scene } from "../room/scene.js" */
import { asset } from "../base/build.js";
/** @import { Lazy } from "../base/net/lazy.js" */
/** @import { Game, Show, Slots } from "../room/contract.js" */
import { withStyles } from "../base/net/styles.js";
import { isInstalled } from "../room/games.js";
import { faulty } from "../room/missing-game.js";
import { hasSavedDude } from "./dudes/stored.js";

/** @type {Map<string, Lazy<Game>>} */
const games = new Map();

/** A file that did not arrive gives a `TypeError`, and is worth another try. @param {unknown} why */
function forgiveSlip(why) {
  if (!(why instanceof SyntaxError || why instanceof ReferenceError)) throw why;
  console.error(why);
  return { default: faulty };
}

/** @param {string} name */
function lazyGame(name) {
  const path = `games/${name}`;
  const script = async () => (await import(asset(`${path}.js`)).catch(forgiveSlip)).default;
  const game = games.get(name) ?? withStyles(path, script);
  games.set(name, game);
  return game;
}

/** @type {Slots["loadGame"]} */
export async function loadGame(name, { withBoard = false } = {}) {
  const game = await lazyGame(name).load();
  await Promise.all([game.load?.(), withBoard && game.loadBoard?.()]);
  return game;
}

/** Whether the browser keeps a choice for a game, without which `chooseAhead` is not worth its files. @param {string} name */
export const hasChoice = (name) => name === "dudes" && hasSavedDude() && isInstalled(name);

/** @param {string} name @param {Scene} scene Of a room that will come to that game. */
export const chooseAhead = async (name, scene) =>
  (await lazyGame(name).load()).chooseAhead?.(scene);

/** For a view, which is drawn again when the game has come. @param {string} name @returns {Show} */
export const showOf = (name) => (isInstalled(name) && lazyGame(name).get()?.show) || {};
