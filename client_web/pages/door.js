/** Where an invitation or a spectator's link leads. */

/** @import { Message } from "../net/protocol.js" */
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
import { Entrance, farewell } from "./room.js";

/** @param {Seat} seat @returns {Message} */
export const resuming = ({ room, token }) => ({ type: "resume", room, token });

/** @param {string} room @param {boolean} watching @returns {Page} */
export function doorPage(room, watching) {
  const entrance = new Entrance();
  const own = tabSeat(room);
  let unasked = watching || own !== undefined;
  /** @type {unknown} */
  let refusal = null;

  const correction = () => codeForm(room, watching ? "watch" : "room");

  /** @param {Message} entry */
  const knock = (entry) =>
    entrance.enter(entry, (why) => {
      if (refusedAs(why, "no_such_room")) return show(noticePage(() => explain(why), correction));
      if (watching || refusedAs(why, "not_loaded")) return farewell(why);
      unasked = false;
      refusal = why;
    });

  function choices() {
    const shut = refusedAs(refusal, "room_full", "not_allowed");
    const seats = browserSeats().filter((seat) => seat.room === room);
    const look = { busy: entrance.busy, primary: !shut && seats.length === 0 };
    const watch = () => go(`?watch=${encodeURIComponent(room)}`);
    return [
      h("h1", t("door.title")),
      h("p.problem", { role: "alert" }, refusal ? explain(refusal) : null),
      seats.map((seat) =>
        primaryButton(t("door.resume", { name: seat.name }), () => knock(resuming(seat))),
      ),
      seats.length > 0 && h("p.quiet", t("door.other")),
      nameForm(t("join"), (name) => knock({ type: "join", room, name }), look),
      (shut ? primaryButton : button)([icon("eye"), t("door.watch")], watch),
    ];
  }

  if (watching) knock({ type: "watch", room });
  else if (own) knock(resuming(own));
  return {
    view: () => framed("main.door.card", unasked ? h("h1", t("line.connecting")) : choices()),
    close: () => entrance.close(),
  };
}
