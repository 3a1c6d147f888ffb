/** From entering a live room to leaving it, this keeps a scene in step with the server's messages. */

import { loadCatalogue } from "../base/net/api.js";
import { RoomConnection, sleep } from "../base/net/connection.js";
import { explain, Refusal, refusedAs, wasKicked } from "../base/net/refusal.js";
import { redrawSoon, toast } from "../base/ui/screen.js";
import { announceEvent } from "./announcer.js";
import { Chat } from "./chat.js";
import { beginDeparture, deliverDeparture, endDeparture, isDeparting } from "./departures.js";
import { isInstalled } from "./games.js";
/** @import { Mode, Seat } from "./contract.js" */
/** @import { EnterCommand, Message, State, Welcome } from "../base/net/protocol.js" */
import { standIn } from "./missing-game.js";
import { reduce } from "./reducer.js";
import { Scene } from "./scene.js";
import { browserSeats, deviceSecret, forgetSeat, keepSeat } from "./seats.js";
import { slots } from "./slots.js";

/** With more messages than this waiting, catching up matters more than pauses. */
const LONGEST_BACKLOG = 16;
/** The messages that change what the browser remembers of its seat. */
const SEAT_CHANGES = [
  "welcome",
  "configured",
  "host_changed",
  "player_joined",
  "player_left",
  "renamed",
  "round_started",
  "sat_out",
];
const NAMES_KEPT = 3;

/**
 * @typedef {object} Listener
 * @property {() => void} changed The room was entered, or its settings changed.
 * @property {(why: unknown) => void} ended `why` is null after leaving by choice.
 */

/**
 * A part of the page that outlasts a switch of game.
 * @typedef {object} Follower
 * @property {(scene: Scene, message: Message) => unknown} [notify] It answers `true` if it will
 *   announce the message itself.
 * @property {() => void} [close]
 */

/** @typedef {Pick<State, "game" | "installed">} RoomGame */

/**
 * The game that a message brings, if that needs another scene.
 * @param {State | undefined} state @param {Message} message @returns {RoomGame | null}
 */
function otherGame(state, message) {
  const whole = message.type === "welcome" || message.type === "refresh";
  if (!whole && message.type !== "configured") return null;
  const next = whole ? message.state : message;
  return next.game === state?.game && next.installed === state.installed ? null : next;
}

/** Whether a message brings a board, or the countdown to one. @param {Message} message */
function needsBoard(message) {
  const told = { ...message, ...("state" in message && message.state) };
  return Boolean(("board" in told && told.board) || ("ends" in told && told.ends));
}

export class RoomSession {
  code = "";
  /** @type {Scene | null} */
  scene = null;
  /** @type {string | null} */
  #token;
  #leaving = false;
  /** Whether the seat's tokens were cancelled since the welcome, and so perhaps this one. */
  #cancelled = false;
  /** @type {Map<unknown, Follower>} */
  #followers = new Map();
  /** @type {Partial<Seat>} What is kept with the seat, beyond what the room says of it. */
  #seat;
  #listener;

