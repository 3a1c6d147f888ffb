/** @import { Remark, Show } from "../../../room/contract.js" */
/** @import { Scene } from "../../../room/scene.js" */
/** @import { Colour, Wordle } from "../protocol.js" */
import { duration, t } from "../../../base/text/language.js";
import { h } from "../../../base/ui/dom.js";
import { hasSolved } from "../board.js";
import { fieldOf, sum } from "../crowd.js";
import { EXAMPLES, smallBoard, tileRow } from "../grids.js";

/** @type {Colour[]} */
const SOLVED = Array(5).fill("green");

/** @param {Scene<Wordle>} scene @returns {Remark | null} */
function onCrowd(scene) {
  const counts = scene.state.crowd?.round;
  if (!counts?.first.length) return null;
  const share = sum(counts.solved) / fieldOf(counts);
  if (share > 1 / 2) return [t("wordle.said.half"), 2];
  return [t("wordle.first", { name: scene.nameOf(counts.first[0]) }), 3];
}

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
    if (message.type === "crowd") return scene.playing ? onCrowd(scene) : null;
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
