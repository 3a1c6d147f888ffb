/** The die against the number that it must reach, as the arena, the help and a game night's rules show it. */

/** @import { Roll } from "./protocol.js" */
import { t } from "../../base/text/language.js";
import { range } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";

const FACES = 20;
const TUMBLES = 6;

/** @param {boolean} hit @param {boolean} onItself */
const outcomeText = (hit, onItself) => t(`dudes.${onItself ? "self_" : ""}${hit ? "hit" : "miss"}`);

/** A track of the die's faces, on which those that hit are lit. @param {Roll} roll */
export function rollView({ roll, accuracy, armor, hit }, onItself = false) {
  const needed = Math.max(1, armor - accuracy);
  const misses = Math.min(FACES, needed - 1);
  return h(
    "div.roll",
    { class: { hit }, vars: { at: (roll - 0.5) / FACES, edge: misses / FACES } },
    h("div.die-track"),
    h("div.die-slider", dieView(roll)),
    h("p.needed", h("span", t("dudes.needs", { number: needed }))),
    h("b.outcome", outcomeText(hit, onItself)),
  );
}

/** @param {number} roll */
export function dieView(roll) {
  const passing = range(1, TUMBLES).map((tumble) => ((roll + tumble * 7) % FACES) + 1);
  const facets = "M50 10l38 64H12zM50 10 9 26.5 12 74M50 10l41 16.5L88 74M12 74l38 23 38-23";
  return h(
    "div.die",
    h(
      "svg",
      { viewBox: "0 0 100 100", "aria-hidden": true },
      h("path", { d: "M50 3l41 23.5v47L50 97 9 73.5v-47z" }),
      h("path.facets", { d: facets }),
    ),
    h("b", roll),
    h("span", { "aria-hidden": true }, h("i", passing.join("\n"))),
  );
}
