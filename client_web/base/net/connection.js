/**
 * The connection to one room. It enters again after every drop, hands on each message once
 * and in order, and delivers a move however long that takes.
 */

/** @import { Command, EnterCommand, GameProtocol, LiveMessage } from "./protocol.js" */
/** @import { Message, Move, Ok, Welcome } from "./protocol.js" */
import { PAGE_BUILD } from "../build.js";
import { inTab } from "../storage.js";
import { redraw } from "../ui/screen.js";
import { Refusal, refusedAs } from "./refusal.js";
import { isBlocked, Socket } from "./socket.js";

const RESEND_MS = 1000;
const reloadedFor = inTab("reloaded-for");

/**
 * @typedef {object} Listener
 * @property {(message: Message, backlog: number) => Promise<void>} received The next one waits.
 * @property {(why: unknown) => void} refused A command that was sent by `ask` failed.
 * @property {(why: unknown) => void} failed There is no way into the room, or back into it.
 */

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @template {GameProtocol} [G=GameProtocol] The game whose moves it takes. */
export class RoomConnection {
  /** @type {"connecting" | "online" | "offline" | "closed"} */
  status = "connecting";

  /** @type {EnterCommand} */
  #enterCommand;
  #listener;
  #socket;
  /** @type {number | null} The last event's number, or null while a welcome is awaited. */
  #seq = null;
  /** In a crowd, the numbers of others' events are passed over. */
  #inCrowd = false;
  /** @type {string | undefined} */
  #build;
  #handed = Promise.resolve();
  #backlog = 0;
  /** @type {((value?: unknown) => void)[]} */
  #waiting = [];
  /** @type {Set<Move<G>>} The moves that the server could not take when they were made. */
  #held = new Set();

  /** @param {EnterCommand} command @param {Listener} listener */
  constructor(command, listener) {
    this.#enterCommand = command;
    this.#listener = listener;
    this.#socket = new Socket({
      opened: () => this.#enter(),
      dropped: () => this.#dropped(),
      received: (message) => this.#receive(message),
    });
    addEventListener("beforeunload", this.#warnOfUnsent);
  }

  /** Whether a move is waiting for a server that cannot take it yet. */
  get stalled() {
    return this.#held.size > 0 || this.#waiting.length > 0;
  }

  now() {
    return this.#socket.now();
  }

  /**
   * Send a command once. The reply comes after its events are shown.
   * @param {Command<G>} command @returns {Promise<Ok<G>>}
   */
  async send(command) {
    if (this.status !== "online") throw new Refusal({ code: "offline" });
    try {
      return await this.#socket.request(/** @type {Command} */ (command));
    } finally {
      await this.#handed;
      redraw();
    }
  }

  /** Send a command that nobody misses if it is lost. @param {Command} command */
  notify(command) {
    if (this.status === "online") this.#socket.notify(command);
  }

  /** Send a command once, and if it fails tell the user why. @param {Command<G>} command */
  ask(command) {
    return this.send(command).catch((error) => void this.#listener.refused(error));
  }

  /**
   * Send a move until the server has decided on it. It must be one that cannot count twice. A copy
   * of a move that did count is refused, so the caller looks at the board before it complains.
   * @param {Move<G>} command
   */
  async move(command) {
    try {
      for (;;) {
        if (this.status !== "online") await new Promise((resume) => this.#waiting.push(resume));
        try {
          return await this.send(command);
        } catch (error) {
          if (!(error instanceof Refusal && error.temporary)) throw error;
          this.#held.add(command);
          if (this.status === "online") await sleep(RESEND_MS);
        }
      }
    } finally {
      this.#held.delete(command);
    }
  }

  /**
   * For a page that was opened before an upgrade, once a reload would lead back to the room. It
   * reloads only once for a build, because a proxy or another node may give the old page again.
   */
  reloadIfOutdated() {
    const build = this.#build;
    if (build === PAGE_BUILD || build === reloadedFor.get("")) return;
    if (reloadedFor.setForGood(build)) this.#reload();
  }

  close() {
    this.status = "closed";
    this.#socket.close();
    removeEventListener("beforeunload", this.#warnOfUnsent);
  }

  /** A game keeps its waiting moves across a reload, but they are lost if the tab is closed. */
  #warnOfUnsent = (/** @type {Event} */ event) => {
    if (this.stalled) event.preventDefault();
  };

  /** Coming back can be tried for ever. Someone who asks for a new seat wants to hear at once. */
  get #persistent() {
    return ["resume", "watch"].includes(this.#enterCommand.type);
  }

  async #enter() {
    try {
      await this.#socket.request(this.#enterCommand);
    } catch (error) {
      if (refusedAs(error, "offline")) return;
      const busy = error instanceof Refusal && (error.temporary || error.code === "server_full");
      const returning = this.#enterCommand.type === "resume" || this.#build !== undefined;
      if (busy && returning) this.#socket.drop();
      else this.#failed(error);
    }
  }

  async #dropped() {
    this.status = "offline";
    this.#seq = null;
    if (!this.#persistent) this.#socket.close();
    redraw();
    const blocked = await isBlocked();
    if (this.status !== "offline") return;
    if (blocked || !this.#persistent)
      this.#failed(new Refusal({ code: blocked ? "blocked" : "offline" }));
  }

  /** @param {unknown} why */
  #failed(why) {
    this.close();
    this.#listener.failed(why);
  }

  /** @param {LiveMessage} message */
  #receive(message) {
    if (message.type === "welcome") this.#welcomed(message);
    else if (this.#seq === null) return;
    else if ("seq" in message && this.#inCrowd) this.#seq = message.seq;
    else if ("seq" in message && message.seq !== ++this.#seq) return this.#resync();
    if (message.type === "welcome" || message.type === "refresh")
      this.#inCrowd = message.state.crowd !== null;

    this.#backlog++;
    this.#handed = this.#handed
      .then(() => this.#listener.received(message, --this.#backlog))
      .catch(reportError);
  }

  /** @param {Welcome} welcome */
  #welcomed({ room, token, seq, build }) {
    this.#enterCommand = token ? { type: "resume", room, token } : { type: "watch", room };
    this.#seq = seq;
    this.status = "online";
    for (const resume of this.#waiting.splice(0)) resume();
    this.#build ??= build;
    if (build !== this.#build) this.#reload();
  }

  #reload() {
    removeEventListener("beforeunload", this.#warnOfUnsent);
    location.reload();
  }

  #resync() {
    this.#seq = null;
    this.#socket.request({ type: "sync" }).catch(() => this.#socket.drop());
  }
}
