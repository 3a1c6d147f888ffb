/** A straw doll on a gallows. Each miss draws one more part of it. */

import { t } from "../text/language.js";
import { h } from "../ui/dom.js";
import { TRIES } from "./board.js";

/** @param {string} look @param {string} d */
const shape = (look, d) => h(`path.${look}`, { d });

const scenery = () => [
  shape("sun", "M32 20a17 17 0 100 34 17 17 0 000-34"),
  shape("cloud", "M186 92a9 9 0 012-18 13 13 0 0125-2 10 10 0 015 20z"),
  shape("wood", "M70 62l34-36 8 7-42 44z"),
  shape("wood", "M60 176V12h14v164z"),
  shape("wood", "M50 16h116l4 13H50z"),
  shape("grain", "M67 84v26M65 124v18M112 22h22M67 22v.1"),
  shape("hill", "M-200 186c120-4 200-19 320-19s200 15 320 19v90h-640z"),
  shape("grain", "M40 182l-2-6M45 181l2-6M192 182l-1-6M197 183l3-6"),
];

const FACES = {
  worried: "M142 65v2M154 65v2M143 76q5-3 10 0",
  lost: "M139 63l5 5m0-5l-5 5M152 63l5 5m0-5l-5 5M143 76h10",
  saved: "M139 67q3-5 6 0M151 67q3-5 6 0M141 73q7 8 14 0",
};

/** In the order of the misses. @param {keyof typeof FACES} mood */
const parts = (mood) => [
  [
    shape("straw", "M134 58l-7-7 9 1-1-9 8 6 5-8 4 8 9-6-2 9 10-1-8 8z"),
    shape("sack", "M148 51a17 17 0 100 34 17 17 0 000-34"),
    shape("face", FACES[mood]),
  ],
  [shape("shirt", "M137 86h22l4 38h-30z"), shape("face", "M148 97v.1M148 106v.1M148 115v.1")],
  [shape("straw", "M117 107l-7 8 7-1 1 7 6-8z"), shape("shirt", "M137 86l-21 20 8 8 12-12z")],
  [shape("straw", "M179 107l7 8-7-1-1 7-6-8z"), shape("shirt", "M159 86l21 20-8 8-12-12z")],
  [
    shape("straw", "M132 150l-3 9 7-3 4 5 3-10zM164 150l3 9-7-3-4 5-3-10z"),
    shape("trousers", "M133 124h30l2 27h-13l-4-15-4 15h-13z"),
  ],
];

/** @param {number} tries @param {boolean} saved Whether the word was found. */
export function gallowsView(tries, saved) {
  const mood = saved ? "saved" : tries ? "worried" : "lost";
  const doll = parts(mood).map((part, index) =>
    h("g.part", { class: { drawn: saved || index < TRIES - tries } }, part),
  );
  return h(
    "svg.gallows",
    {
      viewBox: "0 0 240 196",
      role: "img",
      "aria-label": t("hangman.gallows", { count: TRIES - tries }),
      class: { [mood]: true },
    },
    scenery(),
    h("g.hanging", shape("rope", "M148 29v22"), h("g.doll", doll)),
  );
}
