/** @import { EnterCommand, Listing } from "../base/net/protocol.js" */
/** @import { Icon } from "../base/ui/icons.js" */
/** @import { Page } from "../base/ui/screen.js" */
/** @import { Arrival } from "../room/page.js" */

import { catalogue, fetchRooms } from "../base/net/api.js";
import { lazy } from "../base/net/lazy.js";
import { explain } from "../base/net/refusal.js";
import { language, listed, t } from "../base/text/language.js";
import { go } from "../base/ui/address.js";
import { button, iconButton } from "../base/ui/controls.js";
import { h } from "../base/ui/dom.js";
import { icon } from "../base/ui/icons.js";
import { openSheet, redraw, toast } from "../base/ui/screen.js";
import { loadGame } from "../games/load.js";
import { planner } from "../modes/slots.js";
import { nextSolo, soloCommand } from "../modes/solo/solo.js";
import { codeForm, framed, nameForm, unaskedName } from "../room/frame.js";
import { gameNames, poster } from "../room/games.js";
import { RoomMaker } from "../room/maker.js";
import { browserSeats, resuming } from "../room/seats.js";
import { ownRoomsView } from "./own-rooms.js";

const REFRESH_MS = 5000;
const clubCode = lazy(() => import("../modes/club/club-list.js"));

/** @implements {Page} */
export class HomePage {
  /** @type {Listing[]} */
  #rooms = [];
  #reachable = true;
  #opener = new RoomMaker();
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
    clearInterval(this.#refreshing);
    this.#opener.close();
  }

  view() {
    return framed(
      "main.home",
      h(
        "section.intro",
        h("h1", t("home.headline")),
        h("p", t("home.lead", { games: listed(gameNames().map((game) => t(`${game}.title`))) })),
        h(
          "div.occasions",
          occasion("night", "crown", () => planner.use((it) => it.offerGameNight(this.#opener))),
          occasion("daily", "calendar", () => go("?daily")),
          occasion("teach", "table", () => go("?teach")),
          occasion("solo", "play", () => this.#playSolo()),
        ),
        h("div.ways-in", codeForm()),
      ),
      this.#clubs?.view(),
      ownRoomsView((seat) => this.#enter(resuming(seat))),
      h(
        "div.games",
        gameNames().map((game) => this.#gameCard(game)),
      ),
      catalogue.public && this.#publicRooms(),
    );
  }

  #publicRooms() {
    return h(
      "section.public-rooms",
      h("h2", t("home.public")),
      this.#rooms.length
        ? h("ul", this.#rooms.map(listingView))
        : h("p.quiet", t(this.#reachable ? "home.no_rooms" : "error.offline")),
    );
  }

  async #refresh() {
    if (!catalogue.public) return;
    const answer = await fetchRooms().catch(() => null);
    const rooms = answer?.rooms ?? [];
    this.#rooms = rooms.filter(({ game }) => gameNames().includes(game));
    this.#reachable = answer !== null;
    redraw();
  }

  /** @param {EnterCommand} command @param {Arrival} [arrival] */
  #enter(command, arrival) {
    this.#opener.enter(command, (why) => toast(explain(why)), arrival);
  }

  #playSolo() {
    const solo = nextSolo();
    this.#enter(soloCommand(unaskedName(), solo), {
      seat: { solo },
      prepare: ({ connection }) => connection?.ask({ type: "start" }),
    });
  }

  /** @param {string} game */
  #gameCard(game) {
    const title = t(`${game}.title`);
    /** @param {"create" | "quick"} type */
    const way = (type) => {
      /** @param {string} name */
      const enter = (name) => {
        // Quick play joins strangers of any language, so its rooms keep the server's default.
        if (type === "quick") this.#enter({ type, game, name });
        else this.#enter({ type, game, name, settings: { party: true, language: language() } });
      };
      const view = () => [
        h("div.game-intro", poster(game), h("p", h("b", title), t(`home.${type}.hint`))),
        nameForm(t("home.go"), enter, { busy: this.#opener.busy }),
      ];
      return button(t(`home.${type}`), () => openSheet(`home.${type}`, view));
    };
    return h(
      "section.card.game",
      { "aria-label": title },
      poster(game),
      h(
        "div.heading",
        h("h2", title),
        iconButton("help", t("help"), () => showHelp(game)),
      ),
      h("p.quiet", t(`${game}.pitch`)),
      h("div.actions", way("create"), catalogue.public && way("quick")),
    );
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

/** @param {string} name */
async function showHelp(name) {
  const game = await loadGame(name).catch(() => null);
  if (game) openSheet("help", () => h("div.help", game.help({})));
  else toast(t("error.not_loaded"));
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
