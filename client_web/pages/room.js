/** Going into a room, and what is shown when the stay ends. */

/** @import { Message } from "../net/protocol.js" */
/** @import { Page } from "../ui/screen.js" */
import { explain, refusedAs } from "../net/refusal.js";
import { roomView } from "../room/view.js";
import { Visit } from "../room/visit.js";
import { t } from "../text/language.js";
import { primaryButton } from "../ui/controls.js";
import { redraw, show } from "../ui/screen.js";
import { destination, go, setQuery } from "./address.js";
import { noticePage } from "./frame.js";

const TICK_MS = 250;

/** @type {Visit | null} The visit whose room is on the screen. */
let shown = null;

/** The way from some page into a room. That page stays up until the room has let us in. */
export class Entrance {
  /** @type {Visit | null} */
  #pending = null;

  get busy() {
    return this.#pending !== null;
  }

  /**
   * @param {Message} entry
   * @param {(why: unknown) => void} refused
   * @param {Message} [opening] A command to send before the room is first shown.
   */
  enter(entry, refused, opening) {
    if (this.#pending) return;
    let inside = false;
    const stepIn = async () => {
      inside = true;
      if (opening) await visit.line.ask(opening);
      if (this.#pending !== visit) return;
      this.#pending = null;
      // The room takes its door's place in the history, so that Back leads out.
      writeAddress(visit, destination().code === visit.code);
      show(roomPage(visit));
    };
    const visit = new Visit(entry, {
      changed() {
        if (!inside) stepIn();
        else if (shown === visit) writeAddress(visit, true);
      },
      ended: (why) => {
        if (shown === visit) return farewell(why);
        this.close();
        refused(why);
        redraw();
      },
    });
    this.#pending = visit;
  }

  close() {
    this.#pending?.close();
    this.#pending = null;
  }
}

/** @param {Visit} visit @param {boolean} replace */
function writeAddress({ code, scene }, replace) {
  const hidden = scene?.state.settings.hide_code;
  setQuery(`?${scene?.you ? "room" : "watch"}=${code}`, { hidden, replace });
}

/** @param {Visit} visit @returns {Page} */
function roomPage(visit) {
  shown = visit;
  const ticking = setInterval(() => {
    const state = visit.scene?.state;
    if (state?.ends || state?.starts || state?.started) redraw();
  }, TICK_MS);
  return {
    title: () => t(`${visit.scene?.state.game}.title`),
    view: () => visit.scene && roomView(visit, visit.scene),
    close() {
      shown = null;
      clearInterval(ticking);
      visit.close();
    },
  };
}

/** @param {unknown} why */
export function farewell(why) {
  if (!why) return go("");
  const again = () =>
    !refusedAs(why, "no_such_room", "kicked") && primaryButton(t("retry"), () => location.reload());
  show(noticePage(() => explain(why), again));
}
