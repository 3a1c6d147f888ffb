/** In a room that this tab made for a party, each game begins with its `party` settings. */

/** @import { Draft } from "./drafts.js" */
/** @import { Scene } from "./scene.js" */
import { wishOwnLanguage } from "./word-language.js";

/** @param {Scene} scene @returns {Draft<string[]>} The games that have had theirs. */
const suitedGames = (scene) => scene.draft("party-games");

/** @param {Scene} scene Of a room that this page has just made. */
export function beginParty(scene) {
  suitedGames(scene).set([]);
  return Promise.all([wishOwnLanguage(scene), suitParty(scene)]);
}

/** @param {Scene} scene */
export async function suitParty(scene) {
  const suited = suitedGames(scene).get();
  const { game, settings } = scene.state;
  if (!suited || suited.includes(game)) return;
  suitedGames(scene).set([...suited, game]);
  // A playlist brings its own.
  if (!scene.game.party || !scene.hosting || settings.lesson || settings.playlist) return;
  await scene.connection?.ask({ type: "configure", settings: scene.game.party });
}
