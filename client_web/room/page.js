/** Going into a room, and its page. */

import { fetchTypefaces } from "../base/net/typefaces.js";
import { destination, goWithinRoom, setQuery } from "../base/ui/address.js";
import { redraw, show } from "../base/ui/screen.js";
import { showExitPage } from "./frame.js";
/** @import { Seat } from "./contract.js" */
/** @import { EnterCommand } from "../base/net/protocol.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Page } from "../base/ui/screen.js" */
import { missingGameView } from "./missing-game.js";
import { RoomSession } from "./session.js";
import { roomView } from "./view.js";

const TICK_MS = 250;

/**
 * @typedef {object} Arrival
 * @property {(scene: Scene) => unknown} [prepare] Awaited before the room is first shown.
 * @property {Partial<Seat>} [seat] What the browser is to keep with the new seat.
 * @property {boolean} [replace] Whether the room takes this page's place in the history.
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
  enter(command, refused, { prepare, seat, replace, instead } = {}) {
    if (this.#pending) return;
    let inside = false;
    const showRoom = async () => {
      inside = true;
      if (session.scene) await prepare?.(session.scene);
      if (this.#pending !== session) return;
      this.#pending = null;
      // The room takes the join page's place in the history, so that Back leads out.
      writeAddress(session, Boolean(instead || replace) || destination().code === session.code);
      instead?.abandon();
      const opener = new RoomOpener();
      show(roomPage(session, opener));
      // So that a round need not wait for its files. If they do not come, the round will say so.
      fetchTypefaces().then(() => session.scene?.game.loadBoard?.().catch(() => {}));
      session.scene?.mode.shown?.(session, opener);
      session.connection.reloadIfOutdated();
    };
    const session = new RoomSession(command, seat, {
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

/** @param {RoomSession} session @param {RoomOpener} opener Its way on to another room. @returns {Page} */
function roomPage(session, opener) {
  shown = session;
  const ticking = setInterval(() => {
    const state = session.scene?.state;
    const isTimed = state?.started && !session.scene?.view.showsNoTime?.();
    if (state?.ends || state?.starts || isTimed) redraw();
  }, session.scene?.mode.tickMs ?? TICK_MS);
  return {
    title: () => session.scene?.state.settings.title ?? session.scene?.gameTitle ?? "",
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
  if (!scene.state.installed) return missingGameView(session, scene);
  return (scene.mode.page ?? roomView)(session, scene, () => goWithinRoom("room"));
}
