/** The teacher's view of the term: who has not practised, the hardest words, and pupils by words. */

/** @import { RoomConnection } from "../../../base/net/connection.js" */
/** @import { RoomSession } from "../../../room/session.js" */
/** @import { ClassList, Pupil, Tally } from "../protocol.js" */
import { DAY_MS, ownZone } from "../../../base/text/dates.js";
import { listed, locale, t } from "../../../base/text/language.js";
import { button, menuField, primaryButton } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { downloadWorkbook } from "../../../base/ui/download.js";
import { icon } from "../../../base/ui/icons.js";
import { openSheet, redraw } from "../../../base/ui/screen.js";
import { byName } from "./pupils.js";

const WEEK_MS = 7 * DAY_MS;
const HARDEST_SHOWN = 10;
const COLUMNS_SHOWN = 100;
const OWN_LABELS = [
  ...["grid", "words", "practised", "known", "share", "missed_by"],
  ...["lesson_right", "lesson_wrong", "practice_right", "practice_wrong"],
];

/** @typedef {Pupil & {results: Record<string, Tally>}} Row */
/** @typedef {{name: string, words: string[]}} Column */

/** @param {Row[]} rows @param {string[]} words @returns {Tally} */
function sum(rows, words) {
  const total = { right: 0, wrong: 0 };
  for (const { results } of rows) {
    for (const word of words) {
      total.right += results[word]?.right ?? 0;
      total.wrong += results[word]?.wrong ?? 0;
    }
  }
  return total;
}

/** What nobody has tried counts as easier than anything. @param {Tally} tally */
const share = ({ right, wrong }) => (right + wrong ? right / (right + wrong) : 2);

/** @param {Row[]} rows @param {string[]} words */
const hardestFirst = (rows, words) =>
  words
    .map((word) => ({ word, ...sum(rows, [word]) }))
    .sort((one, other) => share(one) - share(other) || other.wrong - one.wrong);

/** @param {RoomSession} session @param {ClassList[]} lists */
export function openProgress(session, lists) {
  /** @type {ProgressSheet | null} */
  let sheet = null;
  const reveal = async () => {
    const reply = await session.connection.ask({ type: "report", part: "progress" });
    const { progress = {}, pupils = {} } = reply ?? {};
    const rows = Object.entries(progress).map(([id, results]) => ({ ...pupils[id], results }));
    if (reply) sheet = new ProgressSheet(session.connection, byName(rows), lists);
    redraw();
  };
  const warning = () => [
    h("p.warning", icon("eye"), t("class.progress.warning")),
    primaryButton(t("class.progress.show"), reveal),
  ];
  openSheet("class.progress", () => (sheet ? sheet.view() : warning()));
}

class ProgressSheet {
  /** @type {Column | null} The list whose words are the columns. Without one, the lists are. */
  #chosen = null;
  #busy = false;
  #connection;
  #rows;
  #lists;
  #hardest;
  /** Worked out when the choice changes, not whenever the page is drawn. */
  #table;

