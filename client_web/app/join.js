/** Where an invitation or a spectator's link leads. */

import { runErrand } from "../base/net/errand.js";
import { explain, hasReason, Refusal, refusedAs, wasKicked } from "../base/net/refusal.js";
import { isBlocked } from "../base/net/socket.js";
import { t } from "../base/text/language.js";
import { goWithinRoom, takeLinked } from "../base/ui/address.js";
import { button, focused, primaryButton } from "../base/ui/controls.js";
import { h } from "../base/ui/dom.js";
import { icon } from "../base/ui/icons.js";
import { redraw, show } from "../base/ui/screen.js";
import { loadGame } from "../games/load.js";
import { Draft } from "../room/drafts.js";
import {
  codeForm,
  framed,
  nameForm,
  noticePage,
  showExitPage,
  unaskedName,
} from "../room/frame.js";
import { isInstalled } from "../room/games.js";
/** @import { EnterCommand, Found } from "../base/net/protocol.js" */
/** @import { Seat } from "../room/contract.js" */
/** @import { Scene } from "../room/scene.js" */
/** @import { Page } from "../base/ui/screen.js" */
import { RoomOpener } from "../room/page.js";
import { avatar } from "../room/players.js";
import { browserSeats, forgetSeat, resuming, tabSeat } from "../room/seats.js";
import { teamId } from "../room/teams.js";

const LINK_RETRY_MS = 3000;

/**
 * The token of the link that led here. It outlasts a reload until the tab has a seat by it.
 * @param {string} room
 */
function linkedToken(room) {
  /** @type {Draft<{token: string, since: number}>} */
  const kept = new Draft(`${room}.link`);
  const token = takeLinked("token");
  if (token) kept.set({ token, since: tabSeat(room)?.at ?? 0 });
  const link = kept.get();
  const unused = link && link.since === (tabSeat(room)?.at ?? 0);
  return { token: unused ? link.token : undefined, forget: () => kept.set(null) };
}

/** @param {string} name */
const folded = (name) => name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();

/** @implements {Page} */
export class JoinPage {
  #opener = new RoomOpener();
  /** @type {Partial<Found> | null} The form works before this is known. */
  #found = null;
  /** @type {unknown} */
  #refusal = null;
  /** @type {string | undefined} The club's or the class's member whose name the guest has given. */
  #namesake;
  #stopFinding = () => {};
  /** Whether the page goes in without a question. */
  #unasked;
  /** @type {ReturnType<typeof setInterval> | undefined} Set while a link waits for a round to end. */
  #retrying;
  #link;
  #room;
  /** @type {number | undefined} The team whose link this is. */
  #team;
  #watching;

  /** @param {string} room @param {boolean} watching @param {string | null} team */
  constructor(room, watching, team) {
    this.#team = team && /^\d\d?$/.test(team) ? Number(team) : undefined;
    this.#link = linkedToken(room);
    const token = this.#link.token || tabSeat(room)?.token;
    this.#room = room;
    this.#watching = watching;
    this.#unasked = watching || token !== undefined;
    if (watching) this.#enter({ type: "watch", room });
    else if (token) this.#enter({ type: "resume", room, token });
    else this.#find();
  }

  view() {
    if (this.#retrying) {
      const why = h("p", { role: "status" }, t("join.link.secret"));
      return framed("main.narrow.card", h("h1", t("join.link.waits")), why);
    }
    const content = this.#unasked ? h("h1", t("connection.connecting")) : this.#questions();
    return framed("main.narrow.card", content);
  }

