/** What a player has typed and not yet had accepted. It outlasts a reload of the tab. */

/** @import { Scene } from "./scene.js" */
import { inTab } from "../base/storage.js";

const drafts = inTab("draft");

/** @template T */
export class Draft {
  #stored;

  /** @param {string} key */
  constructor(key) {
    this.#stored = drafts.at(key);
  }

  /** @returns {T | null} */
  get() {
    return this.#stored.get(null);
  }

  /** @param {T | null} value */
  set(value) {
    this.#stored.set(value);
  }
}

/** Give one seat the drafts that it lacks from another. @param {string} from @param {string} to Their keys' prefixes. */
export function copyDrafts(from, to) {
  for (const key of drafts.names().filter((name) => name.startsWith(from))) {
    const copy = drafts.at(key.replace(from, to));
    copy.set(copy.get(null) ?? drafts.at(key).get(null));
  }
}

/**
 * A draft that belongs to one round, so that no other round finds it.
 * @template T
 */
export class RoundDraft {
  /** @type {Draft<{round: number, value: T}>} */
  #draft;
  #scene;

  /** @param {Scene} scene @param {string} name */
  constructor(scene, name) {
    this.#draft = scene.draft(name);
    this.#scene = scene;
  }

  get() {
    const saved = this.#draft.get();
    return saved?.round === this.#scene.state.round ? saved.value : null;
  }

  /** @param {T} value */
  set(value, round = this.#scene.state.round) {
    this.#draft.set({ round, value });
  }
}
