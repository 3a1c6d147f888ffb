/** A teacher's room. */

/** @import { Mode } from "../../room/contract.js" */
import { t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { lessonWordsView, noteLessonWord } from "./words.js";

/** @type {Mode} */
export const mode = {
  discreet: true,
  led: true,
  afterRound: lessonWordsView,
  seat: ({ you, state }) => ({ teaching: you === (state.absent_host ?? state.host) }),
  costOfLeaving: ({ hosting, state: { absent_host, settings } }) =>
    hosting && !absent_host
      ? t(settings.host_role === "stays" ? "leave.sure.lesson" : "leave.sure.lesson.heir")
      : null,
  waiting: ({ me, state }, tooFew) =>
    tooFew && me?.out && !state.starts && h("p.waiting", t("start.no_pupils")),
  notify(scene, { type }) {
    if (type === "welcome" || type === "round_ended") noteLessonWord(scene);
  },
};
