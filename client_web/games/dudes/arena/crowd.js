/** The stands behind the fight. Each row is one picture, so that it can jump at little cost. */

import { range } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";

const SEATS = 44;
const SEAT_WIDTH = 50;
const SHADES = 3;

/** The same crowd on every screen. @param {number} seat @param {number} row */
const chance = (seat, row) => Math.abs(Math.sin(seat * 12.9898 + row * 78.233) * 43758.5453) % 1;

/** A head on its shoulders. Some have their arms up. @param {number} seat @param {number} row */
function fan(seat, row) {
  const x = Math.round((seat + row / 2 + chance(seat, row + 3) * 0.3) * SEAT_WIDTH) - SEAT_WIDTH;
  const y = Math.round(30 + chance(seat, row + 6) * 16);
  const arms = `M${x - 12} ${y + 30}l-11-3-8-38a5 5 0 0 1 10-2zM${x + 12} ${y + 30}l9-43a5 5 0 0 1 10 2l-8 38z`;
  const body = `M${x - 14} ${y}a14 14 0 1 1 28 0 14 14 0 1 1-28 0zM${x - 22} 130V${y + 34}a22 20 0 0 1 44 0V130z`;
  return chance(seat, row + 9) < 0.3 ? body + arms : body;
}

/** For each row, a path for each shade. */
const ROWS = range(0, 2).map((row) =>
  range(0, SHADES - 1).map((shade) =>
    range(0, SEATS)
      .filter((seat) => Math.floor(chance(seat, row) * SHADES) === shade)
      .map((seat) => fan(seat, row))
      .join(""),
  ),
);

export function crowdView() {
  const box = { viewBox: `0 0 ${SEATS * SEAT_WIDTH} 130`, preserveAspectRatio: "xMidYMin slice" };
  const rows = ROWS.map((paths, row) =>
    h(
      "div",
      { vars: { row } },
      h(
        "svg",
        box,
        paths.map((d) => h("path", { d })),
      ),
    ),
  );
  return h("div.stands", { "aria-hidden": true }, rows);
}
