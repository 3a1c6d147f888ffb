/** The classes and effects, as the server describes them. The client names none. */

/** @import { Choice, Dudes, Effect } from "./protocol.js" */
import { fetchGame } from "../../base/net/api.js";
import { localised, t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";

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

/** For a class with no art, or one that has been uninstalled. */
const FALLBACK_ART = [
  { path: "M50 14c17 0 24 14 24 30l6 50H20l6-50c0-16 7-30 24-30z", fill: "#7b68b5" },
  { path: "M54 26c10 0 14 7 14 15s-5 12-14 12-15-4-15-12 5-15 15-15z", fill: "#2a1a3a" },
  { path: "M49 36h5v7h-5zM59 36h5v7h-5z", fill: "#ffc53d" },
];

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
  return { ...texts, cost: 0, icon: "", animation: "strike", helps_caster: false, lasts: false };
}

/** Every class's effects. @returns {[name: string, effect: Effect][]} */
export const allEffects = () =>
  Object.values(classes).flatMap((kind) => Object.entries(kind.effect_details));

/** @param {Effect} effect */
export const effectTitle = (effect) => localised(effect.title);

/** @param {Effect} effect */
export const effectIcon = (effect) => effect.icon || "✦";

/** @param {Effect} effect */
export const effectLabel = (effect) => `${effectIcon(effect)} ${effectTitle(effect)}`;

/** An effect with its cost and what it does. @param {Effect} effect */
export const effectView = (effect) => [
  h("span.effect-icon", { "aria-hidden": true }, effectIcon(effect)),
  h(
    "span",
    h("b", effectTitle(effect)),
    ` · ${t("dudes.cost", { count: effect.cost })}`,
    h("small", localised(effect.about)),
  ),
];

/** @param {string} name A class's. */
export function figure(name) {
  const art = classes[name]?.art.length ? classes[name].art : FALLBACK_ART;
  const paths = art.map(({ path, fill }) => h("path", { d: path, fill }));
  return h("svg.figure", { viewBox: "0 0 100 100", "aria-hidden": true }, paths);
}
