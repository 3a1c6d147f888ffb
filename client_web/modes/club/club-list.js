/** The home page's list of this browser's clubs, and which of them are still to play today. */

import { runErrand } from "../../base/net/errand.js";
import { explain, refusedAs } from "../../base/net/refusal.js";
import { t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { icon } from "../../base/ui/icons.js";
import { redraw, toast } from "../../base/ui/screen.js";
import { poster } from "../../room/games.js";
/** @import { RoomMaker } from "../../room/maker.js" */
/** @import { Socket } from "../../base/net/socket.js" */
/** @import { ClubSeat } from "./seats.js" */
import { resuming } from "../../room/seats.js";
import { foundClub } from "./founding.js";
import { carrySeats } from "./home-screen.js";
import { titleOr } from "./parts.js";
import { clubSeats, isToPlay, noteFound, ownClubs } from "./seats.js";

const sayWhy = (/** @type {unknown} */ why) => toast(explain(why));

export class ClubList {
  #stopAsking = () => {};
  #opener;

  /** @param {RoomMaker} opener */
  constructor(opener) {
    this.#opener = opener;
    carrySeats();
    this.#ask();
    document.addEventListener("visibilitychange", this.#ask);
  }

  close() {
    this.#stopAsking();
    document.removeEventListener("visibilitychange", this.#ask);
  }

  view() {
    const clubs = ownClubs();
    if (!clubs.length) return null;
    const another = { type: "button", onclick: () => foundClub(this.#opener, sayWhy) };
    return h(
      "section.own-rooms.own-clubs",
      h("div.heading", h("h2", t("club.own")), h("button.link-button", another, t("club.another"))),
      h(
        "ul",
        clubs.map((seat) => this.#clubView(seat)),
      ),
    );
  }

  /** @param {ClubSeat} seat */
  #clubView(seat) {
    const { token, game, name, others, club } = seat;
    const toPlay = isToPlay(seat);
    const done = club.out ? "player.out" : "club.played_today";
    const status = [t(toPlay ? "club.to_play" : done), others?.length && name];
    const onclick = () => this.#opener.enter(resuming(seat), sayWhy);
    return h(
      "li",
      { key: token },
      h(
        "button.button",
        { type: "button", class: { primary: toPlay }, onclick },
        poster(game),
        h(
          "span.who",
          h("bdi", titleOr(club.title)),
          h("small", status.filter(Boolean).join(" · ")),
        ),
        icon(toPlay ? "play" : "check"),
      ),
    );
  }

  /** The member may have played on another device. */
  #ask = () => {
    this.#stopAsking();
    redraw();
    if (document.hidden) return;
    const { done, cancel } = runErrand(findClubs);
    this.#stopAsking = cancel;
    done.then(redraw, redraw);
  };
}

/** @param {Socket} socket */
async function findClubs(socket) {
  for (const seat of clubSeats()) {
    try {
      const { club } = await socket.request({ type: "find", room: seat.room });
      if (club) noteFound(seat, club);
    } catch (why) {
      // The seat stays, since it is the only way back should a backup bring the club back.
      if (!refusedAs(why, "no_such_room")) throw why;
    }
  }
}
