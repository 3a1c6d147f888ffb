/** What the browser remembers. Where storage is blocked or full, that lasts as long as the page. */

const PREFIX = "playhall.";

/** @typedef {{storage: () => Storage, unsaved: Map<string, unknown>}} Area Merely naming a blocked storage throws. */

/** One key, and the keys under it. */
export class Stored {
  #area;
  #key;

  /** @param {Area} area @param {string} key */
  constructor(area, key) {
    this.#area = area;
    this.#key = key;
  }

  /** @template T @param {T} fallback @returns {T} */
  get(fallback) {
    const { storage, unsaved } = this.#area;
    if (unsaved.has(this.#key)) return /** @type {T} */ (unsaved.get(this.#key)) ?? fallback;
    try {
      return JSON.parse(storage().getItem(this.#key) ?? "null") ?? fallback;
    } catch {
      return fallback;
    }
  }

  /** @param {unknown} value */
  set(value) {
    const { storage, unsaved } = this.#area;
    try {
      if (value === null) storage().removeItem(this.#key);
      else storage().setItem(this.#key, JSON.stringify(value));
      unsaved.delete(this.#key);
    } catch {
      unsaved.set(this.#key, value);
    }
  }

  /** Like `set`, but it changes nothing unless it can last. @param {unknown} value */
  setForGood(value) {
    this.set(value);
    return !this.#area.unsaved.delete(this.#key);
  }

  /** The key `KEY.NAME`. @param {string} name */
  at(name) {
    return new Stored(this.#area, `${this.#key}.${name}`);
  }

  /** The names of the keys under this one. */
  names() {
    const keys = new Set(this.#area.unsaved.keys());
    try {
      for (const key of Object.keys(this.#area.storage())) keys.add(key);
    } catch {
      // A blocked storage holds nothing.
    }
    const prefix = `${this.#key}.`;
    return [...keys].filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  }
}

/** @param {() => Storage} storage */
function keysOf(storage) {
  const area = { storage, unsaved: new Map() };
  return (/** @type {string} */ key) => new Stored(area, PREFIX + key);
}

// One module names a key, and keeps it to itself. The others ask that module.
export const inBrowser = keysOf(() => localStorage);
export const inTab = keysOf(() => sessionStorage);
