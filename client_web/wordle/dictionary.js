/** A host's own list may have words that no dictionary has, so then any letters make a guess. */

/** @import { Scene } from "../room/scene.js" */
/** @import { Wordle } from "./protocol.js" */
import { gameConnection } from "../room/scene.js";

/** @param {Pick<Wordle["settings"], "rules">} settings @param {boolean} ownList */
export const dictionaryFor = ({ rules }, ownList) => ({
  dictionary: !ownList && rules === "standard",
});

/**
 * Catch up with a list that was given, or dropped, while the room played another game.
 * @param {Scene<Wordle>} scene @param {boolean} switched Whether the room has just come to Wordle.
 */
export function followList(scene, switched) {
  const { settings } = scene.state;
  const hadList = scene.draft("wordle.had-list");
  const hasList = settings.word_count !== null;
  if (switched && scene.hosting && hasList !== Boolean(hadList.get())) {
    gameConnection(scene)?.ask({ type: "configure", settings: dictionaryFor(settings, hasList) });
  }
  hadList.set(hasList || null);
}
