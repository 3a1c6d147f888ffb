/** The first rows of a list as the server read them. One tap moves the words, clues or header. */

/** @import { ListReport, Layout } from "../protocol.js" */
import { t } from "../../../base/text/language.js";
import { menuField, range, switchField } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";

const EVERY_CELL = 0;
const NO_CLUES = 0;

/** @typedef {ListReport["table"]} Table */
/** @typedef {(changes: Layout) => unknown} Correct `undefined` leaves a choice to the server. */

/** @param {Table} table @param {Correct} correct */
export function tableView(table, correct) {
  const { rows, column, header, sheet, sheets } = table;
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  const columns = range(1, width).filter(
    (number) => number === column || rows.some(({ cells }) => cells[number - 1]),
  );
  const several = columns.length > 1;
  const afresh = { column: undefined, clues: undefined };
  return h(
    "div.reading",
    { class: { wide: columns.length > 2 } },
    sheets.length > 1 &&
      menuField(
        t("words.table.sheet"),
        sheet,
        range(1, sheets.length),
        (number) => sheets[number - 1],
        (number) => correct({ ...afresh, header: undefined, sheet: number }),
      ),
    h(
      "div.reading-rows",
      { tabindex: 0, role: "group", "aria-label": t("words.table") },
      h(
        "table",
        several &&
          h(
            "thead",
            h(
              "tr",
              columns.map((number) => rolesView(table, number, correct)),
            ),
          ),
        h(
          "tbody",
          rows.map((row) => rowView(table, row, columns)),
        ),
      ),
    ),
    // Line 0 has the names of JSON's fields, which are never words.
    rows[0].line > 0 &&
      (header || rows.length > 1) &&
      switchField(t("words.table.header"), header, (on) => correct({ header: on })),
    several &&
      switchField(t("words.table.every_cell"), column === EVERY_CELL, (on) =>
        correct({ ...afresh, column: on ? EVERY_CELL : columns[0] }),
      ),
  );
}

/** A column that has the other role swaps with the one that had this. @param {Table} table @param {number} number @param {Correct} correct */
function rolesView({ column, clues, rows }, number, correct) {
  const numeric = rows.every(
    ({ cells, above }) => above || !/\p{L}/u.test(cells[number - 1] ?? ""),
  );
  const asWords = { column: number, clues: (number === clues ? column : clues) || undefined };
  const asClues = {
    column: (number === column ? clues : column) || undefined,
    clues: number === clues ? NO_CLUES : number,
  };
  /** @param {"words" | "clues"} role @param {boolean} pressed @param {Layout} changes */
  const choice = (role, pressed, changes) => {
    const label = t(`words.table.${role}.in`, { number });
    const props = { type: "button", "aria-pressed": pressed, "aria-label": label };
    return h(
      `button.${role}`,
      { ...props, onclick: () => correct(changes) },
      t(`words.table.${role}`),
    );
  };
  return h(
    "th",
    { scope: "col", key: number, class: { numeric } },
    choice("words", column === number || column === EVERY_CELL, asWords),
    choice("clues", clues === number, asClues),
  );
}

/** @param {Table} table @param {Table["rows"][0]} row @param {number[]} columns */
function rowView({ column, clues }, { cells, above, unsure }, columns) {
  const [title, ...others] = cells.filter(Boolean);
  if (above && !others.length) {
    return h("tr", { class: { above } }, h("td", { colspan: columns.length }, h("s", title)));
  }
  const cellView = (/** @type {number} */ number) => {
    const roles = { words: column === number || column === EVERY_CELL, clues: clues === number };
    const mark = { role: "img", "aria-label": t("words.table.unsure") };
    return h(
      "td",
      { class: above ? {} : roles },
      unsure && number === columns[0] && h("span.unsure", mark, "?"),
      h(above ? "s" : "bdi", cells[number - 1]),
    );
  };
  return h("tr", { class: { above } }, columns.map(cellView));
}
