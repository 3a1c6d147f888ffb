/** What a finished round shows beyond its lanes: the words, a best score and a challenge. */

/** @import { Scene } from "../../room/scene.js" */
/** @import { Mark, Sprint } from "./protocol.js" */
/** @import { Terms } from "./records.js" */
import { t } from "../../base/text/language.js";
import { button } from "../../base/ui/controls.js";
import { h, untranslated } from "../../base/ui/dom.js";
import { icon } from "../../base/ui/icons.js";
import { share } from "../../base/ui/share.js";
import { challengeLink } from "./challenge-link.js";

/** @type {Partial<Record<Mark, "check" | "close">>} */
const ICONS = { solved: "check", recovered: "check", missed: "close" };

/** @param {Scene<Sprint>} scene */
export function wordsView({ board: { words = [], marks = {} }, competitor }) {
  const own = marks[competitor ?? ""] ?? [];
  const credits = new Set(words.flatMap(({ credit }) => credit ?? []));
  const wordView = (/** @type {(typeof words)[number]} */ word, /** @type {number} */ at) => {
    const [mark, picture] = [own[at], ICONS[own[at]]];
    return h(
      "li",
      { "data-mark": mark },
      own.length > 0 && h("span.mark", picture && icon(picture, t(`sprint.mark.${mark}`))),
      h("p", h("b", untranslated, word.answer), " ", h("bdi", word.meaning)),
    );
  };
  return h(
    "section.card.sprint-words",
    h("h2", t("sprint.all_words")),
    h("ol", words.map(wordView)),
    credits.size > 0 && h("small.quiet", [...credits].join(" · ")),
  );
}

/** @param {string} name @param {number} count @param {number} most */
const resultView = (name, count, most) =>
  h("li", { class: { leading: count === most } }, h("b", count), h("bdi", name));

/** @param {Scene<Sprint>} scene @param {number} count @param {{name: string, solved: number}} rival */
export function bothResults(scene, count, { name, solved }) {
  const most = Math.max(count, solved);
  return h(
    "ul.sprint-duel",
    { "aria-label": t("sprint.challenge") },
    resultView(scene.me?.name ?? "", count, most),
    resultView(name, solved, most),
  );
}

/** @param {Scene<Sprint>} scene @param {number} solved @param {Terms} terms */
export function challengeButton({ board: { challenge }, me }, solved, terms) {
  if (!challenge || !me) return null;
  const link = challengeLink({ ...terms, challenge, name: me.name, solved });
  const text = `${t("sprint.challenge.dare", { count: solved })}\n${link}`;
  return button([icon("share"), t("sprint.challenge.send")], () => share(text));
}
