/** Where an invitation or a spectator's link leads. */

/** @import { Entry } from "../net/protocol.js" */
/** @import { Seat } from "../room/seats.js" */
/** @import { Page } from "../ui/screen.js" */
import { explain, refusedAs } from "../net/refusal.js";
import { browserSeats, tabSeat } from "../room/seats.js";
import { t } from "../text/language.js";
import { button, primaryButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { show } from "../ui/screen.js";
import { go } from "./address.js";
import { codeForm, framed, nameForm, noticePage } from "./frame.js";
import { RoomOpener, showExitPage } from "./room.js";

/** @param {Seat} seat @returns {Entry} */
export const resuming = ({ room, token }) => ({ type: "resume", room, token });

/** @param {string} room @param {boolean} watching @returns {Page} */
export function joinPage(room, watching) {
  const opener = new RoomOpener();
  const own = tabSeat(room);
  let unasked = watching || own !== undefined;
  /** @type {unknown} */
  let refusal = null;

  const correction = () => codeForm(room, watching ? "watch" : "room");

  /** @param {Entry} entry */
  const enter = (entry) =>
    opener.enter(entry, (why) => {
      if (refusedAs(why, "no_such_room")) return show(noticePage(() => explain(why), correction));
      if (watching || refusedAs(why, "not_loaded")) return showExitPage(why);
      unasked = false;
      refusal = why;
    });

  function choices() {
    const shut = refusedAs(refusal, "room_full", "not_allowed");
    const seats = browserSeats().filter((seat) => seat.room === room);
    const look = { busy: opener.busy, primary: !shut && seats.length === 0 };
    const watch = () => go(`?watch=${encodeURIComponent(room)}`);
    return [
      h("h1", t("join.title")),
      h("p.problem", { role: "alert" }, refusal ? explain(refusal) : null),
      seats.map((seat) =>
        primaryButton(t("join.resume", { name: seat.name }), () => enter(resuming(seat))),
      ),
      seats.length > 0 && h("p.quiet", t("join.other")),
      nameForm(t("join"), (name) => enter({ type: "join", room, name }), look),
      (shut ? primaryButton : button)([icon("eye"), t("join.watch")], watch),
    ];
  }

  if (watching) enter({ type: "watch", room });
  else if (own) enter(resuming(own));
  return {
    view: () =>
      framed("main.narrow.card", unasked ? h("h1", t("connection.connecting")) : choices()),
    close: () => opener.close(),
  };
}
