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
  waiting: ({ me, state }, tooFew) =>
    tooFew && me?.out && !state.starts && h("p.waiting", t("start.no_pupils")),
  notify(scene, { type }) {
    if (type === "welcome" || type === "round_ended") noteLessonWord(scene);
  },
};
