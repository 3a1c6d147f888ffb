/** Each game's part in a game night, from its `show/` folder. */

/** @import { Show } from "../room/contract.js" */
import { isInstalled, loadLook } from "../room/games.js";
import { redraw } from "../base/ui/screen.js";

/** @type {Show} For a game without that folder. */
const PLAIN = {};

/** @type {Map<string, Show>} */
const shows = new Map();

/** @param {string} game */
async function loadShow(game) {
  const loading = Promise.all([import(`../${game}/show/show.js`), loadLook(`${game}/show`)]);
  shows.set(game, await loading.then(([module]) => module.default).catch(() => PLAIN));
}

/** For a view, which is drawn again when the show has come. @param {string} game */
export function showOf(game) {
  if (isInstalled(game) && !shows.has(game)) {
    shows.set(game, PLAIN);
    loadShow(game).then(redraw);
  }
  return shows.get(game) ?? PLAIN;
}
