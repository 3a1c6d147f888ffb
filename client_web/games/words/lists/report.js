/** What the server made of a list: how many words, its doubts, the table, and every entry. */

/** @import { ListReport, WordKind } from "../protocol.js" */
/** @import { Outcome } from "./outcome.js" */
/** @import { Correct } from "./table.js" */
import { explain, Refusal } from "../../../base/net/refusal.js";
import { hasText, t } from "../../../base/text/language.js";
import { switchField } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { tableView } from "./table.js";

/** @typedef {{game: string, length?: number | null}} Rules */

const GAMES_WITH_PHRASES = ["hangman"];
const SEEN_IN_THE_TABLE = ["column", "separated", "sheet"];
const DOUBTS = ["maybe_header", "maybe_column", "phrase"];

/** @param {Outcome | null} outcome @param {Rules} rules @param {Correct} correct */
export function outcomeView(outcome, rules, correct) {
  const { report, refusal } = outcome ?? {};
  return h(
    "div.list-outcome",
    h(
      "div.report",
      { role: "status" },
      refusal && h("p.problem", explain(new Refusal(refusal), {}, ["words"])),
      report && !refusal && summaryView(report, rules),
      report?.kinds.some((kind) => !deals({ game: rules.game }, kind)) &&
        h("p", t("words.dealt.phrases")),
      report && !refusal && notesView(report),
    ),
    report && [
      articlesSwitch(report, correct),
      tableView(report.table, correct),
      acceptedView(report, rules),
      skippedView(report),
    ],
  );
}

/** @param {ListReport} report @param {Correct} correct */
const articlesSwitch = ({ articles }, correct) =>
  (articles === "kept" || articles === "left_out") &&
  switchField(t("words.no_articles"), articles === "left_out", (on) => correct({ articles: !on }));

/** @param {Rules} rules @param {WordKind} kind */
const deals = ({ game, length }, kind) =>
  (kind.plain || GAMES_WITH_PHRASES.includes(game)) && (!length || length === kind.length);

/** @param {ListReport} report @param {Rules} rules */
function summaryView({ count, skipped, kinds }, rules) {
  const dealt = kinds.reduce((sum, kind) => sum + (deals(rules, kind) ? kind.count : 0), 0);
  const game = t(`${rules.game}.title`);
  return h(
    "p",
    h("b", t("words.read", { count })),
    skipped > 0 && ` ${t("words.skipped", { count: skipped })}`,
    " ",
    dealt < count
      ? h("b", t("words.dealt", { game, count: dealt }))
      : t("words.dealt.all", { game, count }),
  );
}

/** A code that is newer than this client keeps its English. @param {string} key @param {{message: string}} item */
const translated = (key, item) => (hasText(key) ? t(key, item) : item.message);

/** @param {ListReport} report */
function notesView({ notes }) {
  const noteView = (/** @type {ListReport["notes"][0]} */ note) =>
    h(
      "li",
      { class: { doubt: DOUBTS.includes(note.code) } },
      translated(`words.note.${note.code}`, note),
    );
  return h("ul", notes.filter(({ code }) => !SEEN_IN_THE_TABLE.includes(code)).map(noteView));
}

/** @param {number} count Those that the server did not list. */
const moreView = (count) => count > 0 && h("li", t("words.more", { count }));

/** @param {ListReport} report @param {Rules} rules */
function acceptedView({ count, accepted }, rules) {
  /** @param {ListReport["accepted"][0]} entry */
  const entryView = (entry) => {
    const why = deals({ game: rules.game }, entry) ? "length" : "phrase";
    const undealt = !deals(rules, entry) && h("small", t(`words.undealt.${why}`));
    return h("li", h("b", h("bdi", entry.word)), " ", h("bdi", entry.clue), " ", undealt);
  };
  return (
    count > 0 &&
    h(
      "details.entries",
      h("summary", t("words.accepted", { count })),
      h("ul", { tabindex: 0 }, accepted.map(entryView), moreView(count - accepted.length)),
    )
  );
}

/** @param {ListReport} report */
function skippedView({ skipped, examples }) {
  const entryView = (/** @type {ListReport["examples"][0]} */ example) => {
    const why = translated(`words.reason.${example.reason}`, example);
    return h("li", t("words.example", { ...example, why }));
  };
  return (
    skipped > 0 &&
    h(
      "details.entries",
      { open: true },
      h("summary", t("words.rejected", { count: skipped })),
      h("ul", { tabindex: 0 }, examples.map(entryView), moreView(skipped - examples.length)),
    )
  );
}
