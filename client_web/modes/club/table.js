/** The members by their points: today, this week, this month or ever. */

import { monthFrom, written } from "../../base/text/dates.js";
import { listed, t } from "../../base/text/language.js";
import { button } from "../../base/ui/controls.js";
import { h, untranslated } from "../../base/ui/dom.js";
import { icon } from "../../base/ui/icons.js";
import { openSheetOver } from "../../base/ui/screen.js";
import { avatar } from "../../room/players.js";
/** @import { Player } from "../../base/net/protocol.js" */
/** @import { Scene } from "../../room/scene.js" */
/** @import { RoomSession } from "../../room/session.js" */
/** @import { Period } from "./protocol.js" */
import { slots } from "../../room/slots.js";
import { linkText } from "./notices.js";
import { clubOf, dayResult, streakView } from "./parts.js";
import { recordView } from "./record.js";

/** @type {Period[]} */
const PERIODS = ["today", "week", "month", "all"];
/** @type {Period} */
let period = "today";

/** @param {RoomSession} session @param {Scene} scene */
export function tableView(session, scene) {
  const { table } = clubOf(scene);
  const points = (/** @type {Player} */ { id }) => table[id].points[period] ?? -1;
  const ranked = [...scene.state.players].sort((one, other) => points(other) - points(one));
  const placeOf = (/** @type {Player} */ player) =>
    points(player) > 0 ? ranked.findIndex((other) => points(other) === points(player)) + 1 : "–";
  return [
    h("div.periods", { role: "group", "aria-label": t("club.period") }, PERIODS.map(periodButton)),
    h(
      "ol.club-table",
      { "aria-label": t(`club.period.${period}`) },
      ranked.map((player) => rowView(session, scene, player, placeOf(player))),
    ),
    championsView(scene),
  ];
}

/** @param {Period} offered */
function periodButton(offered) {
  const choose = () => {
    period = offered;
  };
  return button(t(`club.period.${offered}`), choose, { "aria-pressed": offered === period });
}

/** @param {RoomSession} session @param {Scene} scene @param {Player} player @param {number | string} place */
function rowView(session, scene, player, place) {
  const { id, name, out } = player;
  const { points, streak, solved, played } = clubOf(scene).table[id];
  const waiting = t(out ? "player.out" : "club.to_play");
  const today = points.today === null ? waiting : dayResult(points.today);
  const note = { today, all: t("club.solved_of", { solved, played }), week: "", month: "" }[period];
  const score = points[period];
  const onclick = () => openSheetOver("club.member", () => memberView(session, scene, id));
  return h(
    "li",
    { key: id, class: { mine: id === scene.you } },
    h(
      "button",
      { type: "button", onclick },
      h("span.place", place),
      avatar(player),
      h("span.who", h("bdi", name), note && h("small", note)),
      streak > 0 && streakView(streak),
      score !== null &&
        h(
          "span.club-points",
          h("b.score", score),
          " ",
          h("small", t("club.unit", { count: score })),
        ),
    ),
  );
}

/** @param {Scene} scene */
function championsView(scene) {
  const { champions, day } = clubOf(scene);
  if (!champions.length) return null;
  const names = listed(champions.map(({ player, name }) => scene.player(player)?.name ?? name));
  const month = written(monthFrom(day, -1), { month: "long", year: "numeric" });
  const title = t("club.champion", { month, count: champions.length });
  const points = t("club.points", { count: champions[0].points });
  return h(
    "p.month-champion",
    icon("crown"),
    h("span", h("small", title), h("b", untranslated, names), ` · ${points}`),
  );
}

/** @param {RoomSession} session @param {Scene} scene @param {string} id */
function memberView(session, scene, id) {
  const player = scene.player(id);
  if (!player) return h("p", t("player.gone"));
  const options = () => slots.tools.use((tools) => tools.openPlayer(session, id));
  return [
    h(
      "div.member",
      avatar(player),
      h("span.who", h("bdi", player.name), id === scene.state.host && h("small", t("player.host"))),
    ),
    recordView(scene, id),
    id in clubOf(scene).links && h("small", linkText(scene, id)),
    (scene.hosting || id === scene.you) && button(t("player.more", { name: player.name }), options),
  ];
}
