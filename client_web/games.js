/** A game is the folder that has the name which the server gives it. */

/** @import { Message, Settings, State } from "./net/protocol.js" */
/** @import { RoomConnection } from "./net/connection.js" */
/** @import { Scene } from "./room/scene.js" */
/** @import { Child } from "./ui/dom.js" */
import { catalogue } from "./net/api.js";
import { loadTexts } from "./text/language.js";
import { h } from "./ui/dom.js";

/**
 * The default export of a folder's `game.js`.
 * @typedef {object} Game
 * @property {string[]} [uses] Other folders whose texts and style it needs.
 * @property {(state: State, event: Message) => void} reduce Changes the state as an event says.
 * @property {(scene: Scene) => GameView} createView
 * @property {(settings: Settings) => number} [fewestPlayers]
 * @property {(settings: Settings) => string[]} summary The settings in plain words.
 * @property {(settings: Settings, change: Change, connection: RoomConnection) => Child} fields The host's controls.
 * @property {(settings: Settings) => Child} help
 * @property {(event: Message, settings: Settings) => number} [pauseAfter] Milliseconds that an event
 *   has the screen to itself.
 */

/**
 * A game as it is laid out in one room or replay.
 * @typedef {object} GameView
 * @property {() => Child} board The board, in play or finished.
 * @property {(message: Message) => void} [notify] Sounds and announcements, once the state has changed.
 * @property {() => Child} [preparation] What a player chooses between rounds.
 * @property {() => Child} [recap] What a finished round reveals.
 * @property {() => string | null} [verdict] A headline that says more than who won.
 * @property {() => string | null} [shareText] The result as text to share.
 * @property {() => void} [close]
 */

/** @typedef {(changes: Settings) => unknown} Change */

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/** @param {string} folder */
function loadStyle(folder) {
  if (!styles.has(folder)) {
    const link = document.head.appendChild(document.createElement("link"));
    const loading = new Promise((onload, onerror) => {
      Object.assign(link, { rel: "stylesheet", href: `${folder}/style.css`, onload, onerror });
    });
    styles.set(folder, loading);
  }
  return styles.get(folder);
}

/** @param {string} folder */
export const loadLook = (folder) => Promise.all([loadTexts(folder), loadStyle(folder)]);

/** @param {string} name @returns {Promise<Game>} */
export async function loadGame(name) {
  const [{ default: game }] = await Promise.all([import(`./${name}/game.js`), loadLook(name)]);
  await Promise.all((game.uses ?? []).map(loadLook));
  return game;
}

/** @type {string[]} The server's games that this client can show. */
export const gameNames = [];

/** Load every game's title, which is all that menus need of it. */
export async function findGames() {
  const names = Object.keys(catalogue.games);
  const loaded = await Promise.allSettled(names.map(loadTexts));
  gameNames.push(...names.filter((_, index) => loaded[index].status === "fulfilled"));
}

/** @param {string} name */
export const poster = (name) => h("img.poster", { src: `${name}/poster.svg`, alt: "" });
