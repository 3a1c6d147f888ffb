/**
 * What the page chooses for a room that this tab made for a party. Each game begins with its `party`
 * settings, and the first game that has words has them in the language of the maker's interface.
 */

/** @import { WordGame, WordSettings } from "../words/protocol.js" */
/** @import { Draft } from "./drafts.js" */
/** @import { Scene } from "./scene.js" */
import { language } from "../text/language.js";
import { gameConnection } from "./scene.js";

/** @param {Scene} scene @returns {Draft<string[]>} The games that have had theirs. */
const suitedGames = (scene) => scene.draft("party-games");

/** @param {Scene} scene Of a room that this page has just made. */
export function beginParty(scene) {
  suitedGames(scene).set([]);
  return Promise.all([wishOwnLanguage(scene), suitParty(scene)]);
}

/** Call it whenever the room's game may have changed. @param {Scene} scene */
export const followParty = (scene) => Promise.all([applyLanguageWish(scene), suitParty(scene)]);

/** @param {Scene} scene */
async function suitParty(scene) {
  const suited = suitedGames(scene).get();
  const { game, settings } = scene.state;
  if (!suited || suited.includes(game)) return;
  suitedGames(scene).set([...suited, game]);
  // A playlist brings its own.
  if (!scene.game.party || !scene.hosting || settings.lesson || settings.playlist) return;
  await scene.connection?.ask({ type: "configure", settings: scene.game.party });
}

/** @param {Scene} scene @returns {Draft<string>} */
const wishOf = (scene) => scene.draft("word-language");

/** @param {Scene} scene Of a room that this page has just made. */
export function wishOwnLanguage(scene) {
  wishOf(scene).set(language());
  return applyLanguageWish(scene);
}

/** @param {Scene} scene */
async function applyLanguageWish(scene) {
  const wanted = /** @type {WordSettings["language"] | null} */ (wishOf(scene).get());
  const { settings } = scene.state;
  if (!wanted || !("language" in settings)) return;
  wishOf(scene).set(null);
  if (!scene.hosting || settings.language === wanted) return;
  const connection = gameConnection(/** @type {Scene<WordGame>} */ (scene));
  await connection?.ask({ type: "configure", settings: { language: wanted } });
}
