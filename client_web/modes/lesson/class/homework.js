/** A pupil's page: what is due and what they know, in each list that is open. */

/** @import { Message } from "../../../base/net/protocol.js" */
/** @import { Scene } from "../../../room/scene.js" */
/** @import { RoomSession } from "../../../room/session.js" */
/** @import { Counts } from "../protocol.js" */
import { t } from "../../../base/text/language.js";
import { button, primaryButton } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { icon } from "../../../base/ui/icons.js";
import { confirm, redraw } from "../../../base/ui/screen.js";
import { slots } from "../../../room/slots.js";
import { isLessonOn, showClassPage } from "../visit.js";
import { Fetched } from "./fetched.js";
import { knownView, nextDue, Sitting } from "./sitting.js";

export class Homework {
  /** @type {Sitting | null} */
  sitting = null;
  #lists = new Fetched({ type: "practice_lists" });
  /** A page that stays open overnight must show the new day's words. */
  #look = () => {
    this.#lists.outdate();
    redraw();
  };

  constructor() {
    document.addEventListener("visibilitychange", this.#look);
  }

  close() {
    document.removeEventListener("visibilitychange", this.#look);
  }

  /** @param {Scene} _ @param {Message} message */
  notify(_, { type }) {
    if (["welcome", "lists_changed", "round_ended"].includes(type)) this.#lists.outdate();
    if (type === "round_started") this.stop();
    if (type === "welcome") this.sitting?.ask();
  }

  stop() {
    this.sitting = null;
    this.#lists.outdate();
    redraw();
  }

  /** @param {RoomSession} session @param {Scene} scene */
  view(session, scene) {
    if (this.sitting) return this.sitting.view();
    const lists = this.#lists.get(scene)?.practice_lists?.filter(({ total }) => total);
    const leave = () => confirm("class.leave", t("class.leave.sure"), () => session.leave());
    const toLesson = () => showClassPage(scene, false);
    // The newest come first, since they are this week's.
    const ordered = [...(lists ?? [])].reverse().sort((a, b) => Number(!a.due) - Number(!b.due));
    return h(
      "div.class-column",
      isLessonOn(scene) &&
        h(
          "section.card.stack",
          h("p", t("class.teacher_here")),
          primaryButton([icon("play"), t("class.lesson.go")], toLesson),
        ),
      h("h2", t("class.practice")),
      lists?.length === 0 && h("p.quiet", t("class.practice.none")),
      h(
        "ul.class-lists",
        { "aria-busy": !lists },
        ordered.map((list) => this.#listView(session, list)),
      ),
      h(
        "section.card.menu",
        !isLessonOn(scene) && button([icon("play"), t("class.lesson.go")], toLesson),
        scene.you && slots.tools.get()?.deviceButton(session, scene.you),
        h("small", t("class.way_back.pupil")),
        button([icon("close"), t("class.leave")], leave),
      ),
    );
  }

  /** @param {RoomSession} session @param {Counts & {name: string}} list */
  #listView({ connection }, list) {
    const { name, due } = list;
    const begin = () => {
      this.sitting = new Sitting(connection, name, () => this.stop());
    };
    return h(
      "li.card.stack",
      { key: name },
      h(
        "div.heading",
        h("h3", h("bdi", name)),
        due > 0 && h("b.due", t("class.due", { count: due })),
      ),
      knownView(list),
      !due && h("small", nextDue(list)),
      (due ? primaryButton : button)(t(due ? "class.practise" : "class.words"), begin),
    );
  }
}
