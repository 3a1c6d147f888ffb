/** The Dudes that this browser remembers, each known by its name and class. */

/** @import { Choice } from "./protocol.js" */
import { inBrowser } from "../../base/storage.js";
import { buildNumber, withBuild } from "./builds.js";
import { classes } from "./catalogue.js";

/** Only Dudes without written tactics are dropped to stay within this. */
const PLACES = 12;
const kept = inBrowser("dudes");
const lastChosen = inBrowser("dude");

/** @param {Choice} one @param {Choice} other */
export const sameDude = (one, other) => one.name === other.name && one.class === other.class;

export class SavedDudes {
  #ownName;

  /** @param {() => string} ownName A Dude with no name of its own goes by its player's present one. */
  constructor(ownName) {
    this.#ownName = ownName;
  }

  /** The latest first. Those of a class that the server lacks stay stored until it is back. */
  all() {
    return this.#stored.filter((dude) => dude.class in classes).map((dude) => this.#named(dude));
  }

  /** @param {Choice} dude */
  find(dude) {
    return this.all().find((other) => sameDude(dude, other));
  }

  /** The same Dude with the rules that were written for it, if any were. @param {Choice} dude */
  written(dude) {
    const saved = this.find(dude);
    return saved?.tactics ? saved : undefined;
  }

  /** The one that was chosen last, whether or not it has a place. @returns {Choice | undefined} */
  last() {
    const last = lastChosen.get(/** @type {Choice & {build?: number} | null} */ (null));
    if (!last || !(last.class in classes)) return this.all()[0];
    const dude = this.#named({ class: last.class, name: last.name });
    return last.build === undefined ? (this.find(dude) ?? dude) : withBuild(dude, last.build);
  }

  /** Remember a choice. A ready-made build leaves the written rules as they are. @param {Choice} dude */
  keep(dude) {
    const build = buildNumber(dude);
    const bare = { class: dude.class, name: dude.name };
    lastChosen.set({ ...this.unnamed(bare), build: build < 0 ? undefined : build });
    if (build < 0) this.#place(dude);
    else if (!this.find(dude)) this.#place(bare);
  }

  /** A class that is merely looked at takes no place. @param {Choice} dude */
  #place(dude) {
    const saved = this.unnamed(dude);
    const others = this.#without(dude).filter(
      ({ name, tactics }) => tactics || name !== saved.name,
    );
    const newName = saved.name && others.every(({ name }) => name !== saved.name);
    kept.set(withinPlaces(dude.tactics || newName ? [saved, ...others] : others));
  }

  /** @param {Choice} dude */
  forget(dude) {
    kept.set(this.#without(dude));
  }

  /** @returns {Choice[]} */
  get #stored() {
    return kept.get([]);
  }

  /** @param {Choice} dude */
  #named(dude) {
    return { ...dude, name: dude.name || this.#ownName() };
  }

  /** Without its name, if that is only its player's. @param {Choice} dude */
  unnamed(dude) {
    return { ...dude, name: dude.name === this.#ownName() ? "" : dude.name };
  }

  /** One at most goes, though a player who takes a Dude's name has two alike. @param {Choice} dude */
  #without(dude) {
    const stored = this.#stored;
    const place = stored.findIndex((other) => sameDude(dude, this.#named(other)));
    return stored.filter((_, index) => index !== place);
  }
}

/** @param {Choice[]} dudes */
function withinPlaces(dudes) {
  let free = PLACES - dudes.filter(({ tactics }) => tactics).length;
  return dudes.filter(({ tactics }) => tactics || free-- > 0);
}
