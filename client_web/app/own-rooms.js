/** The home page's list of the rooms in which this browser has a seat. */

import { locale, t } from "../base/text/language.js";
import { h, untranslated } from "../base/ui/dom.js";
import { icon } from "../base/ui/icons.js";
import { isSolo, recentSeats } from "../modes/seats.js";
import { departures } from "../room/departures.js";
/** @import { Seat } from "../room/contract.js" */
import { gameTitle, poster } from "../room/games.js";

const SHOWN_AT_ONCE = 3;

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

/** @param {(seat: Seat) => void} resume */
export function ownRoomsView(resume) {
  const items = recentSeats().map((seat) => seatView(seat, resume));
  const older = items.slice(SHOWN_AT_ONCE);
  return [
    departures().length > 0 && h("p.departure", { role: "status" }, t("leave.pending")),
    items.length > 0 &&
      h(
        "section.own-rooms",
        h("h2", t("home.own")),
        h("ul", items.slice(0, SHOWN_AT_ONCE)),
        older.length > 0 && h("details", h("summary", t("home.older")), h("ul", older)),
      ),
  ];
}

/** A room is known by its players, because its code may be hidden. @param {Seat} seat @param {(seat: Seat) => void} resume */
function seatView(seat, resume) {
  const { token, game, name, others = [], at } = seat;
  const title = t(isSolo(seat) ? "home.return.solo" : "home.return", { title: gameTitle(game) });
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
