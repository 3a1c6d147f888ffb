/** Pictures of Dudes and of effects. The catalogue has their art, and these stand in where it has none. */

/** @import { Effect, Shape } from "./protocol.js" */
/** @import { Looker } from "./look.js" */
import { h } from "../../base/ui/dom.js";
import { classes } from "./catalogue.js";
import { coloursOf, dressed, lookOf } from "./look.js";

const OUTLINE = "#2a1a3a";

/** For a class with no art, or one that has been uninstalled. */
const PLAIN_DUDE = [
  { path: "M50 14c17 0 24 14 24 30l6 50H20l6-50c0-16 7-30 24-30z", fill: "#7b68b5" },
  { path: "M54 26c10 0 14 7 14 15s-5 12-14 12-15-4-15-12 5-15 15-15z", fill: "#1d1626" },
  { path: "M49 36h5v7h-5zM59 36h5v7h-5z", fill: "#ffc53d" },
];

/** @type {Record<string, string>} By an effect's `animation`. */
export const PLAIN_EFFECTS = {
  strike:
    "M50 2l9 27 25-13-12 25 26 9-26 9 12 25-25-13-9 27-9-27-25 13 12-25-26-9 26-9-12-25 25 13z",
  slash: "M78 4C100 56 62 100 6 90 50 80 80 50 78 4z",
  smash: "M34 4h32v40h26L50 96 8 44h26z",
  throw: "M2 30l52-8a30 30 0 1 1 0 58L2 72l20-10-16-11 16-11z",
  shatter: "M46 44 20 6 6 40zM56 42 94 30 62 4zM58 54l12 40 26-32zM44 56 8 62l32 34z",
  spread: "M26 80a22 22 0 0 1-4-43 28 28 0 0 1 54-2 23 23 0 0 1 0 45z",
  spin: "M50 50C30 30 40 8 62 2 56 20 70 36 50 50 70 30 92 40 98 62 80 56 64 70 50 50 70 70 60 92 38 98 44 80 30 64 50 50 30 70 8 60 2 38 20 44 36 30 50 50z",
  guard: "M50 4c14 9 26 11 40 11v33c0 24-18 41-40 49C28 89 10 72 10 48V15c14 0 26-2 40-11z",
  rise: "M4 94 18 36l16 34L50 4l16 66 16-34 14 58z",
  rain: "M26 6c22 32 14 44 0 44S4 38 26 6zM74 14c22 32 14 44 0 44s-22-12 0-44zM48 52c22 32 14 44 0 44s-22-12 0-44z",
};

/** @param {Shape} shape @param {string} part */
export const isPart = (shape, part) => Boolean(shape.parts?.includes(part));

/**
 * Shapes with one outline around them all, as a sticker has. What can be seen through gets none.
 * @param {string} selector @param {Shape[]} shapes @param {number} outline Its width.
 */
export function picture(selector, shapes, outline) {
  const edges = shapes
    .filter(({ opacity }) => !opacity)
    .map(({ path, width = 0 }) => h("path", { d: path, "stroke-width": outline + Number(width) }));
  const paths = shapes.map((shape) => {
    const { path, fill, stroke, width, opacity } = shape;
    const props = { d: path, fill, stroke, "stroke-width": width, opacity };
    return h(isPart(shape, "eyes") ? "path.eyes" : "path", props);
  });
  const box = { viewBox: "0 0 100 100", "aria-hidden": true };
  return h(`svg.drawing.${selector}`, box, h("g", { fill: "none", stroke: OUTLINE }, edges), paths);
}

/** @param {string} kind @param {number} [look] Without one, it is as the class was drawn. @returns {Shape[]} */
export function shapesOf(kind, look) {
  const art = classes[kind]?.art.length ? classes[kind].art : PLAIN_DUDE;
  return look === undefined ? art : dressed(art, look);
}

/** @param {string} kind A class's name. @param {number} [look] */
export const figure = (kind, look) => picture("figure", shapesOf(kind, look), 3);

/** @param {Looker} dude */
export const portrait = (dude) => figure(dude.class, lookOf(dude));

/** @param {Effect} effect */
export function glyph({ art, animation, title }) {
  const drawn = art.filter((shape) => !isPart(shape, "worn"));
  if (drawn.length) return picture("glyph", drawn, 8);
  const { kit } = coloursOf(lookOf({ class: "", name: title.en }));
  return picture(
    "glyph",
    [{ path: PLAIN_EFFECTS[animation] ?? PLAIN_EFFECTS.strike, fill: kit }],
    8,
  );
}

/** What a Dude wears while the effect lasts. @param {Effect} effect */
export function worn(effect) {
  const shapes = effect.art.filter((shape) => isPart(shape, "worn"));
  if (shapes.length) return picture("cover", shapes, 1.8);
  return h("div.charms", glyph(effect), glyph(effect), glyph(effect));
}
