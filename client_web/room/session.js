/** From entering a live room to leaving it, this keeps a scene in step with the server's messages. */

/** @import { Entry, Message } from "../net/protocol.js" */
import { loadGame } from "../games.js";
import { RoomConnection, sleep } from "../net/connection.js";
import { explain, Refusal, refusedAs } from "../net/refusal.js";
import { redrawSoon, toast } from "../ui/screen.js";
import { announceEvent } from "./announcer.js";
import { Chat } from "./chat.js";
import { gameAfter, reduce } from "./reducer.js";
import { Scene } from "./scene.js";
import { forgetSeat, keepSeat } from "./seats.js";

/** With more messages than this waiting, catching up matters more than pauses. */
const LONGEST_BACKLOG = 16;

/**
 * @typedef {object} Listener
 * @property {() => void} changed The room was entered, or its settings changed.
 * @property {(why: unknown) => void} ended `why` is null after leaving by choice.
 */

export class RoomSession {
  code = "";
  /** @type {Scene | null} */
  scene = null;
  /** @type {string | null} */
  #token;
  #listener;

  /** @param {Entry} entry @param {Listener} listener */
  constructor(entry, listener) {
    this.#token = entry.type === "resume" ? entry.token : null;
    this.#listener = listener;
    this.connection = new RoomConnection(entry, {
      received: (message, backlog) => this.#receive(message, backlog),
      refused: (why) => toast(this.scene?.explain(why) ?? explain(why)),
      failed: (why) => {
        if (refusedAs(why, "bad_token", "no_such_room")) forgetSeat(this.#token);
        listener.ended(why);
      },
    });
    this.chat = new Chat(this.connection);
  }

  /** Offline the seat cannot be given up, so it is kept for another time. */
  async leave() {
    const left = await this.connection.send({ type: "leave" }).catch(() => null);
    if (left) forgetSeat(this.#token);
    if (this.connection.status !== "closed") this.#listener.ended(null);
  }

  close() {
    this.connection.close();
    this.scene?.view.close?.();
  }

  /** @param {Message} message @param {number} backlog */
  async #receive(message, backlog) {
    if (this.connection.status === "closed") return;
    if (message.type === "welcome") {
      this.code = message.room;
      this.#token = message.token;
    }
    const game = gameAfter(this.scene?.state, message);
    if (game && game !== this.scene?.state.game) await this.#openScene(game, message);
    else this.scene?.apply(message);
    const { scene } = this;
    if (!scene) return;

    if (message.type === "player_left" && message.player === scene.you) {
      forgetSeat(this.#token);
      return this.#listener.ended(message.kicked ? new Refusal({ code: "kicked" }) : null);
    }
    this.#notify(scene, message);

    const pause = scene.game.pauseAfter?.(message, scene.state.settings);
    if (pause && backlog < LONGEST_BACKLOG && !document.hidden) await sleep(pause);
  }

  /**
   * The game's files come first, so that no frame shows one game's state in another's view.
   * @param {string} name @param {Message} message The welcome, or the switch of game.
   */
  async #openScene(name, message) {
    const game = await loadGame(name).catch(() => null);
    if (this.connection.status === "closed") return;
    // A browser remembers a module that failed to load; only a reload asks for it again.
    if (!game) return this.#listener.ended(new Refusal({ code: "not_loaded" }));
    this.scene?.view.close?.();
    const state = reduce(this.scene?.state, message, game.reducer);
    const you = message.type === "welcome" ? message.you : (this.scene?.you ?? null);
    this.scene = new Scene(game, state, you, this.connection, this.code);
  }

  /** @param {Scene} scene @param {Message} message */
  #notify(scene, message) {
    if (this.connection.status === "closed") return;
    if (message.type === "welcome" || message.type === "configured") {
      this.#keepSeat(scene);
      this.#listener.changed();
    }
    scene.view.notify?.(message);
    announceEvent(scene, message);
    this.chat.notify(scene, message);
    redrawSoon();
  }

  /** @param {Scene} scene */
  #keepSeat({ me, state: { game } }) {
    const token = this.#token;
    if (token && me) keepSeat({ room: this.code, token, name: me.name, game, at: Date.now() });
  }
}
