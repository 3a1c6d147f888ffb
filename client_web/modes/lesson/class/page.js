/** A class's own page, beside its lessons: the teacher's lists and pupils, or a pupil's practice. */

/** @import { Scene } from "../../../room/scene.js" */
/** @import { RoomSession } from "../../../room/session.js" */
import { t } from "../../../base/text/language.js";
import { go } from "../../../base/ui/address.js";
import { iconButton } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { preferencesButton } from "../../../base/ui/preferences.js";
import { connectionView } from "../../../room/bar.js";
import { Homework } from "./homework.js";
import { teacherView } from "./teacher.js";

/** @param {RoomSession} session @param {Scene} scene */
export function classView(session, scene) {
  const homework = scene.hosting ? null : session.follower(Homework);
  const sitting = homework?.sitting;
  return h(
    "div.room.class-page",
    h(
      "header.bar",
      sitting
        ? iconButton("back", t("class.practice.back"), () => homework.stop())
        : iconButton("back", t("home"), () => go("")),
      h(
        "div.bar-title",
        h("h1", h("bdi", sitting?.list ?? scene.state.settings.title ?? t("class.untitled"))),
        h("p", connectionView(session.connection), " · ", h("bdi", scene.me?.name)),
      ),
      preferencesButton(),
    ),
    h("main", homework ? homework.view(session, scene) : teacherView(session, scene)),
  );
}
