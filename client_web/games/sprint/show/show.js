/** @import { Show } from "../../../room/contract.js" */
/** @import { Sprint } from "../protocol.js" */
import { duration, t } from "../../../base/text/language.js";
import { h, untranslated } from "../../../base/ui/dom.js";
import { icon } from "../../../base/ui/icons.js";
import { strip } from "../rows.js";

const WORDS_SHOWN = 12;

/** @type {Show<Sprint>} */
export default {
  awards: {
    sprint_words: "🏃",
    sprint_quickest: "⏱️",
    sprint_at_once: "💡",
    sprint_streak: "🔥",
  },

  rules: ({ seconds }) => [
    [
      h(
        "div.sprint-rule",
        [5, 3, 4].map((count) => h("span.rule-lane", { vars: { count } })),
      ),
      seconds ? t("sprint.rule.clock", { time: duration(seconds) }) : t("sprint.rule.race"),
    ],
    [
      h("div.sprint-rule", strip(["grey", "green", "orange", "grey", "green"])),
      t("sprint.rule.colours"),
    ],
    [h("div.sprint-rule", icon("next")), t("sprint.rule.pass")],
  ],

  comment(scene, message) {
    if (message.type !== "moved_on" || !message.solved) return null;
    const { [message.player]: count, ...others } = scene.board.solved;
    const blanks = { name: scene.nameOf(message.player), count };
    const best = Math.max(0, ...Object.values(others));
    if (count === scene.board.total) return [t("sprint.said.cleared", blanks), 3];
    if (count === best + 1) return [t("sprint.said.lead", blanks), 3];
    if (count === best) return [t("sprint.said.level", blanks), 2];
    return [t("sprint.said.solved", blanks), 1];
  },

  highlight({ board: { words = [] } }) {
    const shown = words.slice(0, WORDS_SHOWN);
    return h(
      "section.card.sprint-answers",
      h("h3", t("sprint.all_words")),
      h(
        "ol",
        { ...untranslated, class: { many: shown.length > WORDS_SHOWN / 2 } },
        shown.map(({ answer }) => h("li", answer)),
      ),
      words.length > shown.length &&
        h("small", t("sprint.more", { count: words.length - shown.length })),
    );
  },
};
