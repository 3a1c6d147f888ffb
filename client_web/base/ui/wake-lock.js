/** Keeps the screen on until it is closed. Browsers allow that only over HTTPS and on localhost. */
export class WakeLock {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  #lock;

  constructor() {
    this.#request();
    // The browser lets go whenever the page is hidden.
    document.addEventListener("visibilitychange", this.#request);
  }

  #request = () => {
    if (!document.hidden) this.#lock = navigator.wakeLock?.request("screen").catch(() => null);
  };

  async close() {
    document.removeEventListener("visibilitychange", this.#request);
    (await this.#lock)?.release();
  }
}
