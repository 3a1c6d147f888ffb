/** The report as a table of players by words. A club may have years of them, so it comes in parts. */

import { shortDate, timeOf, written } from "../../base/text/dates.js";
import { t } from "../../base/text/language.js";
import { iconButton, menu, range } from "../../base/ui/controls.js";
/** @import { Column, Part as Cell } from "./report.js" */
/** @import { Scene } from "../../room/scene.js" */
import { h, untranslated } from "../../base/ui/dom.js";
import { icon } from "../../base/ui/icons.js";
import { gameTitle, isInstalled } from "../../room/games.js";
import { hardestFirst, participants, tally } from "./report.js";

const WORDS_A_PART = 30;

/** @typedef {{label: string, rounds: Column[], summed: Column[]}} Part The totals are of `summed`. */

/** @param {Column[]} rounds @returns {Part[]} */
function byMonth(rounds) {
  const months = [...new Set(rounds.map(({ day }) => day.slice(0, 7)))].sort();
  return months.map((month) => {
    const some = rounds.filter(({ day }) => day.startsWith(month));
    const label = written(timeOf(month), { month: "long", year: "numeric" });
    return { label, rounds: some, summed: some };
  });
}

/** @param {Column[]} rounds @returns {Part[]} */
function byHardness(rounds) {
  const sorted = hardestFirst(rounds);
  return range(0, Math.ceil(sorted.length / WORDS_A_PART) - 1).map((part) => {
    const first = part * WORDS_A_PART;
    const some = sorted.slice(first, first + WORDS_A_PART);
    const label = `${first + 1}–${first + some.length} / ${sorted.length}`;
    return { label, rounds: some, summed: rounds };
  });
}

export class ReportTable {
  #dated;
  #parts;
  #shown;
  #spansDays;
  /** @type {Map<Column[], ReturnType<typeof participants>>} By the rounds that are summed. */
  #participants = new Map();
  #left;

