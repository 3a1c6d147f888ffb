/** A websocket that notices when it is dead, comes back by itself, and knows the server's time. */

/** @import { Command, EnterCommand, LiveMessage, Ok, Reply } from "./protocol.js" */
import { isReachable, reportBlocked } from "./api.js";
import { Refusal } from "./refusal.js";

/** Of silence from the server, after which it is asked whether it is still there. */
const HEARTBEAT_MS = 15_000;
const REPLY_TIMEOUT_MS = 8000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
const TOO_LARGE = 1009;
const SERVER_FULL = 1013;
/** The server closes a connection that is in no room after a minute. */
const SPARE_MS = 45_000;

/** @type {WebSocket | null} A connection that the next socket takes, to save two round trips. */
let spare = null;
/** For all sockets, since a late reply may come on a connection that was taken over. */
let lastId = 0;
/** Whether the server has been heard on any websocket of this page. */
let heard = false;
/** @type {Promise<boolean> | null} */
let checking = null;

/** @typedef {{opened(): void, dropped(): void, received(message: LiveMessage): void}} Listener */

/** @param {WebSocket} webSocket @returns {WebSocket} */
const silence = (webSocket) =>
  Object.assign(webSocket, { onopen: null, onmessage: null, onclose: null });

function newWebSocket() {
  const address = new URL("ws", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  return new WebSocket(address);
}

/** @param {WebSocket} webSocket */
function keepSpare(webSocket) {
  spare?.close();
  spare = webSocket;
  setTimeout(() => spare === webSocket && webSocket.close(), SPARE_MS);
}

/** Begin a connection for a socket that is sure to be made soon. */
export const connectAhead = () => keepSpare(newWebSocket());

/** @returns {Promise<boolean>} */
function answersPing() {
  const webSocket = newWebSocket();
  return new Promise((resolve) => {
    webSocket.onopen = () => webSocket.send(JSON.stringify({ type: "ping", id: ++lastId }));
    webSocket.onmessage = () => resolve(true);
    webSocket.onclose = ({ code }) => resolve(code === SERVER_FULL);
    setTimeout(resolve, REPLY_TIMEOUT_MS, false);
  }).finally(() => silence(webSocket).close());
}

/**
 * Whether something on the way passes HTTP and stops websockets. The server must answer before and
 * after a websocket fails, so that a restart does not look like that.
 */
export async function isBlocked() {
  if (heard) return false;
  const check = async () =>
    (await isReachable()) && !(await answersPing()) && !heard && reportBlocked();
  checking ??= check().finally(() => {
    checking = null;
  });
  return checking;
}

export class Socket {
  /** @type {WebSocket | null} */
  #webSocket = null;
  /** @type {Map<number, {resolve(reply: Ok): void, reject(why: Refusal): void}>} */
  #asked = new Map();
  #failures = 0;
  #retry = 0;
  #watchdog = 0;
  #heartbeat = 0;
  #closing = new AbortController();
  #listener;
  /** The server's time less `performance.now()`, which a wrong device clock does not touch. */
  #offset = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    const { signal } = this.#closing;
    document.addEventListener("visibilitychange", () => this.#probe(), { signal });
    addEventListener("online", () => this.#probe(), { signal });
    addEventListener("offline", () => this.drop(), { signal });
    this.#connect();
  }

  now() {
    return performance.now() + this.#offset;
  }

  /** @param {EnterCommand | Command} command @returns {Promise<Ok>} Its `ok`, or else a `Refusal`. */
  request(command) {
    return new Promise((resolve, reject) => {
      if (this.#webSocket?.readyState !== WebSocket.OPEN) throw new Refusal({ code: "offline" });
      const id = ++lastId;
      this.#asked.set(id, { resolve, reject });
      this.#webSocket.send(JSON.stringify({ ...command, id }));
      if (!this.#watchdog) this.#expectAnswer();
    });
  }

  /** Send a command that needs no reply, and may be lost. @param {Command} command */
  notify(command) {
    if (this.#webSocket?.readyState === WebSocket.OPEN)
      this.#webSocket.send(JSON.stringify(command));
  }

  /** Give up on this connection and make another. */
  drop(why = "offline") {
    if (!this.#webSocket) return;
    this.#disconnect(why);
    // The jitter keeps a roomful of phones from all connecting at once after a restart.
    const wait = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.#connect(), wait * (0.5 + Math.random() / 2));
    this.#listener.dropped();
  }

  close() {
    this.#closing.abort();
    clearTimeout(this.#retry);
    this.#disconnect("offline");
  }

  /** Leave the connection for the next socket. */
  handOver() {
    if (this.#webSocket) keepSpare(silence(this.#webSocket));
    this.#webSocket = null;
  }

  #connect() {
    clearTimeout(this.#retry);
    const webSocket = spare && spare.readyState <= WebSocket.OPEN ? spare : newWebSocket();
    spare = null;
    if (webSocket.readyState === WebSocket.OPEN) {
      queueMicrotask(() => webSocket.onopen?.(new Event("open")));
    }
    webSocket.onopen = () => this.#listener.opened();
    webSocket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    webSocket.onclose = ({ code }) => this.drop(code === TOO_LARGE ? "too_large" : "offline");
    this.#webSocket = webSocket;
    this.#expectAnswer();
  }

  /** @param {string} code What the unanswered requests are told. */
  #disconnect(code) {
    if (this.#webSocket) silence(this.#webSocket).close();
    this.#webSocket = null;
    clearTimeout(this.#heartbeat);
    clearTimeout(this.#watchdog);
    for (const { reject } of this.#asked.values()) reject(new Refusal({ code }));
    this.#asked.clear();
  }

  /** @param {LiveMessage | Reply} message */
  #receive(message) {
    heard = true;
    clearTimeout(this.#heartbeat);
    this.#heartbeat = setTimeout(() => this.#probe(), HEARTBEAT_MS);
    if ("now" in message && message.now) this.#offset = message.now - performance.now();
    if (message.type === "welcome") this.#failures = 0;
    if (message.type === "ok") this.#takeRequest(message)?.resolve(message);
    else if (message.type === "error") this.#takeRequest(message)?.reject(new Refusal(message));

    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
    if (this.#asked.size) this.#expectAnswer();
    if (message.type !== "ok" && message.type !== "error") this.#listener.received(message);
  }

  /** @param {Reply} reply */
  #takeRequest({ id = 0 }) {
    const request = this.#asked.get(id);
    this.#asked.delete(id);
    return request;
  }

  /** A dead socket may never close, so silence has to count as a close. An upload is not silence. */
  #expectAnswer() {
    const unsent = this.#webSocket?.bufferedAmount ?? 0;
    this.#watchdog = setTimeout(() => {
      const left = this.#webSocket?.bufferedAmount ?? 0;
      if (left && left < unsent) this.#expectAnswer();
      else this.drop();
    }, REPLY_TIMEOUT_MS);
  }

  #probe() {
    if (!this.#webSocket) this.#connect();
    // A ping that fails has already dropped the connection.
    else this.request({ type: "ping" }).catch(() => {});
  }
}
