/** What the browser remembers. Where storage is blocked or full, that lasts as long as the page. */

class JsonStorage {
  /** @type {Map<string, unknown>} */
  #unsaved = new Map();
  #storage;

  /** @param {() => Storage} storage Merely naming a blocked storage throws. */
  constructor(storage) {
    this.#storage = storage;
  }

  /** @template T @param {string} key @param {T} fallback @returns {T} */
  get(key, fallback) {
    if (this.#unsaved.has(key)) return /** @type {T} */ (this.#unsaved.get(key)) ?? fallback;
    try {
      return JSON.parse(this.#storage().getItem(`playhall.${key}`) ?? "null") ?? fallback;
    } catch {
      return fallback;
    }
  }

  /** @param {string} prefix @returns {string[]} The keys that begin with it. */
  keys(prefix) {
    const keys = [...this.#unsaved.keys()];
    try {
      const ours = Object.keys(this.#storage()).filter((key) => key.startsWith("playhall."));
      keys.push(...ours.map((key) => key.slice("playhall.".length)));
    } catch {
      // A blocked storage holds nothing.
    }
    return keys.filter((key) => key.startsWith(prefix));
  }

  /** @param {string} key @param {unknown} value */
  set(key, value) {
    try {
      if (value === null) this.#storage().removeItem(`playhall.${key}`);
      else this.#storage().setItem(`playhall.${key}`, JSON.stringify(value));
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, value);
    }
  }

  /** Like `set`, but it changes nothing unless it can last. @param {string} key @param {unknown} value */
  setForGood(key, value) {
    this.set(key, value);
    return !this.#unsaved.delete(key);
  }
}

export const inBrowser = new JsonStorage(() => localStorage);
export const inTab = new JsonStorage(() => sessionStorage);
