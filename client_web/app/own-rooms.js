/** The home page's list of the rooms in which this browser has a seat. */

/** @import { Socket } from "../base/net/socket.js" */
import { runErrand } from "../base/net/errand.js";
import { refusedAs } from "../base/net/refusal.js";
import { locale, t } from "../base/text/language.js";
import { h, untranslated } from "../base/ui/dom.js";
import { icon } from "../base/ui/icons.js";
import { redraw } from "../base/ui/screen.js";
import { hostedSeats, isSolo, recentSeats } from "../modes/seats.js";
import { departures } from "../room/departures.js";
/** @import { Seat } from "../room/contract.js" */
import { gameTitle, poster } from "../room/games.js";
import { updateSeat } from "../room/seats.js";

const SHOWN_AT_ONCE = 3;

export class OwnRooms {
  /** @type {Set<string>} */
  #found = new Set();
  #errand = hostedSeats().length ? runErrand((socket) => this.#find(socket)) : null;

  constructor() {
    this.#errand?.done.catch(() => {});
  }

  close() {
    this.#errand?.cancel();
  }

  /** @param {(seat: Seat) => void} resume */
  view(resume) {
    const seats = recentSeats(this.#found);
    // A class that has a name is never among the older rooms.
    const classes = seats.filter((seat) => seat.class?.title);
    const ordered = [...classes, ...seats.filter((seat) => !classes.includes(seat))];
    const items = ordered.map((seat) => seatView(seat, resume));
    return listView(items, Math.max(SHOWN_AT_ONCE, classes.length + 1));
  }

  /** Only the server knows for how long it keeps a room. @param {Socket} socket */
  async #find(socket) {
    let missedOne = false;
    for (const { room, token, hosting } of hostedSeats()) {
      // A miss counts as a wrong code against the whole school, and an old seat may be a pupil's.
      if (this.#found.has(room) || (missedOne && !hosting)) continue;
      try {
        await socket.request({ type: "find", room });
        this.#found.add(room);
      } catch (why) {
        if (!refusedAs(why, "no_such_room")) throw why;
        // The token stays, for the room's link, should a backup bring the room back.
        updateSeat(token, { missed: Date.now() });
        missedOne ||= !hosting;
      }
      redraw();
    }
  }
}

/** @param {number} at */
function lastUsed(at) {
  const time = new Date(at).toLocaleString(locale(), {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  return h("small.last-used", t("home.last_used", { time }));
}

/** @param {import("../base/ui/dom.js").Child[]} items @param {number} shown */
function listView(items, shown) {
  const older = items.slice(shown);
  return [
    departures().length > 0 && h("p.departure", { role: "status" }, t("leave.pending")),
    items.length > 0 &&
      h(
        "section.own-rooms",
        h("h2", t("home.own")),
        h("ul", items.slice(0, shown)),
        older.length > 0 && h("details", h("summary", t("home.older")), h("ul", older)),
      ),
  ];
}

/** A room is known by its players, because its code may be hidden. @param {Seat} seat @param {(seat: Seat) => void} resume */
function seatView(seat, resume) {
  const { token, game, name, others = [], at } = seat;
  const kind = seat.teaching || seat.class ? "home.return.lesson" : "home.return";
  const title = seat.class?.title
    ? h("bdi", seat.class.title)
    : t(isSolo(seat) ? "home.return.solo" : kind, { title: gameTitle(game) });
  const names = [`${name} (${t("player.you")})`, ...others].join(", ");
  return h(
    "li",
    { key: token },
    h(
      "button.button",
      { type: "button", onclick: () => resume(seat) },
      poster(game),
      h("span.who", h("b", title), !isSolo(seat) && h("small", untranslated, names), lastUsed(at)),
      icon("play"),
    ),
  );
}
