/** A bear in a basket, with a balloon for each try. As they pop, it sinks on to a haystack. */

/** @import { Mood } from "./scenery.js" */
import { t } from "../text/language.js";
import { range } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { hill, picture, shape, sky } from "./scenery.js";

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

const FACES = {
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
  shape("face", `${FACES[mood]}M104 109h2`),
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

/** @param {number} tries Those that are left. @param {number} all @param {Mood} mood */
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
