/** The picture: a player's path beside the bot's, each a funnel of the words that still fitted. */

/** @import { Analysis, Step } from "./protocol.js" */
import { t } from "../../../base/text/language.js";
import { h } from "../../../base/ui/dom.js";
import { icon } from "../../../base/ui/icons.js";
import { hasSolved } from "../board.js";
import { spoken, tileRow } from "../grids.js";
import { figure } from "./notes.js";

/** Past this length, two words do not fit side by side on a phone. */
const LONG_WORD = 9;

/** @param {Analysis} answer @param {string} name The player's. */
export function funnelsView({ analysis, bot }, name) {
  const [{ before, colours }] = analysis;
  const { length } = colours;
  return h(
    "figure.funnels",
    { vars: { length }, class: { long: length > LONG_WORD } },
    funnel(h("bdi", name), before, analysis),
    !!bot?.length && funnel([icon("bot"), t("coach.bot")], before, bot),
    h("figcaption", t("coach.picture")),
  );
}

/** @param {import("../../../base/ui/dom.js").Child} title @param {number} all @param {Step[]} steps */
function funnel(title, all, steps) {
  const stepView = (/** @type {Step} */ step) =>
    h(
      "li",
      h("div.tiles", { role: "img", dir: "auto", "aria-label": spoken(step) }, tileRow(step)),
      hasSolved([step])
        ? h("p.funnel-end", icon("check"), t("coach.solved", { count: steps.length }))
        : bar(step.after, all),
    );
  return h("div.funnel", h("h3", title), bar(all, all), h("ol", steps.map(stepView)));
}

/** Halving the words is always worth the same, so the scale is logarithmic. @param {number} count @param {number} all */
function bar(count, all) {
  const share = all > 1 ? Math.log(Math.max(count, 1)) / Math.log(all) : 0;
  const unit = h("span.unseen", ` ${t("coach.words", { count })}`);
  return h("p.funnel-bar", { vars: { share } }, figure(count), unit);
}
