/** The classes and effects, as the server describes them. The client names none. */

/** @import { Choice, Dudes, Effect } from "./protocol.js" */
import { fetchGame } from "../../base/net/api.js";
import { localised } from "../../base/text/language.js";

/** @type {Dudes["catalogue"]["classes"]} `loadClasses` fills this. The first is the default. */
export const classes = {};

/** @type {Promise<Dudes["catalogue"]> | undefined} An invitation and its room may both be asking. */
let fetching;

export async function loadClasses() {
  fetching ??= fetchGame("dudes").catch((why) => {
    fetching = undefined;
    throw why;
  });
  const offer = await fetching;
  for (const [name, kind] of Object.entries(offer.classes)) {
    const all = kind.pool.map((each) => [each, kind.effect_details[each] ?? offer.effects[each]]);
    classes[name] = { ...kind, effect_details: Object.fromEntries(all) };
  }
}

/** @param {string} name */
const spaced = (name) => name.replaceAll("_", " ");

/** @param {string} name */
export const classTitle = (name) => (classes[name] ? localised(classes[name].title) : spaced(name));

/** @param {Choice} dude */
export const fullName = (dude) => `${dude.name} (${classTitle(dude.class)})`;

/** @param {string} kind @param {string} name */
const hasEffect = (kind, name) => Boolean(classes[kind]?.pool.includes(name));

/**
 * An effect's name belongs to its class. One that has been uninstalled gets a plain stand-in.
 * @param {string} kind @param {string} name @returns {Effect}
 */
export function effectOf(kind, name) {
  if (hasEffect(kind, name)) return classes[kind].effect_details[name];
  const texts = { title: { en: spaced(name) }, about: { en: "" } };
  const looks = { icon: "", art: [], animation: "strike" };
  return { ...texts, ...looks, cost: 0, helps_caster: false, lasts: false };
}

/** Every class's effects. @returns {[name: string, effect: Effect][]} */
export const allEffects = () =>
  Object.values(classes).flatMap((kind) => Object.entries(kind.effect_details));

/** @param {Effect} effect */
export const effectTitle = (effect) => localised(effect.title);
