/** What the server made of a list. */

/** @import { Report } from "../protocol.js" */
import { explain } from "../../net/refusal.js";
import { hasText, t } from "../../text/language.js";
import { h } from "../../ui/dom.js";

/** @typedef {{report?: Report, refusal?: unknown}} Outcome */

/** @param {Outcome} [outcome] */
export function outcomeView({ report, refusal } = {}) {
  return h(
    "div.report",
    { role: "status" },
    refusal ? h("p.problem", explain(refusal, {}, ["words"])) : report && reportView(report),
  );
}

/** A code that is newer than this client keeps its English. @param {string} key @param {{message: string}} item */
const translated = (key, item) => (hasText(key) ? t(key, item) : item.message);

/** Nobody thinks of `word - meaning` as a table. @param {Report["notes"][0]} note */
const noteKey = ({ code, detail }) =>
  `words.note.${code === "column" && detail === "1" ? "first_column" : code}`;

/** @param {Report} report */
function reportView({ count, skipped, examples, notes }) {
  return [
    h(
      "p",
      h("b", t("words.read", { count })),
      skipped > 0 && ` ${t("words.skipped", { count: skipped })}`,
    ),
    h(
      "ul",
      examples.map((example) => {
        const why = translated(`words.reason.${example.reason}`, example);
        return h("li", t("words.example", { ...example, why }));
      }),
      notes.map((note) => h("li", translated(noteKey(note), note))),
    ),
  ];
}
