/** Copying a list to another class of which this browser is the teacher. */

/** @import { Seat } from "../../../room/contract.js" */
/** @import { Scene } from "../../../room/scene.js" */
/** @import { ClassList } from "../protocol.js" */
import { runErrand } from "../../../base/net/errand.js";
import { explain } from "../../../base/net/refusal.js";
import { t } from "../../../base/text/language.js";
import { button } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { icon } from "../../../base/ui/icons.js";
import { confirm, openSheet, toast } from "../../../base/ui/screen.js";
import { resuming } from "../../../room/seats.js";
import { taughtClasses } from "../taught.js";

/** @param {Seat} seat */
const titleOf = (seat) =>
  seat.class?.title ?? [t("class.untitled"), ...(seat.others ?? [])].join(", ");

/** @param {Scene} scene @param {ClassList} list @param {string | undefined} language */
export function openCopying({ code }, { name, words }, language) {
  /** @param {Seat} seat @param {boolean} mayReplace */
  const copy = async (seat, mayReplace) => {
    const { done } = runErrand(async (socket) => {
      await socket.request(resuming(seat));
      const { lists = [] } = await socket.request({ type: "lists" });
      if (!mayReplace && lists.some((other) => other.name === name)) return false;
      await socket.request({ type: "save_list", name, words, language });
      return true;
    });
    try {
      if (await done) toast(t("class.list.copied", { name: titleOf(seat) }));
      else confirm("lists.replace", t("lists.replace.sure", { name }), () => copy(seat, true));
    } catch (why) {
      toast(explain(why, {}, ["words"]));
    }
  };
  const others = taughtClasses().filter(({ room }) => room !== code);
  openSheet("class.list.copying", () => [
    h("p", t(others.length ? "class.list.copy.about" : "class.list.copy.none", { name })),
    h(
      "div.menu",
      others.map((seat) =>
        button([icon("copy"), h("bdi", titleOf(seat))], () => copy(seat, false)),
      ),
    ),
  ]);
}
