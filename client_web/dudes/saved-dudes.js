/** The Dudes that this browser remembers, each known by its name and class. */

/** @import { Choice } from "./protocol.js" */
import { inBrowser } from "../ui/storage.js";
import { classes } from "./catalogue.js";

const DUDES_KEPT = 12;

/** @param {Choice} one @param {Choice} other */
const same = (one, other) => one.name === other.name && one.class === other.class;

export class SavedDudes {
  #ownName;

  /** @param {() => string} ownName A Dude with no name of its own goes by its player's present one. */
  constructor(ownName) {
    this.#ownName = ownName;
  }

  /** The latest first. */
  all() {
    return inBrowser
      .get("dudes", /** @type {Choice[]} */ ([]))
      .filter((dude) => dude.class in classes)
      .map((dude) => ({ ...dude, name: dude.name || this.#ownName() }));
  }

  /** @param {Choice} dude */
  find(dude) {
    return this.all().find((other) => same(dude, other));
  }

  /** @param {Choice} dude */
  allBut(dude) {
    return this.all().filter((other) => !same(dude, other));
  }

  /** @param {Choice} dude */
  keep(dude) {
    this.#save([dude, ...this.allBut(dude)].slice(0, DUDES_KEPT));
  }

  /** @param {Choice} dude */
  forget(dude) {
    this.#save(this.allBut(dude));
  }

  /** @param {Choice[]} dudes */
  #save(dudes) {
    const stored = dudes.map((dude) =>
      dude.name === this.#ownName() ? { ...dude, name: "" } : dude,
    );
    inBrowser.set("dudes", stored);
  }
}
