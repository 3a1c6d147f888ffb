/** @import { Show } from "../../../room/contract.js" */
/** @import { Colour, Wordle } from "../protocol.js" */
import { duration, t } from "../../../base/text/language.js";
import { h } from "../../../base/ui/dom.js";
import { hasSolved } from "../board.js";
import { EXAMPLES, smallBoard, tileRow } from "../grids.js";

/** @type {Colour[]} */
const SOLVED = Array(5).fill("green");

/** @type {Show<Wordle>} */
export default {
  awards: {
    fastest_solve: "⚡",
    fewest_guesses: "🎯",
    words_solved: "📚",
    last_gasp: "😅",
    best_opener: "🌅",
  },

  rules: ({ colouring, grace }) => [
    [
      h(
        "div.tiles.rule-tiles",
        [..."?????"].map((sign) => h("i", sign)),
      ),
      t("wordle.rule.guess"),
    ],
    [
      h(
        "div.tiles.rule-tiles",
        tileRow({ word: t("wordle.example.guess"), colours: EXAMPLES[colouring] }),
      ),
      t("wordle.rule.colours"),
    ],
    [
      h("div.tiles.rule-tiles", h("b.medal", 1), tileRow({ colours: SOLVED })),
      grace ? t("wordle.rule.grace", { time: duration(grace) }) : t("wordle.rule.race"),
    ],
  ],

  comment(scene, message) {
    if (message.type !== "guessed") return null;
    const { board } = scene;
    const { player, row, colours } = message;
    const name = scene.nameOf(player);
    if (hasSolved([message])) {
      const first = board.solved.length === 0;
      const blanks = { name, count: row + 1 };
      return first ? [t("wordle.said.first", blanks), 3] : [t("wordle.said.solved", blanks), 1];
    }
    if (row + 1 === board.guesses) return [t("wordle.said.out", { name }), 1];
    if (row + 2 === board.guesses) return [t("wordle.said.last_try", { name }), 2];
    const missing = colours.filter((colour) => colour !== "green").length;
    return missing === 1 ? [t("wordle.said.one_to_go", { name }), 1] : null;
  },

  highlight(scene) {
    const { solved, rows, length } = scene.board;
    if (!solved.length || Object.keys(rows).length < 2) return null;
    const count = rows[solved[0]].length;
    return h(
      "section.card.winning-board",
      { vars: { length } },
      h("h3", t("wordle.solved_in", { count })),
      h("ol", smallBoard(scene, solved[0], count)),
    );
  },
};
