/** The two pictures of the tries that are left. They are 240 wide and 196 high. */

/** @import { Child } from "../../base/ui/dom.js" */
import { t } from "../../base/text/language.js";
import { range } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";

/** @param {string} look @param {string} d */
const shape = (look, d) => h(`path.${look}`, { d });

const sky = () => [
  shape("sun", "M32 20a17 17 0 100 34 17 17 0 000-34"),
  shape("cloud", "M186 92a9 9 0 012-18 13 13 0 0125-2 10 10 0 015 20z"),
];

const hill = () => [
  shape("hill", "M-200 186c120-4 200-19 320-19s200 15 320 19v90h-640z"),
  shape("grain", "M40 182l-2-6M45 181l2-6M192 182l-1-6M197 183l3-6"),
];

/** @typedef {"worried" | "lost" | "saved"} Mood */

/** @param {string} name @param {string} label @param {Mood} mood @param {Child[]} content */
function picture(name, label, mood, ...content) {
  const props = { viewBox: "0 0 240 196", role: "img", "aria-label": label };
  return h(`svg.picture.${name}`, { ...props, class: { [mood]: true } }, content);
}

const timber = () => [
  shape("wood", "M70 62l34-36 8 7-42 44z"),
  shape("wood", "M60 176V12h14v164z"),
  shape("wood", "M50 16h116l4 13H50z"),
  shape("grain", "M67 84v26M65 124v18M112 22h22M67 22v.1"),
];

const DOLL_FACES = {
  worried: "M142 65v2M154 65v2M143 76q5-3 10 0",
  lost: "M139 63l5 5m0-5l-5 5M152 63l5 5m0-5l-5 5M143 76h10",
  saved: "M139 67q3-5 6 0M151 67q3-5 6 0M141 73q7 8 14 0",
};

/** In the order of the misses, and as many as a round can have tries. @param {Mood} mood */
const pieces = (mood) => [
  [shape("sack", "M148 51a17 17 0 100 34 17 17 0 000-34"), shape("face", DOLL_FACES[mood])],
  shape("straw", "M134 58l-7-7 9 1-1-9 8 6 5-8 4 8 9-6-2 9 10-1-8 8q-13-10-27-1z"),
  shape("shirt", "M137 86h22l4 38h-30z"),
  shape("face", "M148 97v.1M148 106v.1M148 115v.1"),
  shape("shirt", "M137 86l-21 20 8 8 12-12z"),
  shape("straw", "M117 107l-7 8 7-1 1 7 6-7z"),
  shape("sack", "M153 111h7l1 8h-8z"),
  shape("shirt", "M159 86l21 20-8 8-12-12z"),
  shape("straw", "M179 107l7 8-7-1-1 7-6-7z"),
  shape("trousers", "M133 124h30l2 27h-13l-4-15-4 15h-13z"),
  shape("straw", "M132 151l-3 8 7-3 4 5 3-10z"),
  shape("straw", "M164 151l3 8-7-3-4 5-3-10z"),
];

/**
 * A straw doll on a gallows. Each miss draws one more part of it.
 * @param {number} tries Those that are left. @param {number} all @param {Mood} mood
 */
export function gallowsView(tries, all, mood) {
  const whole = pieces(mood);
  const misses = all - tries;
  const drawnBy = (/** @type {number} */ miss) => Math.floor((miss * whole.length) / all);
  const doll = range(1, all).map((miss) =>
    h(
      "g.part",
      { class: { drawn: mood === "saved" || miss <= misses } },
      whole.slice(drawnBy(miss - 1), drawnBy(miss)),
    ),
  );
  return picture(
    "gallows",
    t("hangman.gallows", { count: misses }),
    mood,
    [sky(), timber(), hill()],
    h("g.hanging", shape("rope", "M148 29v22"), h("g.doll", doll)),
  );
}

const COLOURS = ["#e5533d", "#ffc53d", "#4a90e2", "#2fae73", "#f28ab2", "#9b6fe0"];
/** Where the strings meet, above the bear's paw. */
const KNOT = { x: 120, y: 88 };
/** Each balloon's place from the knot. The last pops first, so the bunch stays balanced. */
// biome-ignore format: a table
const PLACES = [
  [0, -44], [-22, -38], [22, -38], [-12, -64], [12, -64], [-36, -58],
  [36, -58], [-44, -32], [44, -32], [-59, -51], [59, -51], [66, -26],
];
/** How far the basket is above the hay at the start. */
const HEIGHT = 27;

const BEAR_FACES = {
  worried: "M99 103v1.5M111 103v1.5M102 113q3 2 6 0",
  lost: "M97 104q2 2 4 0M109 104q2 2 4 0M102 113q3 2 6 0",
  saved: "M97 104q2-4 4 0M109 104q2-4 4 0M101 112q4 5 8 0",
};

/** @param {Mood} mood */
const bear = (mood) => [
  shape("fur", "M113 122l4-22a4 4 0 018 1l-1 26z"),
  shape("fur", "M93 89a5.5 5.5 0 100 11 5.5 5.5 0 000-11M112 87a5.5 5.5 0 100 11 5.5 5.5 0 000-11"),
  shape("shirt", "M93 130q-1-15 12-15t16 15z"),
  shape("fur", "M105 92c-19 0-19 27 0 27s19-27 0-27"),
  shape("muzzle", "M105 106c-10 0-10 11 0 11s10-11 0-11"),
  shape("face", `${BEAR_FACES[mood]}M104 109h2`),
  shape("wood", "M88 130h40l-4 18H92z"),
  shape("grain", "M99 135l1 8M108 135v8M117 135l-1 8"),
  shape("sack", "M88 126h40a3 3 0 010 6H88a3 3 0 010-6"),
];

const haystack = () => [
  shape("straw", "M70 176q2-10 12-12l-3-6 9 3 3-6 6 6h23l6-6 2 7 9-3-3 6q11 2 13 11-38 9-77 0z"),
  shape("grain", "M89 168l-3 5M108 168v6M127 168l3 5"),
];

/** @param {number} index @param {boolean} popped */
function balloon(index, popped) {
  const [x, y] = PLACES[index];
  return h(
    "g.balloon",
    { class: { popped }, vars: { colour: COLOURS[index % COLOURS.length] } },
    h(
      "g",
      { transform: `translate(${KNOT.x + x} ${KNOT.y + y})` },
      shape("skin", "M0 14C-17 8-15-15 0-15S17 8 0 14l3 4h-6z"),
      shape("shine", "M-7-3q0-5 4-7"),
      shape("burst", "M0-9v-7M8-5l6-4M8 5l6 4M0 9v7M-8 5l-6 4M-8-5l-6-4"),
    ),
  );
}

/** @param {number} index */
function string(index) {
  const [x, y] = PLACES[index];
  return shape("string", `M${KNOT.x + x} ${KNOT.y + y + 18}Q${KNOT.x + x / 2} ${KNOT.y} 121 98`);
}

/**
 * A bear in a basket, with a balloon for each try. As they pop, it sinks on to a haystack.
 * @type {typeof gallowsView}
 */
export function balloonsView(tries, all, mood) {
  const bunch = range(0, all - 1).reverse();
  const flight = h(
    "g.flight",
    { vars: { drop: `${HEIGHT * (1 - tries / all) - 4}px` } },
    h(
      "g.drift",
      range(0, tries - 1).map(string),
      bunch.map((index) => balloon(index, index >= tries)),
      bear(mood),
    ),
  );
  const label = tries ? t("hangman.balloons", { count: tries }) : t("hangman.landed");
  return picture("balloons", label, mood, sky(), hill(), flight, haystack());
}
