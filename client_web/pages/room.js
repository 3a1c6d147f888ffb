/** Going into a room, and what is shown when the session ends. */

/** @import { Command, Entry } from "../net/protocol.js" */
/** @import { Page } from "../ui/screen.js" */
import { explain, refusedAs } from "../net/refusal.js";
import { RoomSession } from "../room/session.js";
import { roomView } from "../room/view.js";
import { t } from "../text/language.js";
import { primaryButton } from "../ui/controls.js";
import { redraw, show } from "../ui/screen.js";
import { destination, go, setQuery } from "./address.js";
import { noticePage } from "./frame.js";

const TICK_MS = 250;

/** @type {RoomSession | null} The session whose room is on the screen. */
let shown = null;

/** The way from some page into a room. That page stays up until the room has let us in. */
export class RoomOpener {
  /** @type {RoomSession | null} */
  #pending = null;

  get busy() {
    return this.#pending !== null;
  }

  /**
   * @param {Entry} entry
   * @param {(why: unknown) => void} refused
   * @param {Command} [opening] A command to send before the room is first shown.
   */
  enter(entry, refused, opening) {
    if (this.#pending) return;
    let inside = false;
    const showRoom = async () => {
      inside = true;
      if (opening) await session.connection.ask(opening);
      if (this.#pending !== session) return;
      this.#pending = null;
      // The room takes the join page's place in the history, so that Back leads out.
      writeAddress(session, destination().code === session.code);
      show(roomPage(session));
    };
    const session = new RoomSession(entry, {
      changed() {
        if (!inside) showRoom();
        else if (shown === session) writeAddress(session, true);
      },
      ended: (why) => {
        if (shown === session) return showExitPage(why);
        this.close();
        refused(why);
        redraw();
      },
    });
    this.#pending = session;
  }

  close() {
    this.#pending?.close();
    this.#pending = null;
  }
}

/** @param {RoomSession} session @param {boolean} replace */
function writeAddress({ code, scene }, replace) {
  const hidden = scene?.state.settings.hide_code;
  setQuery(`?${scene?.you ? "room" : "watch"}=${code}`, { hidden, replace });
}

/** @param {RoomSession} session @returns {Page} */
function roomPage(session) {
  shown = session;
  const ticking = setInterval(() => {
    const state = session.scene?.state;
    if (state?.ends || state?.starts || state?.started) redraw();
  }, TICK_MS);
  return {
    title: () => t(`${session.scene?.state.game}.title`),
    view: () => session.scene && roomView(session, session.scene),
    close() {
      shown = null;
      clearInterval(ticking);
      session.close();
    },
  };
}

/** @param {unknown} why */
export function showExitPage(why) {
  if (!why) return go("");
  const again = () =>
    !refusedAs(why, "no_such_room", "kicked") && primaryButton(t("retry"), () => location.reload());
  show(noticePage(() => explain(why), again));
}
