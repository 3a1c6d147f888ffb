/**
 * A new room's words are in the language of its maker's interface. If its first game has no words,
 * the wish waits for the first game that has.
 */

/** @import { WordGame, WordSettings } from "../words/protocol.js" */
/** @import { Draft } from "./drafts.js" */
/** @import { Scene } from "./scene.js" */
import { language } from "../text/language.js";
import { gameConnection } from "./scene.js";

/** @param {Scene} scene @returns {Draft<string>} */
const wishOf = (scene) => scene.draft("word-language");

/** @param {Scene} scene Of a room that this page has just made. */
export function wishOwnLanguage(scene) {
  wishOf(scene).set(language());
  return applyLanguageWish(scene);
}

/** @param {Scene} scene */
export async function applyLanguageWish(scene) {
  const wanted = /** @type {WordSettings["language"] | null} */ (wishOf(scene).get());
  const { settings } = scene.state;
  if (!wanted || !("language" in settings)) return;
  wishOf(scene).set(null);
  if (!scene.hosting || settings.language === wanted) return;
  const connection = gameConnection(/** @type {Scene<WordGame>} */ (scene));
  await connection?.ask({ type: "configure", settings: { language: wanted } });
}