  /** @param {RoomConnection} connection @param {Row[]} rows @param {ClassList[]} lists */
  constructor(connection, rows, lists) {
    this.#connection = connection;
    this.#rows = rows;
    this.#lists = lists.map(({ name, words }) => ({ name, words: words.map(({ word }) => word) }));
    this.#lists.reverse();
    const tried = [...new Set(rows.flatMap(({ results }) => Object.keys(results)))];
    const inLists = new Set(this.#lists.flatMap(({ words }) => words));
    const others = tried.filter((word) => !inLists.has(word));
    if (others.length) this.#lists.push({ name: t("class.progress.other"), words: others });
    const missed = hardestFirst(rows, tried).filter(({ wrong }) => wrong);
    this.#hardest = missed.slice(0, HARDEST_SHOWN);
    this.#table = this.#tableView();
  }

  view() {
    const rows = this.#rows;
    if (!rows.length) return h("p", t("class.progress.empty"));
    const since = this.#connection.now() - WEEK_MS;
    const idle = rows.filter(({ left, practised }) => !left && (practised ?? 0) < since);
    const choose = (/** @type {number} */ place) => {
      this.#chosen = this.#lists[place] ?? null;
      this.#table = this.#tableView();
    };
    return h(
      "div.host-report.progress",
      { tabindex: -1, mounted: (/** @type {HTMLElement} */ part) => part.focus() },
      h("h3", t("class.progress.idle")),
      h(
        "p",
        idle.length ? h("bdi", listed(idle.map(({ name }) => name))) : t("class.progress.all"),
      ),
      this.#hardest.length > 0 && [
        h("h3", t("class.progress.hardest")),
        h(
          "ol.chips",
          this.#hardest.map((it) =>
            h("li", h("bdi", it.word), ` ${it.right}/${it.right + it.wrong}`),
          ),
        ),
      ],
      menuField(
        t("class.progress.columns"),
        this.#chosen ? this.#lists.indexOf(this.#chosen) : -1,
        [-1, ...this.#lists.keys()],
        (place) => this.#lists[place]?.name ?? t("class.progress.lists"),
        choose,
      ),
      this.#table(),
      h("small", t("class.progress.legend")),
      (this.#chosen?.words.length ?? 0) > COLUMNS_SHOWN &&
        h("small", t("class.progress.more", { count: COLUMNS_SHOWN })),
      button([icon("down"), t("host.report.download")], () => this.#download(), {
        "aria-busy": this.#busy,
      }),
    );
  }

  #tableView() {
    const rows = this.#rows;
    const words = this.#chosen && hardestFirst(rows, this.#chosen.words).slice(0, COLUMNS_SHOWN);
    const columns = words?.map(({ word }) => ({ name: word, words: [word] })) ?? this.#lists;
    const cells = rows.map((row) => columns.map((column) => sum([row], column.words)));
    const totals = columns.map((column) => sum(rows, column.words));
    const headings = [t("class.pupil"), t("class.sheet.practised"), t("class.sheet.known")];
    return () =>
      h(
        "div.report-table",
        { tabindex: 0, role: "group", "aria-label": t("class.sheet.grid") },
        h(
          "table",
          h(
            "thead",
            h(
              "tr",
              [...headings, ...columns.map(({ name }) => h("bdi", name))].map((heading) =>
                h("th", { scope: "col" }, heading),
              ),
            ),
          ),
          h(
            "tbody",
            rows.map((row, at) => h("tr", pupilCells(row), cells[at].map(tallyCell))),
          ),
          h(
            "tfoot",
            h(
              "tr",
              h("th", { scope: "row" }, t("host.report.total")),
              h("td", { colspan: 2 }),
              totals.map(tallyCell),
            ),
          ),
        ),
      );
  }

  async #download() {
    if (this.#busy) return;
    this.#busy = true;
    const workbook = Object.fromEntries([
      ...OWN_LABELS.map((name) => [name, t(`class.sheet.${name}`)]),
      ...["word", "meaning", "results"].map((name) => [name, t(`host.workbook.${name}`)]),
      ...["pupils", "lists"].map((name) => [name, t(`class.${name}`)]),
      ["player", t("class.pupil")],
    ]);
    const zone = ownZone();
    const reply = await this.#connection.ask({ type: "report", part: "progress", zone, workbook });
    if (reply?.workbook) downloadWorkbook(reply.workbook, "-progress");
    this.#busy = false;
    redraw();
  }
}

/** @param {Row} row */
function pupilCells({ name, left, practised, known }) {
  const day =
    practised &&
    new Date(practised).toLocaleDateString(locale(), { day: "numeric", month: "short" });
  return [
    h("th", { scope: "row" }, h("bdi", name), left && h("small", t("class.pupil.left"))),
    h("td", day || t("class.progress.never")),
    h("td", known),
  ];
}

/** @param {Tally} tally */
function tallyCell(tally) {
  const tries = tally.right + tally.wrong;
  if (!tries) return h("td", "–");
  return h(
    "td",
    { "data-outcome": share(tally) <= 0.5 ? "missed" : null },
    `${tally.right}/${tries}`,
  );
}
