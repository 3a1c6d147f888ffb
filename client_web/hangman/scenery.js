/** What both pictures are drawn with. They are 240 wide and 196 high. */

/** @import { Child } from "../ui/dom.js" */
import { h } from "../ui/dom.js";

/** @param {string} look @param {string} d */
export const shape = (look, d) => h(`path.${look}`, { d });

export const sky = () => [
  shape("sun", "M32 20a17 17 0 100 34 17 17 0 000-34"),
  shape("cloud", "M186 92a9 9 0 012-18 13 13 0 0125-2 10 10 0 015 20z"),
];

export const hill = () => [
  shape("hill", "M-200 186c120-4 200-19 320-19s200 15 320 19v90h-640z"),
  shape("grain", "M40 182l-2-6M45 181l2-6M192 182l-1-6M197 183l3-6"),
];

/** @typedef {"worried" | "lost" | "saved"} Mood */

/** @param {string} name @param {string} label @param {Mood} mood @param {Child[]} content */
export function picture(name, label, mood, ...content) {
  const props = { viewBox: "0 0 240 196", role: "img", "aria-label": label };
  return h(`svg.picture.${name}`, { ...props, class: { [mood]: true } }, content);
}
