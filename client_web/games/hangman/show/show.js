/** @import { Show } from "../../../room/contract.js" */
/** @import { Hangman } from "../protocol.js" */

import { t } from "../../../base/text/language.js";
import { range } from "../../../base/ui/controls.js";
import { h, untranslated } from "../../../base/ui/dom.js";
import { nameTag } from "../../../room/players.js";
import { asPressed } from "../board.js";

const MOST_NAMED = 6;

/** @param {string} signs @param {(sign: string) => Record<string, boolean>} look */
const signsView = (signs, look) =>
  h(
    "p.rule-signs",
    [...signs].map((sign) => h("b", { ...untranslated, class: look(sign) }, sign)),
  );

/** @type {Show<Hangman>} */
export default {
  awards: { whole_words: "🔮", right_letters: "🔤", wild_guesses: "🤠" },

  rules: ({ vote, tries }) => [
    [signsView(" A  A", (sign) => ({ blank: sign === " " })), t("hangman.rule.word")],
    [
      signsView("QWERT", (sign) => ({ chosen: sign === "E" })),
      t(vote ? "hangman.rule.vote" : "hangman.rule.letter"),
    ],
    [
      h(
        "p.rule-hearts",
        range(1, tries).map((heart) => (heart < tries ? "❤️" : "🖤")),
      ),
      t("hangman.rule.tries", { count: tries }),
    ],
  ],

  comment(_scene, message) {
    if (message.type === "missed") {
      const move = asPressed(message);
      if (message.tries === 1) return [t("hangman.said.last_try"), 3];
      return [t(message.letter ? "hangman.said.missed" : "hangman.said.wrong_word", { move }), 1];
    }
    if (message.type !== "revealed" || !message.letter) return null;
    if (message.remaining === 1) return [t("hangman.said.one_to_go"), 2];
    return [t("hangman.said.found", { move: asPressed(message) }), 1];
  },

  highlight(scene) {
    const { points = {}, places } = scene.state.result ?? {};
    const { moves, setter } = scene.board;
    const found = (/** @type {string} */ id) =>
      moves.filter(({ player, hit, votes }) => player === id && hit && !votes);
    // Without votes, all get points when the word is found. The setter's are for others' misses.
    const wasRight = (/** @type {string} */ id) =>
      id !== setter && (moves.some(({ votes }) => votes) || found(id).length > 0);
    const best = Object.keys(points).filter((id) => points[id] > 0 && wasRight(id));
    best.sort((one, other) => points[other] - points[one]);
    if (!best.length) return null;
    return h(
      "section.card.best-guessers",
      h("h3", t(scene.state.settings.vote ? "hangman.best_votes" : "hangman.best_moves")),
      h(
        "ol",
        best
          .slice(0, MOST_NAMED)
          .map((id) =>
            h(
              "li",
              h("p", places && h("b.medal", places[id]), nameTag(scene, id)),
              h("small", untranslated, found(id).map(asPressed).join(" ")),
            ),
          ),
      ),
    );
  },
};
