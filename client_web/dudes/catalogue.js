/** The classes and effects, as the server describes them. The client names none. */

/** @import { Choice, Dudes, Text } from "./protocol.js" */
import { fetchGame } from "../net/api.js";
import { loaded } from "../net/refusal.js";
import { loadTexts, localised, t } from "../text/language.js";
import { h } from "../ui/dom.js";

/** @type {Dudes["catalogue"]} `loadClasses` fills these. The first class is the default. */
export const { classes, effects } = { classes: {}, effects: {} };

/** @type {Promise<Dudes["catalogue"]> | undefined} An invitation and its room may both be asking. */
let fetching;

export async function loadClasses() {
  fetching ??= fetchGame("dudes").catch((why) => {
    fetching = undefined;
    throw why;
  });
  const [offer] = await Promise.all([fetching, loaded(loadTexts("dudes/classes"))]);
  Object.assign(classes, offer.classes);
  Object.assign(effects, offer.effects);
}

/** For a class with no art, or one in an old replay that the server no longer has. */
const FALLBACK_ART = [
  { path: "M50 14c17 0 24 14 24 30l6 50H20l6-50c0-16 7-30 24-30z", fill: "#7b68b5" },
  { path: "M54 26c10 0 14 7 14 15s-5 12-14 12-15-4-15-12 5-15 15-15z", fill: "#2a1a3a" },
  { path: "M49 36h5v7h-5zM59 36h5v7h-5z", fill: "#ffc53d" },
];

/** @param {string} name @param {{title: Text} | undefined} entry */
const titled = (name, entry) => (entry ? localised(entry.title) : name.replaceAll("_", " "));

/** @param {string} name */
export const classTitle = (name) => titled(name, classes[name]);

/** @param {Choice} dude */
export const fullName = (dude) => `${dude.name} (${classTitle(dude.class)})`;

/** @param {string} name */
export const effectTitle = (name) =>
  name === "pass" ? t("dudes.pass") : titled(name, effects[name]);

/** @param {string} name */
export const effectIcon = (name) => effects[name]?.icon || "✦";

/** @param {string} name */
export const effectLabel = (name) => `${effectIcon(name)} ${effectTitle(name)}`;

/** An effect with its cost and what it does. @param {string} name */
export const effectView = (name) => [
  h("span.effect-icon", { "aria-hidden": true }, effectIcon(name)),
  h(
    "span",
    h("b", effectTitle(name)),
    ` · ${t("dudes.cost", { count: effects[name].cost })}`,
    h("small", localised(effects[name].about)),
  ),
];

/** @param {string} name A class's. */
export function figure(name) {
  const art = classes[name]?.art.length ? classes[name].art : FALLBACK_ART;
  const paths = art.map(({ path, fill }) => h("path", { d: path, fill }));
  return h("svg.figure", { viewBox: "0 0 100 100", "aria-hidden": true }, paths);
}
