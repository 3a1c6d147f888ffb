/** Says why a round that was to have a setter has a word from the list. */

/** @import { Message } from "../../base/net/protocol.js" */
/** @import { Scene } from "../../room/scene.js" */
/** @import { Hangman } from "./protocol.js" */
import { t } from "../../base/text/language.js";

export class MissingSetter {
  /** @type {string | null} The setter as of the last message, because the board forgets them. */
  #setter;
  /** @type {{round: number, text: () => string} | null} */
  #reason = null;
  #scene;

  /** @param {Scene<Hangman>} scene */
  constructor(scene) {
    this.#scene = scene;
    this.#setter = scene.state.board?.setter ?? null;
  }

  /** @param {Message<Hangman>} message */
  track(message) {
    const scene = this.#scene;
    const setter = this.#setter;
    this.#setter = scene.state.board?.setter ?? null;
    if (message.type !== "word_set" || message.player || !setter) return;
    if (scene.player(setter)?.out) return; // They neither left nor ran out of time.
    const late = setter === scene.you ? "you" : "late";
    const why = scene.player(setter) ? late : "left";
    const text = () => t(`hangman.dealt.${why}`, { name: scene.nameOf(setter) });
    this.#reason = { round: scene.state.round, text };
  }

  /** A page that did not see it happen knows only that no word was given. */
  note() {
    const { playing, board, state } = this.#scene;
    if (!playing || !state.settings.setter || board.setter) return null;
    return this.#reason?.round === state.round ? this.#reason.text() : t("hangman.dealt");
  }
}
