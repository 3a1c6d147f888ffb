/** @import { Draft } from "../../room/drafts.js" */
/** @import { Scene } from "../../room/scene.js" */
/** @import { WordGame } from "./protocol.js" */

/**
 * Whether the list box awaits its use, or the host has said to leave it unused.
 * @param {Scene<WordGame>} scene @returns {Draft<true | "declined">}
 */
export const listEdited = (scene) => scene.draft("words.edited");