  /** @param {EnterCommand} command @param {Partial<Seat> | undefined} seat @param {Listener} listener */
  constructor(command, seat, listener) {
    this.#token = command.type === "resume" ? command.token : null;
    this.#seat = seat ?? browserSeats().find(({ token }) => token === this.#token) ?? {};
    this.#listener = listener;
    const signed = "name" in command ? { ...command, device: deviceSecret() } : command;
    this.connection = new RoomConnection(signed, {
      received: (message, backlog) => this.#receive(message, backlog),
      refused: (why) => toast(this.scene?.explain(why) ?? explain(why)),
      failed: (why) => {
        if (refusedAs(why, "bad_token", "no_such_room")) forgetSeat(this.#token);
        listener.ended(this.#withWhatWasSeen(why));
      },
    });
    this.chat = new Chat(this.connection);
  }

  /** This session's one follower of a class. @template {Follower} F @param {new () => F} Kind */
  follower(Kind) {
    if (!this.#followers.has(Kind)) this.#followers.set(Kind, new Kind());
    return /** @type {F} */ (this.#followers.get(Kind));
  }

  /** If the server cannot be told now, it is told when it is back. */
  async leave() {
    if (this.#leaving) return;
    const seat = this.#beginLeaving();
    if (seat) {
      // Our own `player_left` ends the departure, and closes the connection before the reply.
      await this.connection.send({ type: "leave" }).catch(() => {});
      if (isDeparting(seat.token)) deliverDeparture(seat);
    }
    if (this.connection.status !== "closed") this.#listener.ended(null);
  }

  /** Give up the seat of a session that is about to be closed. */
  abandon() {
    const seat = this.#beginLeaving();
    if (seat) deliverDeparture(seat);
  }

  /** The server cannot tell why a room or a token is unknown to it. @param {unknown} why */
  #withWhatWasSeen(why) {
    if (this.scene && refusedAs(why, "no_such_room")) return new Refusal({ code: "room_closed" });
    const cancelled = this.#cancelled && refusedAs(why, "bad_token") && !wasKicked(why);
    return cancelled ? new Refusal({ code: "token_cancelled" }) : why;
  }

  #beginLeaving() {
    this.#leaving = true;
    const seat = this.#token ? { room: this.code, token: this.#token } : null;
    if (seat) beginDeparture(seat);
    return seat;
  }

  close() {
    this.connection.close();
    for (const follower of this.#followers.values()) follower.close?.();
    this.scene?.view.close?.();
  }

  /** @param {Message} message @param {number} backlog */
  async #receive(message, backlog) {
    if (this.connection.status === "closed") return;
    if (message.type === "welcome") {
      this.code = message.room;
      if (this.#token !== message.token) this.#keepNewToken(message);
      this.#token = message.token;
      this.#cancelled = false;
    }
    if (message.type === "tokens_cancelled") this.#cancelled ||= message.player === this.scene?.you;
    const next = otherGame(this.scene?.state, message);
    const mode = slots.loadMode(this.scene?.state, message, this.#seat);
    if (!next && !mode && !needsBoard(message)) this.scene?.apply(message);
    else if (!(await this.#loadAndApply(message, next, mode))) return;
    const { scene } = this;
    if (!scene) return;

    if (message.type === "player_left" && message.player === scene.you) {
      forgetSeat(this.#token);
      endDeparture(this.#token);
      return this.#listener.ended(message.kicked ? new Refusal({ code: "kicked" }) : null);
    }
    this.#notify(scene, message);

    const pause = scene.game.pauseAfter?.(message, scene.state.settings);
    if (pause && backlog < LONGEST_BACKLOG && !document.hidden) await sleep(pause);
  }

  /**
   * The files come first, so that no frame shows one game's or mode's state in another's view.
   * @param {Message} message @param {RoomGame | null} next @param {Promise<Mode> | null} nextMode
   * @returns {Promise<boolean>} Whether the session goes on.
   */
  async #loadAndApply(message, next, nextMode) {
    const withBoard = this.scene !== null || needsBoard(message);
    const loaded = await Promise.all([
      next && this.#loadGame(next, withBoard),
      nextMode,
      !next && needsBoard(message) && this.scene?.game.loadBoard?.(),
    ]).catch(() => null);
    if (this.connection.status === "closed") return false;
    if (!loaded) {
      this.#listener.ended(new Refusal({ code: "not_loaded" }));
      return false;
    }
    const [game, mode] = loaded;
    const before = this.scene;
    if (game) {
      before?.view.close?.();
      const state = reduce(before?.state, message, game.reducer, slots.reduceModes);
      const you = message.type === "welcome" ? message.you : (before?.you ?? null);
      this.scene = new Scene(game, state, you, this.connection, this.code);
    } else {
      before?.apply(message);
    }
    if (this.scene) this.scene.mode = mode ?? before?.mode ?? {};
    return true;
  }

  /** @param {RoomGame} next @param {boolean} withBoard */
  async #loadGame({ game, installed }, withBoard) {
    // The server may have been restarted with other games since the page was loaded.
    if (installed !== isInstalled(game)) await loadCatalogue();
    return installed ? slots.loadGame(game, { withBoard }) : standIn;
  }

  /** @param {Scene} scene @param {Message} message */
  #notify(scene, message) {
    if (this.connection.status === "closed") return;
    if (SEAT_CHANGES.includes(message.type) || scene.mode.seatChanges?.includes(message.type))
      this.#keepSeat(scene);
    if (message.type === "welcome" || message.type === "configured") this.#listener.changed();
    scene.mode.notify?.(scene, message, this.#seat);
    scene.view.notify?.(message);
    const answers = [...this.#followers.values()].map((one) => one.notify?.(scene, message));
    if (!answers.includes(true)) (scene.mode.announce ?? announceEvent)(scene, message);
    this.chat.notify(scene, message);
    redrawSoon();
  }

  /**
   * That of a new seat, or the one that a link which opens once is answered with. It is kept before
   * any file is loaded, since a failure or a reload would otherwise lose the seat.
   * @param {Welcome} welcome
   */
  #keepNewToken({ room, token, you, state: { game, players } }) {
    const name = players.find(({ id }) => id === you)?.name;
    if (token && name) keepSeat({ ...this.#seat, room, token, name, game, at: Date.now() });
  }

  /** @param {Scene} scene */
  #keepSeat(scene) {
    const { me, state } = scene;
    const token = this.#token;
    if (!token || !me || this.#leaving) return;
    const people = state.players.filter((player) => player !== me && !player.bot);
    const others = people.slice(0, NAMES_KEPT).map(({ name }) => name);
    const seat = {
      room: this.code,
      token,
      name: me.name,
      game: state.game,
      at: Date.now(),
      others,
      hosting: [state.host, state.absent_host].includes(me.id),
    };
    keepSeat({ ...this.#seat, ...seat, ...scene.mode.seat?.(scene) });
  }
}
