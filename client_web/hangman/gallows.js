/** A straw doll on a gallows. Each miss draws one more part of it. */

/** @import { Mood } from "./scenery.js" */
import { t } from "../text/language.js";
import { range } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { hill, picture, shape, sky } from "./scenery.js";

const timber = () => [
  shape("wood", "M70 62l34-36 8 7-42 44z"),
  shape("wood", "M60 176V12h14v164z"),
  shape("wood", "M50 16h116l4 13H50z"),
  shape("grain", "M67 84v26M65 124v18M112 22h22M67 22v.1"),
];

const FACES = {
  worried: "M142 65v2M154 65v2M143 76q5-3 10 0",
  lost: "M139 63l5 5m0-5l-5 5M152 63l5 5m0-5l-5 5M143 76h10",
  saved: "M139 67q3-5 6 0M151 67q3-5 6 0M141 73q7 8 14 0",
};

/** In the order of the misses, and as many as a round can have tries. @param {Mood} mood */
const pieces = (mood) => [
  [shape("sack", "M148 51a17 17 0 100 34 17 17 0 000-34"), shape("face", FACES[mood])],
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

/** @param {number} tries Those that are left. @param {number} all @param {Mood} mood */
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
