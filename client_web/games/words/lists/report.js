/** What the server made of a list: how many words, its doubts, the table, and every entry. */

/** @import { ListReport, WordKind } from "../protocol.js" */
/** @import { Outcome } from "./outcome.js" */
/** @import { Correct } from "./table.js" */
import { explain, Refusal } from "../../../base/net/refusal.js";
import { hasText, locale, t } from "../../../base/text/language.js";
import { menuField, switchField } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { tableView } from "./table.js";

/** @typedef {{game: string, length?: number | null}} Rules */

const GAMES_WITH_PHRASES = ["hangman", "sprint"];
const SEEN_IN_THE_TABLE = ["column", "separated", "sheet"];
const MOST_LANGUAGES_NAMED = 3;

/** @param {Outcome | null} outcome @param {Rules} rules @param {Correct} correct */
export function outcomeView(outcome, rules, correct) {
  const { report, refusal, unread } = outcome ?? {};
  return h(
    "div.list-outcome",
    h(
      "div.report",
      { role: "status" },
      unread && h("p.problem", t("words.own.unread", unread), " ", reason(unread.refusal)),
      refusal && h("p.problem", reason(refusal, report)),
      report && !refusal && summaryView(report, rules),
      ["phrase", "single"].map(
        (why) =>
          report?.kinds.some((kind) => whyUndealt({ game: rules.game }, kind) === why) &&
          h("p", t(`words.dealt.${why}s`)),
      ),
      report && notesView(report),
    ),
    report && [
      encodingMenu(report, correct),
      articlesSwitch(report, correct),
      tableView(report.table, correct),
      acceptedView(report, rules),
      skippedView(report),
    ],
  );
}

/** @param {NonNullable<Outcome["refusal"]>} refusal @param {ListReport} [report] */
function reason(refusal, report) {
  const { setting, cause } = refusal.details ?? {};
  if (setting === "words" && !cause && report?.articles === "kept") return t("words.drop_articles");
  return explain(new Refusal(refusal), {}, ["words"]);
}

/** @param {ListReport} report @param {Correct} correct */
function encodingMenu({ encoding }, correct) {
  if (!encoding) return null;
  const names = new Intl.DisplayNames(locale(), { type: "language" });
  const offered = new Map(encoding.choices.map(({ name, languages }) => [name, languages]));
  const describe = (/** @type {string} */ name) => {
    const languages = (offered.get(name) ?? []).map((code) => names.of(code));
    const named = languages.slice(0, MOST_LANGUAGES_NAMED).join(", ");
    return named ? `${named}${languages.length > MOST_LANGUAGES_NAMED ? "…" : ""} (${name})` : name;
  };
  return h(
    "div.encoding",
    menuField(t("words.encoding"), encoding.used, [...offered.keys()], describe, (name) =>
      correct({ encoding: offered.has(name) ? name : undefined }),
    ),
  );
}

/** @param {ListReport} report @param {Correct} correct */
const articlesSwitch = ({ articles }, correct) =>
  (articles === "kept" || articles === "left_out") &&
  switchField(t("words.no_articles"), articles === "left_out", (on) => correct({ articles: !on }));

/** @param {Rules} rules @param {WordKind} kind */
function whyUndealt({ game, length }, kind) {
  const takesAny = GAMES_WITH_PHRASES.includes(game);
  if (!takesAny && !kind.plain) return "phrase";
  if (!takesAny && kind.length === 1) return "single";
  return length && length !== kind.length ? "length" : null;
}

/** @param {ListReport} report @param {Rules} rules */
function summaryView({ count, skipped, kinds }, rules) {
  const dealt = kinds.reduce((sum, kind) => sum + (whyUndealt(rules, kind) ? 0 : kind.count), 0);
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
      { class: { doubt: note.code.startsWith("maybe_") || note.code === "phrase" } },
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
    const why = whyUndealt(rules, entry);
    const undealt = why && h("small", t(`words.undealt.${why}`));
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
