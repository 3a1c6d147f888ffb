/** What follows a finished day: its answer, the tables, and the day before. */

/** @import { Scene } from "../../room/scene.js" */
/** @import { RoomSession } from "../../room/session.js" */
import { linkTo } from "../../base/net/api.js";
import { longDate, shortDate, timeOf } from "../../base/text/dates.js";
import { t } from "../../base/text/language.js";
import { button, primaryButton } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { icon } from "../../base/ui/icons.js";
import { share } from "../../base/ui/share.js";
import { openInvitation } from "./invitation.js";
import { clubOf, hasFinished, solutionView, streakView } from "./parts.js";
import { recordView } from "./record.js";
import { tableView } from "./table.js";

/** @param {RoomSession} session @param {Scene} scene */
export function todayView(session, scene) {
  const { solution, ends, table } = clubOf(scene);
  // Whoever sits out may be projecting.
  if (!hasFinished(scene) || !scene.competitor) return null;
  const minutes = Math.ceil(scene.secondsTo(ends) / 60);
  const next = t("club.next", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
  const { streak } = table[scene.competitor];
  return h(
    "section.card.results",
    solution
      ? solutionView(t("club.answer"), solution)
      : [h("h2", t("club.untold.title")), h("p", t("club.untold"))],
    h("p.next-word", streak > 0 && streakView(streak), next),
    h(
      "div.actions",
      primaryButton([icon("share"), t("result.share")], () => share(shareText(scene))),
      button([icon("plus"), t("club.invite")], () => openInvitation(session, scene)),
    ),
    scene.view.review?.(),
  );
}

/** @param {Scene} scene */
function shareText(scene) {
  const heading = [scene.state.settings.title, longDate(timeOf(clubOf(scene).day))];
  const lines = [heading.filter(Boolean).join(" · "), scene.view.shareText?.()];
  return [...lines, linkTo(`?room=${scene.code}`)].filter(Boolean).join("\n");
}

/** The parts that a member can also look at before finishing. @param {RoomSession} session @param {Scene} scene */
export function standingsView(session, scene) {
  return [
    !scene.alone && [h("h2", t("club.standings")), tableView(session, scene)],
    previousView(scene),
    scene.competitor && [h("h2", t("record")), recordView(scene, scene.competitor)],
  ];
}

/** @param {Scene} scene */
function previousView(scene) {
  const { previous } = clubOf(scene);
  if (!previous) return null;
  const replay = { href: `?replay=${previous.replay}`, target: "_blank" };
  return h(
    "div.results.previous",
    solutionView(t("club.previous", { date: shortDate(previous.day) }), previous),
    h("a.button", replay, icon("play"), t("replay")),
  );
}
