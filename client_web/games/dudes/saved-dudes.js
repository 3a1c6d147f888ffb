/** The Dudes that this browser remembers, each known by its name and class. */

/** @import { Choice } from "./protocol.js" */
import { armed, buildNumber, withBuild } from "./builds.js";
import { classes } from "./catalogue.js";
import { kept, lastChosen } from "./stored.js";

/** @typedef {Choice & {build?: number}} Stored A ready-made build is kept by its number. */

/** Only Dudes without written tactics are dropped to stay within this. */
const PLACES = 12;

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
    const known = this.#stored.filter((dude) => dude.class in classes);
    return known.map(({ build, ...dude }) => this.#named(dude));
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

  /** The saved Dude of that name and class, with its rules or else its build. @param {Choice} dude */
  recalled(dude) {
    const saved = this.find(dude);
    const build = this.#stored.find((other) => sameDude(dude, this.#named(other)))?.build;
    return saved && build !== undefined ? withBuild(saved, build) : saved;
  }

  /** The one that was chosen last, whether or not it has a place. @returns {Choice | undefined} */
  last() {
    const last = lastChosen.get(/** @type {Stored | null} */ (null));
    if (!last || !(last.class in classes)) return this.all()[0];
    const dude = this.#named({ class: last.class, name: last.name, look: last.look });
    return last.build === undefined ? (this.find(dude) ?? dude) : withBuild(dude, last.build);
  }

  /** Remember a choice. A ready-made build leaves the written rules as they are. @param {Choice} dude */
  keep(dude) {
    this.lookAt(dude);
    this.place(dude);
  }

  /** A class that is merely looked at is brought to the next room, but takes no place. @param {Choice} dude */
  lookAt(dude) {
    const build = buildNumber(dude);
    const bare = this.unnamed({ class: dude.class, name: dude.name, look: dude.look });
    lastChosen.set({ ...bare, build: build < 0 ? undefined : build });
  }

  /** It takes the place of none but the Dude of the same name and class. @param {Choice} dude */
  place(dude) {
    const build = buildNumber(dude);
    const { look } = dude;
    if (build >= 0 && this.written(dude)) {
      const restyled = (/** @type {Stored} */ other) =>
        sameDude(dude, this.#named(other)) ? { ...other, look } : other;
      return void kept.set(this.#stored.map(restyled));
    }
    const named = this.unnamed(dude);
    /** @type {Stored} */
    const saved = build < 0 ? named : { class: named.class, name: named.name, look, build };
    const others = this.#without(dude);
    kept.set(
      withinPlaces(saved.tactics || saved.name || look != null ? [saved, ...others] : others),
    );
  }

  /** @param {Choice} dude */
  forget(dude) {
    kept.set(this.#without(dude));
  }

  /** @returns {Stored[]} */
  get #stored() {
    return kept.get([]).map(armed);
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
