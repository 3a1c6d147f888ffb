/** Sending a list, and what came of it, in a form that the tab can keep through a reload. */

/** @import { ListReport, WordGame } from "../protocol.js" */
/** @import { ListBox } from "./list-box.js" */
import { Refusal, refusedAs } from "../../../base/net/refusal.js";

/** @typedef {ConstructorParameters<typeof Refusal>[0]} Refused */

/**
 * @typedef {object} Outcome
 * @property {ListReport} [report] A refused list may have one too.
 * @property {string} [tag] Of a list that the room took.
 * @property {Refused} [refusal]
 * @property {string} [rules] Those under which it was refused.
 * @property {{name: string, refusal: Refused}} [unread] A file that left the list as it was.
 */

/**
 * @param {ListBox} box
 * @param {(list: WordGame["changes"]) => Promise<{words?: ListReport} | undefined> | undefined} send
 * @param {File} [picked] A file to take in first.
 * @returns {Promise<Outcome>}
 */
export async function submit(box, send, picked) {
  const before = box.list;
  try {
    const list = await box.read(picked);
    const reply = await send(list);
    return { report: reply?.words, tag: list.words_tag };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { words, ...details } = error.details;
    const refusal = { code: error.code, message: error.message, details };
    if (words) return { report: /** @type {ListReport} */ (words), refusal };
    if (picked) {
      const now = box.list;
      if ("file" in now && now.file.name === picked.name) box.list = before;
      return { unread: { name: picked.name, refusal } };
    }
    // With no table to tap, a correction that led here could not be undone.
    if (refusedAs(error, "bad_settings")) box.correct(null);
    return { refusal };
  }
}
