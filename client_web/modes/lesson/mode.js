/** A teacher's room, which lasts as their class. */

/** @import { Mode } from "../../room/contract.js" */
/** @import { Scene } from "../../room/scene.js" */
import { lazy } from "../../base/net/lazy.js";
import { t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { roomView } from "../../room/view.js";
import { followVisit, isAtClassPage, lacksWayBack, showClassPage } from "./visit.js";
import { lessonWordsView, noteLessonWord } from "./words.js";

const classPage = lazy(() => import("./class/page.js"));

/** The ways from the lesson to the class's page. @param {Scene} scene */
function doorsView(scene) {
  const onclick = () => showClassPage(scene, true);
  const door = (/** @type {string} */ text) =>
    h("button.link-button", { type: "button", onclick }, t(text));
  const ofPupil = scene.state.practice_count ? "lesson.practise" : "lesson.class";
  return (
    scene.you &&
    h(
      "div.class-doors",
      door(scene.hosting ? "lesson.desk" : ofPupil),
      lacksWayBack(scene) && door("lesson.way_back"),
    )
  );
}

/** @type {Mode} */
export const mode = {
  discreet: true,
  led: true,
  keepsSeats: true,
  page: (session, scene, takeSeat) =>
    isAtClassPage(scene)
      ? classPage.get()?.classView(session, scene)
      : roomView(session, scene, takeSeat),
  startHint: doorsView,
  afterRound: lessonWordsView,
  seat: ({ you, state }) => ({
    teaching: you === (state.absent_host ?? state.host),
    class: { title: state.settings.title },
  }),
  costOfLeaving: ({ hosting, state: { absent_host, settings } }) =>
    hosting && !absent_host
      ? t(settings.host_role === "stays" ? "leave.sure.lesson" : "leave.sure.lesson.heir")
      : t("class.leave.sure"),
  waiting: ({ me, state }, tooFew) =>
    tooFew && me?.out && !state.starts && h("p.waiting", t("start.no_pupils")),
  notify(scene, message) {
    const { type } = message;
    followVisit(scene, message);
    if (type === "welcome" || type === "round_ended") noteLessonWord(scene);
  },
};
