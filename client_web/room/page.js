/** Going into a room, and its page. */

/** @import { EnterCommand } from "../base/net/protocol.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Solo } from "../modes/solo/solo.js" */
/** @import { Page } from "../base/ui/screen.js" */
import { RoomSession } from "./session.js";
import { roomView } from "./view.js";
import { redraw, show } from "../base/ui/screen.js";
import { destination, goWithinRoom, setQuery } from "../base/ui/address.js";
import { showExitPage } from "./frame.js";

const TICK_MS = 250;
/** A club counts minutes, and its page may be open all day. */
const CLUB_TICK_MS = 15_000;

/**
 * @typedef {object} Arrival
 * @property {(scene: Scene) => unknown} [prepare] Awaited before the room is first shown.
 * @property {Solo} [solo]
 * @property {RoomSession} [instead] The session that this one replaces, whose seat is given up.
 */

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
   * @param {EnterCommand} command
   * @param {(why: unknown) => void} refused
   * @param {Arrival} [arrival]
   */
  enter(command, refused, { prepare, solo, instead } = {}) {
    if (this.#pending) return;
    let inside = false;
    const showRoom = async () => {
      inside = true;
      if (session.scene) await prepare?.(session.scene);
      if (this.#pending !== session) return;
      this.#pending = null;
      // The room takes the join page's place in the history, so that Back leads out.
      const { code, daily } = destination();
      writeAddress(session, Boolean(instead) || daily || code === session.code);
      instead?.abandon();
      show(roomPage(session));
      session.connection.reloadIfOutdated();
    };
    const session = new RoomSession(command, solo, {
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
  const ticking = setInterval(
    () => {
      const state = session.scene?.state;
      if (state?.ends || state?.starts || state?.started) redraw();
    },
    session.club ? CLUB_TICK_MS : TICK_MS,
  );
  const opener = new RoomOpener();
  if (session.scene?.state.quick) seekCompany(session, opener);
  return {
    title: () => session.scene?.state.settings.title ?? session.scene?.billing.title ?? "",
    view: () => session.scene && sceneView(session, session.scene),
    overlay: () => session.chat.floatingReactions(),
    close() {
      shown = null;
      clearInterval(ticking);
      opener.close();
      session.close();
    },
  };
}

/** @param {RoomSession} session @param {Scene} scene */
function sceneView(session, scene) {
  if (!scene.state.installed) return session.missingGame?.missingGameView(session, scene);
  return (session.club?.clubView ?? roomView)(session, scene, () => goWithinRoom("room"));
}

/** @param {RoomSession} session @param {RoomOpener} opener */
async function seekCompany(session, opener) {
  // If it does not load, this page stays, and the other player's comes here.
  const loaded = await import("../modes/quick/search.js").catch(() => null);
  if (loaded) new loaded.QuickSearch(session, opener);
}
