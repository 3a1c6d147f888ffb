/** A member's figures, chart and calendar. The days are not in the state, and are asked for when shown. */

import { DAY_MS, longDate, monthFrom, timeOf, written } from "../../base/text/dates.js";
/** @import { Scene } from "../../room/scene.js" */
/** @import { Row } from "./protocol.js" */
import { t } from "../../base/text/language.js";
import { iconButton, range } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { redraw } from "../../base/ui/screen.js";
import { figuresView } from "../../games/words/record.js";
import { clubOf } from "./parts.js";

const A_MONDAY = Date.UTC(2024, 0, 1);

/** @typedef {{days: string, first: number, month: number}} Calendar `month` is 0 for this one. */

/** @type {WeakMap<Row, Calendar>} A row is replaced whenever its calendar may have changed. */
const calendars = new WeakMap();

/** @param {Scene} scene @param {string} player @returns {Calendar} */
function calendarOf(scene, player) {
  const row = clubOf(scene).table[player];
  const calendar = calendars.get(row) ?? { days: "", first: Infinity, month: 0 };
  if (!calendars.has(row)) {
    calendars.set(row, calendar);
    if (row.played) load(scene, player, calendar);
  }
  return calendar;
}

/** A reconnection brings new rows, and so another try. @param {Scene} scene @param {string} player @param {Calendar} calendar */
async function load({ connection }, player, calendar) {
  const reply = await connection?.send({ type: "calendar", player }).catch(() => null);
  if (!reply?.calendar || !reply.day) return;
  calendar.days = reply.calendar;
  calendar.first = timeOf(reply.day) - (reply.calendar.length - 1) * DAY_MS;
  redraw();
}

/** @param {Scene} scene @param {string} player */
export function recordView(scene, player) {
  const row = clubOf(scene).table[player];
  const { today } = row.points;
  const latest = today ? row.guesses.length + 1 - today : 0;
  return [figuresView(row, latest), calendarView(scene, player)];
}

/** @param {Scene} scene @param {string} player */
function calendarView(scene, player) {
  const calendar = calendarOf(scene, player);
  const { day } = clubOf(scene);
  const [start, end] = [monthFrom(day, calendar.month), monthFrom(day, calendar.month + 1)];
  /** @param {string} label @param {number} by @param {boolean} possible */
  const turnButton = (label, by, possible) => {
    const turn = () => {
      if (possible) calendar.month += by;
    };
    return iconButton("back", label, turn, { "aria-disabled": !possible });
  };
  const weekdays = range(0, 6).map((n) => written(A_MONDAY + n * DAY_MS, { weekday: "narrow" }));
  const times = range(0, (end - start) / DAY_MS - 1).map((n) => start + n * DAY_MS);
  return h(
    "div.calendar",
    h(
      "div.heading",
      turnButton(t("club.earlier"), -1, calendar.first < start),
      h("h3", { "aria-live": "polite" }, written(start, { month: "long", year: "numeric" })),
      turnButton(t("club.later"), 1, calendar.month < 0),
    ),
    h(
      "div.weekdays",
      { "aria-hidden": true },
      weekdays.map((name) => h("small", name)),
    ),
    h(
      "ol",
      { vars: { weekday: new Date(start).getUTCDay() || 7 } },
      times.map((time) => dayView(time, calendar, time === timeOf(day))),
    ),
  );
}

/** @param {number} time @param {Calendar} calendar @param {boolean} today */
function dayView(time, { days, first }, today) {
  const guesses = Number.parseInt(days[(time - first) / DAY_MS], 10);
  const result = guesses
    ? t("record.solved_in", { count: guesses })
    : guesses === 0 && t("club.lost");
  return h(
    "li",
    { class: { today, solved: guesses > 0, lost: guesses === 0 }, "aria-hidden": !result },
    result && h("span.unseen", `${longDate(time)}: ${result}`),
    h("small", { "aria-hidden": true }, new Date(time).getUTCDate()),
    result && h("b", { "aria-hidden": true }, guesses || "✕"),
  );
}
