/** The language that a lesson's list is played in: its keyboard, its letter rules, and the coach's. */

/** @import { ListReport } from "../../../games/words/protocol.js" */
import { catalogue } from "../../../base/net/api.js";
import { language, languageName, t } from "../../../base/text/language.js";
import { menuField } from "../../../base/ui/controls.js";

const offered = () => Object.keys(catalogue.languages);

/** The language that the header over the words names, in any language. @param {ListReport["table"]} table */
function namedInHeader({ rows, column }) {
  const header = rows.findLast(({ above }) => above)?.cells[column - 1] ?? "";
  const words = header.toLowerCase().split(/\P{L}+/u);
  const names = offered().map((code) => new Intl.DisplayNames(code, { type: "language" }));
  const named = offered().filter((code) =>
    names.some((name) => words.includes(name.of(code)?.toLowerCase() ?? code)),
  );
  return named.length === 1 ? named[0] : undefined;
}

/** @param {ListReport} report @param {string} [chosen] By the teacher. */
export function listLanguage({ table, languages }, chosen) {
  if (!languages?.length) return "en";
  const likeliest = languages.includes(language()) ? language() : languages[0];
  return chosen ?? namedInHeader(table) ?? likeliest;
}

/**
 * A list in another script has no menu, since it is played by the rules of its script.
 * @param {ListReport} report @param {string | undefined} chosen @param {(code: string) => unknown} choose
 */
export const languageMenu = (report, chosen, choose) =>
  report.languages?.length > 0 &&
  menuField(t("settings.language"), listLanguage(report, chosen), offered(), languageName, choose);
