/** Rows of tiles, with a phrase's spaces and signs between them. */

/** @import { RowInput } from "./input.js" */
/** @import { Board, Colour, Prompt, Row } from "./protocol.js" */
import { t } from "../../base/text/language.js";
import { range } from "../../base/ui/controls.js";
import { h, untranslated } from "../../base/ui/dom.js";
import { direction, tiles } from "../words/letters.js";

/** A space or a sign is this wide, in tiles. */
const SIGN_WIDTH = 0.5;

/** A guess as a screen reader says it. @param {Row} row */
export function spoken({ word, colours }) {
  const letters = tiles(word).map((letter, at) => `${letter} ${t(`words.row.${colours[at]}`)}`);
  return `${word}: ${letters.join(", ")}`;
}

/** Small tiles. @param {Colour[]} colours @param {string} [word] */
export function strip(colours, word = "") {
  const letters = tiles(word);
  return h(
    "span.sprint-strip",
    { ...untranslated, "aria-hidden": true, vars: { length: colours.length } },
    colours.map((colour, at) => h("i", { "data-colour": colour }, letters[at])),
  );
}

/** The letters that have been green, by their places. @param {Row[]} rows */
function greensIn(rows) {
  /** @type {string[]} */
  const greens = [];
  for (const { word, colours } of rows) {
    for (const [at, letter] of tiles(word).entries())
      if (colours[at] === "green") greens[at] = letter;
  }
  return greens;
}

/** @param {Board} board @param {Prompt} prompt @param {RowInput} input */
export function ownRows({ guesses, rows = [] }, prompt, input) {
  const { pattern, length, earlier = [] } = prompt;
  const greens = greensIn([...earlier, ...rows]);
  const rowView = (/** @type {number} */ number) => {
    const [row, current] = [rows[number], number === rows.length];
    const letters = row ? tiles(row.word) : current ? input.typed : [];
    let next = 0;
    const cells = pattern.map((sign) => {
      if (sign) return h("span", sign);
      const at = next++;
      const [letter, hint] = [letters[at], current ? greens[at] : null];
      return h(
        "i",
        { "data-colour": row?.colours[at], "data-letter": letter, "data-hint": hint },
        letter,
      );
    });
    const content = row ? spoken(row) : letters.join(" ") || t("words.row.empty");
    return h(
      "div",
      {
        role: "img",
        "aria-label": t("words.row", { row: number + 1, content }),
        class: { current, sent: current && input.sending, refused: current && !!input.problem },
      },
      cells,
    );
  };
  const across = length + SIGN_WIDTH * (pattern.length - length);
  return h(
    "div.sprint-rows",
    { ...untranslated, dir: direction(prompt), vars: { across, down: guesses } },
    range(0, guesses - 1).map(rowView),
  );
}

/** As "3 + 4 letters". @param {Prompt} prompt */
export function shapeText({ pattern }) {
  const parts =
    pattern
      .map((sign) => (sign ? " " : "x"))
      .join("")
      .match(/x+/g) ?? [];
  return t("words.length", { count: parts.map((part) => part.length).join(" + ") });
}
