/** One stay in a live room: it keeps a scene in step with what comes down the line. */

/** @import { Message, State } from "../net/protocol.js" */
import { loadGame } from "../games.js";
import { Line, sleep } from "../net/line.js";
import { Refusal, refusedAs } from "../net/refusal.js";
import { redrawSoon } from "../ui/screen.js";
import { Chat } from "./chat.js";
import { herald } from "./herald.js";
import { Scene } from "./scene.js";
import { forgetSeat, keepSeat } from "./seats.js";

/** With more messages than this waiting, catching up matters more than staging. */
const LONGEST_BACKLOG = 16;

/**
 * @typedef {object} Listener
 * @property {() => void} changed The room was entered, or its settings changed.
 * @property {(why: unknown) => void} ended `why` is null after leaving by choice.
 */

export class Visit {
  code = "";
  /** @type {Scene | null} */
  scene = null;
  /** @type {string | null} */
  #token;
  #listener;

  /** @param {Message} entry @param {Listener} listener */
  constructor(entry, listener) {
    this.#token = entry.token ?? null;
    this.#listener = listener;
    this.line = new Line(entry, {
      received: (message, backlog) => this.#receive(message, backlog),
      shutOut: (why) => {
        if (refusedAs(why, "bad_token", "no_such_room")) forgetSeat(this.#token);
        listener.ended(why);
      },
    });
    this.chat = new Chat(this.line);
  }

  /** Offline the seat cannot be given up, so it is kept for another time. */
  async leave() {
    const left = await this.line.send({ type: "leave" }).catch(() => null);
    if (left) forgetSeat(this.#token);
    if (this.line.status !== "closed") this.#listener.ended(null);
  }

  close() {
    this.line.close();
    this.scene?.table.close?.();
  }

  /** @param {Message} message @param {number} backlog */
  async #receive(message, backlog) {
    if (this.line.status === "closed") return;
    if (message.type === "welcome") await this.#welcome(message);
    const { scene } = this;
    if (!scene) return;

    if (message.type === "configured" && message.game !== scene.state.game) {
      // The new game's files come first, so that no frame shows one game's state in another's view.
      await this.#setScene(structuredClone(scene.state), scene.you, message);
    } else {
      scene.apply(message);
    }
    if (message.type === "player_left" && message.player === scene.you) {
      forgetSeat(this.#token);
      return this.#listener.ended(message.kicked ? new Refusal({ code: "kicked" }) : null);
    }
    this.#tell(/** @type {Scene} */ (this.scene), message);

    const beat = scene.game.beat?.(message, scene.state.settings);
    if (beat && backlog < LONGEST_BACKLOG && !document.hidden) await sleep(beat);
  }

  /** @param {Message} welcome */
  async #welcome({ room, you, token, state }) {
    this.code = room;
    this.#token = token;
    if (this.scene && this.scene.state.game === state.game) this.scene.state = state;
    else await this.#setScene(state, you);
  }

  /** @param {State} state @param {string | null} you @param {Message} [switched] */
  async #setScene(state, you, switched) {
    const game = await loadGame((switched ?? state).game).catch(() => null);
    if (this.line.status === "closed") return;
    // A browser remembers a module that failed to load; only a reload asks for it again.
    if (!game) return this.#listener.ended(new Refusal({ code: "not_loaded" }));
    this.scene?.table.close?.();
    this.scene = new Scene(game, state, you, this.line);
    if (switched) this.scene.apply(switched);
  }

  /** @param {Scene} scene @param {Message} message */
  #tell(scene, message) {
    if (this.line.status === "closed") return;
    if (message.type === "welcome" || message.type === "configured") {
      this.#keepSeat(scene);
      this.#listener.changed();
    }
    scene.table.heard?.(message);
    herald(scene, message);
    this.chat.heard(scene, message);
    redrawSoon();
  }

  /** @param {Scene} scene */
  #keepSeat({ me, state: { game } }) {
    const token = this.#token;
    if (token && me) keepSeat({ room: this.code, token, name: me.name, game, at: Date.now() });
  }
}
