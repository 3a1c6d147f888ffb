/**
 * How a Dude looks: a number of four digits, one for each feature. It comes from the Dude's name
 * unless its owner has chosen one. Nothing here needs a page.
 */

/** @import { Shape } from "./protocol.js" */

/** @typedef {[hue: number, saturation: number, lightness: number]} Colour */
/** @typedef {{class: string, name: string, look?: number | null}} Looker */

/** Neighbours are the most alike. @type {Colour[]} */
const OUTFITS = [
  [356, 72, 52],
  [24, 92, 54],
  [48, 92, 52],
  [128, 46, 42],
  [178, 68, 42],
  [219, 76, 54],
  [270, 60, 56],
  [326, 80, 68],
  [40, 30, 84],
  [245, 14, 30],
];
/** @type {Colour[]} */
const SKINS = [
  [27, 84, 76],
  [24, 46, 48],
  [30, 64, 66],
  [20, 42, 35],
  [18, 80, 83],
  [26, 54, 57],
  [98, 42, 62],
  [205, 55, 72],
];
/** @type {Colour[]} */
const HAIRS = [
  [20, 70, 46],
  [228, 30, 88],
  [44, 86, 62],
  [250, 16, 26],
  [24, 42, 32],
  [330, 76, 68],
  [190, 66, 54],
];

/**
 * What a Dude has on its back, where it suits any drawing that faces right: paths, each with its
 * fill. Without one, a path has the outfit's colour.
 * @type {[path: string, fill?: string][][]}
 */
const GEAR = [
  [
    ["M28 86 12 2l3.5-.6L32 85z", "#96603a"],
    ["M13 5l6 32-28 5 7-17-13-13z"],
    ["M7 14l3 6 6 2-5 4v6l-5-4-6 1 2-6-3-5z", "#fff3d6"],
  ],
  [
    ["M38 62C28 40 12 28-8 26c-1 8 2 14 8 17-4 3 0 10 7 12-3 5 3 10 10 10 0 6 12 9 21 5z", "#fff"],
    ["M38 64C28 50 18 44 6 42c4 14 14 24 32 26z", "#cfdcf5"],
  ],
  [
    ["M36 70C22 70 10 58 8 34h1.2C11 56 22 68 36 68z", "#fff3d6"],
    ["M8 36C-10 26-9 0 8 0s18 26 0 36l3 3H5z"],
    ["M0 12c1-4 3-6 7-7 1 3-2 3-4 8z", "#fff"],
  ],
  [
    [
      "M38 62C32 44 22 30 8 22-4 32-10 46-9 62c6-7 12-6 15 4 6-6 12-4 14 6 6-4 12-4 18 0z",
      "#4a3a66",
    ],
    ["M32 62C27 48 19 37 9 29 1 36-3 44-4 53c6-2 10 0 12 5 7-2 11 0 14 6z"],
  ],
  [
    ["M34 88C8 94-6 76-4 58c1-10 6-16 13-19 0 14 14 16 12 26-1 8 6 11 13 11z", "#f29b38"],
    ["M-4 58c1-10 6-16 13-19 0 7 3 11 7 15l-7-1-2 6-5-5z", "#fff3d6"],
  ],
  [
    ["M7 76h16c0 8-4 12-8 20-4-8-8-12-8-20z", "#ffc53d"],
    ["M4 76V48h22v6h12v14H26v8z", "#dde6f0"],
    ["M4 48c0-10 5-16 11-21 6 5 11 11 11 21zM4 64l-7 16 7-4zM4 70h22v6H4z"],
  ],
  [
    ["M38 62C30 30 4 20-6 34c-6 12 6 26 20 28-14 4-16 20-6 24 12 4 24-8 30-20z"],
    ["M2 40a6 6 0 1 0 12 0 6 6 0 1 0-12 0zM10 75a4 4 0 1 0 8 0 4 4 0 1 0-8 0z", "#fff3d6"],
  ],
  [
    ["M38 54C22 54 8 60-8 58c2 8 6 12 10 14-2 4-4 8-8 10 8 6 18 6 24 4l-2 8 20-6z", "#fff3d6"],
    ["M38 54C22 54 8 60-8 58c4 10 14 16 22 18l-6 9 28-3z"],
  ],
  [
    ["M-4 68a21 21 0 1 1 42 0 21 21 0 1 1-42 0z", "#fff3d6"],
    ["M16 50a18 18 0 1 0 18 18A13 13 0 1 0 8 68a8 8 0 1 0 15-3 9 9 0 0 1-7 12A13 13 0 0 1 16 50z"],
  ],
  [],
];

/** Each feature's choices, in the order of the digits from the last. */
export const FEATURES = { outfit: OUTFITS, gear: GEAR, skin: SKINS, hair: HAIRS };
/** @typedef {keyof typeof FEATURES} Feature */

/** Colours within this many degrees of hue belong to one outfit. */
const SAME_HUE = 40;
const LEAST_SATURATION = 15;