  close() {
    this.#link.forget();
    clearInterval(this.#retrying);
    this.#stopFinding();
    this.#opener.close();
  }

  get #seats() {
    return browserSeats().filter(({ room }) => room === this.#room);
  }

  async #find() {
    const errand = runErrand((socket) => socket.request({ type: "find", room: this.#room }), {
      leaveOpen: true,
      dropped: () => this.#sayIfBlocked(),
    });
    this.#stopFinding = errand.cancel;
    try {
      this.#found = await errand.done;
      if (refusedAs(this.#refusal, "blocked")) this.#refusal = null;
      const { game, club } = this.#found;
      // If it fails to load, entering will say so.
      if (game && isInstalled(game)) loadGame(game).catch(() => {});
      if (club && !this.#refusal) this.#takeOwnSeat();
    } catch (why) {
      if (refusedAs(why, "no_such_room")) this.#showMissing(why);
    }
    redraw();
  }

  /** A browser has one seat in a club. One that an earlier release gave several is still asked. */
  #takeOwnSeat() {
    const seats = this.#seats;
    if (new Set(seats.map(({ name, club }) => club?.player ?? name)).size !== 1) return false;
    this.#unasked = true;
    this.#enter(resuming(seats[0]));
    return true;
  }

  async #sayIfBlocked() {
    if (refusedAs(this.#refusal, "blocked") || !(await isBlocked())) return;
    this.#refusal = new Refusal({ code: "blocked" });
    redraw();
  }

  /** @param {string} name */
  #join(name) {
    this.#namesake = this.#found?.names?.find((member) => folded(member) === folded(name));
    if (this.#namesake) redraw();
    else this.#enter({ type: "join", room: this.#room, name, team: this.#team });
  }

  /** @param {EnterCommand} command */
  #enter(command) {
    this.#stopFinding();
    const refused = (/** @type {unknown} */ why) => {
      if (hasReason(why, "no_such_team")) this.#team = undefined;
      if (hasReason(why, "secret")) {
        this.#retrying ??= setInterval(
          () => document.hidden || this.#enter(command),
          LINK_RETRY_MS,
        );
        return;
      }
      clearInterval(this.#retrying);
      this.#retrying = undefined;
      if (hasReason(why, "has_seat") && this.#takeOwnSeat()) return;
      if (refusedAs(why, "no_such_room")) return this.#showMissing(why);
      const removed = command.type === "resume" && wasKicked(why);
      const stuck = refusedAs(why, "not_loaded") || (this.#unasked && refusedAs(why, "blocked"));
      if (this.#watching || removed || stuck) return showExitPage(why);
      this.#unasked = false;
      const byLink = command.type === "resume" && command.token === this.#link.token;
      const spent = byLink && refusedAs(why, "bad_token");
      if (spent) this.#link.forget();
      this.#refusal = spent ? new Refusal({ code: "link_spent" }) : why;
    };
    this.#opener.enter(command, refused, { prepare: (scene) => this.#takeTeam(scene) });
  }

  /** Someone who came in by the room's code may only now have found their table. @param {Scene} scene */
  #takeTeam({ connection, me }) {
    const team = this.#team;
    if (me && team !== undefined && team !== me.team)
      connection?.ask({ type: "move_player", player: me.id, team });
  }

  /** @param {unknown} why */
  #showMissing(why) {
    for (const { token } of this.#seats) forgetSeat(token);
    const correction = () => codeForm(this.#room, this.#watching ? "watch" : "room");
    show(noticePage(() => explain(why), correction));
  }

  #questions() {
    const name = this.#namesake;
    if (!name) return this.#choices();
    const back = () => {
      this.#namesake = undefined;
    };
    const join = () => {
      back();
      this.#enter({ type: "join", room: this.#room, name });
    };
    const kind = this.#found?.class ? ".class" : "";
    return [
      h("h1", t("join.namesake", { name })),
      h("p", { role: "alert" }, t(`join.namesake.device${kind}`)),
      h("p", t(`join.namesake.lost${kind}`)),
      primaryButton(t("join.namesake.back"), back, focused),
      button(t("join.namesake.new"), join),
    ];
  }

  #choices() {
    const seats = this.#seats;
    const club = this.#found?.club;
    const title = (club ?? this.#found?.class)?.title;
    const returning = seats.length > 0;
    const problem = this.#refusal ?? (returning ? null : foreseenRefusal(this.#found));
    const shut = refusedAs(problem, "room_full", "not_allowed");
    const hasJoined = hasReason(problem, "has_seat") || hasReason(problem, "played_today");
    const mayJoin = !hasJoined && !(returning && (club || seats[0].club));
    const busy = this.#opener.busy;
    const look = { busy, primary: !shut && !returning, secondary: returning };
    return [
      h("h1", t(this.#found && !shut && !wasKicked(problem) ? "join.title" : "join.unknown")),
      title && h("h2.club-title", h("bdi", title)),
      club && mayJoin && h("p.quiet", t("join.club")),
      this.#teamView(),
      h("p.problem", { role: "alert" }, problem ? explain(problem) : null),
      seats.map((seat, index) => this.#resumeButton(seat, index === 0)),
      mayJoin && [
        returning && h("p.quiet", t("join.other")),
        this.#found?.friendly_names
          ? [
              h("p", t("join.friendly")),
              (look.primary ? primaryButton : button)(
                t("join"),
                () => this.#join(unaskedName()),
                returning ? {} : focused,
              ),
            ]
          : nameForm(t("join"), (name) => this.#join(name), look),
      ],
      (shut && !returning ? primaryButton : button)([icon("eye"), t("join.watch")], () =>
        goWithinRoom("watch"),
      ),
    ];
  }

  #teamView() {
    const team = this.#team;
    const name = team === undefined ? undefined : this.#found?.teams?.[team];
    if (team === undefined || !name) return null;
    const sign = avatar({ id: teamId(team), name, bot: null, team });
    return h("p.own-team", sign, h("span", t("teams.yours", { name })));
  }

  /** @param {Seat} seat @param {boolean} highlighted Enter presses the highlighted one. */
  #resumeButton(seat, highlighted) {
    const label = t("join.resume", { name: seat.name });
    const resume = () => this.#enter(resuming(seat));
    return highlighted ? primaryButton(label, resume, focused) : button(label, resume);
  }
}

/** What the room would answer to a newcomer. @param {Partial<Found> | null} found */
function foreseenRefusal(found) {
  if (found?.locked) return new Refusal({ code: "not_allowed", details: { reason: "locked" } });
  return found?.full ? new Refusal({ code: "room_full" }) : null;
}