  /** @param {Column[]} rounds At least one. @param {boolean} dated Whether each is a day's. */
  constructor(rounds, dated) {
    this.#dated = dated;
    this.#parts = dated ? byMonth(rounds) : byHardness(rounds);
    this.#shown = dated ? this.#parts.length - 1 : 0;
    this.#spansDays = rounds.some(({ day }) => day !== rounds[0].day);
    this.#left = new Set(
      rounds.flatMap(({ players }) => Object.keys(players).filter((id) => players[id].left)),
    );
  }

  /** @param {Scene} scene */
  view(scene) {
    const { rounds, summed } = this.#parts[this.#shown];
    const players = this.#participants.get(summed) ?? participants(summed);
    this.#participants.set(summed, players);
    const caption = t(this.#dated ? "host.report.days" : "host.report.table");
    const heading = (/** @type {string} */ text) => h("th", { scope: "col" }, text);
    const words = rounds.map((round) => wordHeading(round, this.#dated, this.#spansDays));
    const replays = rounds.map(replayLink);
    const hasLeft = (/** @type {string} */ id) => this.#left.has(id) || scene.hasLeft(id);
    const rows = players
      .filter(({ id }) => !hasLeft(id) || rounds.some((round) => id in round.players))
      .map((player) => playerRow(player, hasLeft(player.id), rounds));
    return [
      this.#parts.length > 1 && this.#partChoice(),
      h(
        "div.report-table",
        { key: this.#shown, tabindex: 0, role: "group", "aria-label": caption },
        h(
          "table",
          h("caption.unseen", caption),
          h("thead", h("tr", heading(t("host.player")), words, heading(t("host.report.total")))),
          h("tbody", rows),
          replays.some(Boolean) &&
            h(
              "tfoot",
              h(
                "tr",
                h("th", { scope: "row" }, t("replay")),
                replays.map((link) => h("td", link)),
                h("td"),
              ),
            ),
        ),
      ),
    ];
  }

  #partChoice() {
    const show = (/** @type {number} */ part) => {
      this.#shown = part;
    };
    const step = (/** @type {"previous" | "next"} */ way, /** @type {number} */ to) =>
      iconButton(way, t(`host.report.${way}`), () => show(to), { disabled: !this.#parts[to] });
    const labels = this.#parts.map(
      ({ label }, at) => /** @type {[number, string]} */ ([at, label]),
    );
    return h(
      "div.report-parts",
      step("previous", this.#shown - 1),
      menu(this.#shown, labels, show, { "aria-label": t("host.report.part") }),
      step("next", this.#shown + 1),
    );
  }
}

/**
 * @param {ReturnType<typeof participants>[number]} player @param {boolean} left
 * @param {Column[]} rounds Those that are shown.
 */
function playerRow({ id, name, team, played, points, solved, tried }, left, rounds) {
  return h(
    "tr",
    h(
      "th",
      { scope: "row" },
      h("bdi", name),
      " ",
      team && h("small", h("bdi", team)),
      left && h("small", t("result.left")),
      tried > 0 && h("small.at-a-glance", { "aria-hidden": "true" }, `${solved}/${tried}`),
    ),
    rounds.map(({ players, oneOfMany }) => (oneOfMany ? wordCell : effortCell)(players[id])),
    h(
      "td",
      tried > 0 && h("b", t("host.report.solved_of", { solved, tried })),
      " ",
      h(
        "small",
        played || points ? t("host.report.points", { count: points }) : t("host.report.absent"),
      ),
    ),
  );
}

/** @param {Column} round */
const titleOf = ({ answer, game, round }) => answer ?? `${gameTitle(game)} ${round}`;

/** @param {Column} round @param {boolean} dated @param {boolean} spansDays */
function wordHeading(round, dated, spansDays) {
  const { day, ending } = round;
  const counts = tally(round);
  return h(
    "th",
    { scope: "col", abbr: titleOf(round) },
    (dated || spansDays) && [h("time", { datetime: day }, shortDate(day)), " "],
    h("b", untranslated, titleOf(round)),
    " ",
    round.meaning && h("small.gloss", { title: round.meaning }, round.meaning),
    " ",
    counts.tried > 0 && h("small", t("host.report.solved_of", counts)),
    " ",
    // A club's day always ends by the clock.
    !dated && ending && ending !== "finished" && h("small", t(`host.report.ending.${ending}`)),
  );
}

/** One word of a round of many. @param {Cell | undefined} effort */
function wordCell(effort) {
  if (!effort?.played) return effortCell(effort);
  const { solved, recovered, guesses } = effort;
  if (solved === undefined) return h("td", h("small", t("host.report.not_reached")));
  const outcome = solved ? "solved" : "missed";
  return h(
    "td",
    { "data-outcome": outcome },
    icon(solved ? "check" : "close", t(`host.report.${outcome}`)),
    ` ${guesses ? t("host.report.guesses", { count: guesses }) : t("host.report.passed")} `,
    recovered && h("small", t("host.report.recovered")),
  );
}

/** @param {Cell | undefined} effort */
function effortCell(effort) {
  const points = h("small", t("host.report.points", { count: effort?.points }));
  if (!effort?.played) {
    // Where all win together, even the idle get points.
    const absent = h("small", t("host.report.absent"));
    return h("td", { "data-outcome": "absent" }, absent, Boolean(effort?.points) && [" ", points]);
  }
  const { solved, guesses = 0, right, named } = effort;
  if (solved === undefined) return h("td", points);
  const outcome = solved ? "solved" : "missed";
  const mark = solved ? "check" : "close";
  const verdict = t(`host.report.${named ? "named" : outcome}`);
  const moves = guesses ? t("host.report.guesses", { count: guesses }) : t("host.report.gave_up");
  return h(
    "td",
    { "data-outcome": outcome },
    right === undefined
      ? [icon(mark, verdict), ` ${moves} `, points]
      : [
          icon(mark),
          ` ${verdict} `,
          h("small", t("host.report.right_wrong", { right, wrong: guesses - right })),
        ],
  );
}

/** @param {Column} round */
function replayLink(round) {
  if (!round.replay || !isInstalled(round.game)) return null;
  const label = `${t("replay")}: ${titleOf(round)}`;
  const link = { href: `?replay=${round.replay}`, target: "_blank", "aria-label": label };
  return h("a.icon-button", { ...link, title: label }, icon("play"));
}