/** @param {Feature} feature */
const placeOf = (feature) => 10 ** Object.keys(FEATURES).indexOf(feature);

/** @param {number} look @param {Feature} feature */
const choiceIn = (look, feature) =>
  (Math.floor(look / placeOf(feature)) % 10) % FEATURES[feature].length;

/** The look with a later choice for one feature. @param {number} look @param {Feature} feature */
export function varied(look, feature, steps = 1) {
  const place = placeOf(feature);
  const digit = (choiceIn(look, feature) + steps) % FEATURES[feature].length;
  return look + (digit - (Math.floor(look / place) % 10)) * place;
}

/** The outfit that is nearest to each team's colour. */
const TEAM_OUTFITS = [0, 5, 2, 3, 6, 1, 7, 4, 3, 5, 8, 9, 1, 4, 2, 5];

/** @template {Looker} Dude @param {Dude} dude @param {number} team */
export function inTeamColour(dude, team) {
  const look = lookOf(dude);
  return { ...dude, look: look - (look % 10) + TEAM_OUTFITS[team] };
}

/** @param {Looker} dude */
export function lookOf({ name, look }) {
  let hash = 2166136261; // FNV-1a.
  for (const letter of name) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 16777619);
  return look ?? (hash >>> 8) % 10_000;
}

/**
 * Two who would be alike in a duel are not, since one of them changes, as a visiting team does.
 * That is the second, unless only its look was chosen.
 * @param {Looker} one @param {Looker} other
 */
export function looksInDuel(one, other) {
  const looks = [lookOf(one), lookOf(other)];
  const visitor = one.look == null && other.look != null ? 0 : 1;
  const apart = Math.abs(choiceIn(looks[0], "outfit") - choiceIn(looks[1], "outfit"));
  const twins = one.class === other.class;
  if (apart <= (twins ? 1 : 0)) looks[visitor] = varied(looks[visitor], "outfit", 4);
  if (twins && choiceIn(looks[0], "gear") === choiceIn(looks[1], "gear"))
    looks[visitor] = varied(looks[visitor], "gear");
  return looks;
}

/** @param {Colour} colour */
const css = ([hue, saturation, lightness], lighter = 0) =>
  `hsl(${hue},${saturation}%,${Math.round(Math.min(97, lightness + lighter))}%)`;

/** The colour by which a Dude is known, and one for text on it. @param {number} look */
export function coloursOf(look) {
  const colour = OUTFITS[choiceIn(look, "outfit")];
  return { kit: css(colour), tint: css([colour[0], colour[1], 84]) };
}

/** @param {string} fill @returns {Colour | null} */
function read(fill) {
  const digits = fill.match(/^#([\da-f]{3}|[\da-f]{6})$/i)?.[1];
  if (!digits) return null;
  const pairs = digits.length === 3 ? [...digits].map((one) => one + one) : digits.match(/../g);
  const [r, g, b] = (pairs ?? []).map((pair) => Number.parseInt(pair, 16) / 2.55);
  const [most, least] = [Math.max(r, g, b), Math.min(r, g, b)];
  const hue = (Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI;
  return [hue, most - least, (most + least) / 2];
}

/** In a drawing that marks no outfit, that is whatever has its first real colour. @param {Shape[]} art */
function unmarkedOutfit(art) {
  const hueOf = (/** @type {Shape} */ { fill, parts = [] }) => {
    const colour = !parts.includes("skin") && !parts.includes("hair") && read(fill);
    return colour && colour[1] >= LEAST_SATURATION ? colour[0] : Number.NaN;
  };
  const first = art.map(hueOf).find(Number.isFinite) ?? Number.NaN;
  return art.filter((shape) => Math.abs(((hueOf(shape) - first + 540) % 360) - 180) < SAME_HUE);
}

/** A class's drawing in a look. Its shading is kept. @param {Shape[]} art @param {number} look @returns {Shape[]} */
export function dressed(art, look) {
  /** @type {Map<Shape, string>} */
  const fills = new Map();
  for (const part of /** @type {const} */ (["outfit", "skin", "hair"])) {
    const marked = art.filter(({ parts }) => parts?.includes(part));
    const shapes = marked.length || part !== "outfit" ? marked : unmarkedOutfit(art);
    const shades = shapes.map(({ fill }) => read(fill)?.[2] ?? 50);
    const middle = shades.reduce((sum, shade) => sum + shade, 0) / shades.length;
    const colour = FEATURES[part][choiceIn(look, part)];
    for (const [at, shape] of shapes.entries()) fills.set(shape, css(colour, shades[at] - middle));
  }
  const { kit } = coloursOf(look);
  return [
    ...GEAR[choiceIn(look, "gear")].map(([path, fill = kit]) => ({ path, fill })),
    ...art.map((shape) => ({ ...shape, fill: fills.get(shape) ?? shape.fill })),
  ];
}
