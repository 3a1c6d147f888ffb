/** @import { Listing } from "../base/net/protocol.js" */
/** @import { Icon } from "../base/ui/icons.js" */
/** @import { Page } from "../base/ui/screen.js" */

import { catalogue, fetchRooms } from "../base/net/api.js";
import { lazy } from "../base/net/lazy.js";
import { explain } from "../base/net/refusal.js";
import { t } from "../base/text/language.js";
import { go } from "../base/ui/address.js";
import { button } from "../base/ui/controls.js";
import { h } from "../base/ui/dom.js";
import { icon } from "../base/ui/icons.js";
import { redraw, toast } from "../base/ui/screen.js";
import { planner, soloGame } from "../modes/slots.js";
import { codeForm, siteHeader } from "../room/frame.js";
import { gameNames, poster } from "../room/games.js";
import { RoomMaker } from "../room/maker.js";
import { browserSeats, resuming } from "../room/seats.js";
import { offerGame } from "./game-sheet.js";
import { OwnRooms } from "./own-rooms.js";

const REFRESH_MS = 5000;
const clubCode = lazy(() => import("../modes/club/club-list.js"));
const sayWhy = (/** @type {unknown} */ why) => toast(explain(why));

/** @implements {Page} */
export class HomePage {
  /** @type {Listing[]} */
  #rooms = [];
  #opener = new RoomMaker();
  #ownRooms = new OwnRooms();
  #refreshing = setInterval(() => document.hidden || this.#refresh(), REFRESH_MS);

  /** @type {import("../modes/club/club-list.js").ClubList | null} */
  #clubs = null;
  #closed = false;

  constructor() {
    this.#refresh();
    if (!browserSeats().some(({ club }) => club)) return;
    clubCode.use(({ ClubList }) => {
      if (!this.#closed) this.#clubs = new ClubList(this.#opener);
      redraw();
    });
  }

  close() {
    this.#closed = true;
    this.#clubs?.close();
    this.#ownRooms.close();
    clearInterval(this.#refreshing);
    this.#opener.close();
  }

  view() {
    const opener = this.#opener;
    return h(
      "div.page",
      siteHeader(h("div.ways-in", codeForm())),
      h(
        "main.home",
        this.#clubs?.view(),
        this.#ownRooms.view((seat) => opener.enter(resuming(seat), sayWhy)),
        h(
          "section.intro",
          h("h1", t("home.headline")),
          h("p", t("home.lead")),
          occasion("night", "crown", () => planner.use((it) => it.offerGameNight(opener))),
        ),
        h(
          "section.one-game",
          h("h2", t("home.games")),
          h(
            "div.games",
            gameNames().map((game) => gameTile(game, () => offerGame(game, opener))),
          ),
        ),
        h(
          "div.occasions",
          occasion("solo", "play", () => this.#playSolo()),
          occasion("daily", "calendar", () => go("?daily")),
          occasion("teach", "table", () => go("?teach")),
          occasion("classic", "keyboard", () => go("?classic")),
        ),
        this.#rooms.length > 0 &&
          h(
            "section.public-rooms",
            h("h2", t("home.public")),
            h("ul", this.#rooms.map(listingView)),
          ),
      ),
    );
  }

  #playSolo() {
    soloGame.use(({ playSolo }) => this.#closed || playSolo(this.#opener, sayWhy));
  }

  async #refresh() {
    if (!catalogue.public) return;
    const answer = await fetchRooms().catch(() => null);
    const rooms = answer?.rooms ?? [];
    this.#rooms = rooms.filter(({ game }) => gameNames().includes(game));
    redraw();
  }
}

/**
 * One of the things that people come for, with the texts `home.NAME` and `home.NAME.hint`.
 * @param {string} name @param {Icon} picture @param {() => unknown} onclick
 */
function occasion(name, picture, onclick) {
  const [label, hint] = [t(`home.${name}`), `${name}-hint`];
  return button(
    [icon(picture), h("b", label), h("small", { id: hint }, t(`home.${name}.hint`))],
    onclick,
    { "data-occasion": name, "aria-label": label, "aria-describedby": hint },
  );
}

/** @param {string} game @param {() => unknown} onclick */
function gameTile(game, onclick) {
  const [title, hint] = [t(`${game}.title`), `${game}-pitch`];
  return h(
    "button.button.game",
    { key: game, type: "button", onclick, "aria-label": title, "aria-describedby": hint },
    poster(game),
    h("b", title),
    h("small", { id: hint }, t(`${game}.pitch`)),
  );
}

/** @param {Listing} listing */
function listingView({ room, game, phase, players, seats, spectators, locked }) {
  const facts = [
    t(phase === "lobby" ? "home.waiting" : "home.playing"),
    t("home.seats", { players, seats }),
    spectators && t("spectators", { count: spectators }),
  ];
  return h(
    "li.card",
    { key: room },
    poster(game),
    h("span.who", h("b", t(`${game}.title`)), h("small", facts.filter(Boolean).join(" · "))),
    !locked && players < seats && h("a.button", { href: `?room=${room}` }, t("join")),
    h("a.button", { href: `?watch=${room}` }, t("watch")),
  );
}
