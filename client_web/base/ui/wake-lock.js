/** WebKit grants a lock only just after one of these. */
const GESTURES = ["click", "keydown"];

/** Keeps the screen on until it is closed. Browsers allow that only over HTTPS and on localhost. */
export class WakeLock {
  /** @type {Promise<WakeLockSentinel | null> | null} While one is held or asked for. */
  #lock = null;
  #closing = new AbortController();

  constructor() {
    const { signal } = this.#closing;
    // The browser lets go whenever the page is hidden.
    for (const type of ["visibilitychange", ...GESTURES]) {
      document.addEventListener(type, () => this.#request(), { signal, capture: true });
    }
    this.#request();
  }

  #request() {
    if (this.#lock || document.hidden || !navigator.wakeLock) return;
    const forget = () => {
      this.#lock = null;
      return null;
    };
    this.#lock = navigator.wakeLock
      .request("screen")
      .then((lock) => Object.assign(lock, { onrelease: forget }), forget);
  }

  async close() {
    this.#closing.abort();
    (await this.#lock)?.release();
  }
}
