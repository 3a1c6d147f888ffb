/** @import { Draft } from "../room/drafts.js" */
/** @import { Scene } from "../room/scene.js" */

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
