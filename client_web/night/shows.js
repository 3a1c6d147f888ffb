/** Each game's part in a game night, from its `show/` folder. */

/** @import { Show } from "../contract.js" */
import { loadLook } from "../games.js";
import { redraw } from "../ui/screen.js";

/** @type {Show} For a game without that folder. */
const PLAIN = { minutes: 3 };

/** @type {Map<string, Show>} */
const shows = new Map();

/** @param {string} game @returns {Promise<Show>} */
export async function loadShow(game) {
  const loading = Promise.all([import(`../${game}/show/show.js`), loadLook(`${game}/show`)]);
  const show = await loading.then(([module]) => module.default).catch(() => PLAIN);
  shows.set(game, show);
  return show;
}

/** For a view, which is drawn again when the show has come. @param {string} game */
export function showOf(game) {
  if (!shows.has(game)) {
    shows.set(game, PLAIN);
    loadShow(game).then(redraw);
  }
  return shows.get(game) ?? PLAIN;
}
