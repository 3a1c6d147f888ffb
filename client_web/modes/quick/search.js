/**
 * Two quick players can end up alone in a room each, as when one was offline while the other came.
 * So a page that waits alone looks for another such room.
 */

/** @import { Command, Listing } from "../../base/net/protocol.js" */
/** @import { Scene } from "../../room/scene.js" */
/** @import { RoomSession } from "../../room/session.js" */
/** @import { RoomOpener } from "../../room/page.js" */
import { fetchRooms } from "../../base/net/api.js";
import { wasKicked } from "../../base/net/refusal.js";
import { t } from "../../base/text/language.js";
import { hasSheet, toast } from "../../base/ui/screen.js";
import { copyDrafts } from "../../room/drafts.js";

const SEARCH_MS = 3000;
/** After so many looks, the room whose turn it was to move is taken to be staying. */
const PATIENT_LOOKS = 5;

/** @typedef {Pick<Listing, "room" | "players">} Ranked */

/** Both pages see the same order, and only the later one moves. @param {Ranked} one @param {Ranked} other */
const byRank = (one, other) => other.players - one.players || (one.room < other.room ? -1 : 1);

/** @param {Scene} scene */
const firstSettings = (scene) => scene.draft(`quick-settings.${scene.state.game}`);

/** Notes the settings that each game came with. */
class FirstSettings {
  /** @param {Scene} scene */
  notify(scene) {
    const first = firstSettings(scene);
    if (scene.state.quick && !first.get()) first.set(JSON.stringify(scene.state.settings));
  }
}

export class QuickSearch {
  #looks = 0;
  /** @type {Set<string>} */
  #barredFrom = new Set();
  #searching = setInterval(() => this.#search(), SEARCH_MS);
  #session;
  #opener;

  /** It ends with its session. @param {RoomSession} session @param {RoomOpener} opener */
  constructor(session, opener) {
    this.#session = session;
    this.#opener = opener;
    if (session.scene) session.follower(FirstSettings).notify(session.scene);
  }

  /** The old seat is kept until the new one is taken. */
  async #search() {
    const { scene, connection } = this.#session;
    if (connection.status === "closed") return clearInterval(this.#searching);
    const room = scene && (await this.#look(scene));
    if (!room || !scene.me || scene !== this.#session.scene) return;
    const refused = (/** @type {unknown} */ why) => wasKicked(why) && this.#barredFrom.add(room);
    this.#opener.enter({ type: "join", room, name: scene.me.name }, refused, {
      instead: this.#session,
      prepare: (to) => bringAlong(scene, to).then(() => toast(t("quick.moved"))),
    });
  }

  /** @param {Scene} scene @returns {Promise<string | null>} The code of a room to move to. */
  async #look(scene) {
    const answer = mayMove(scene) ? await fetchRooms().catch(() => null) : null;
    const { code, state } = scene;
    const [best] = (answer?.rooms ?? [])
      .filter(({ game, quick, waiting }) => game === state.game && quick && waiting)
      .filter(({ room }) => room !== code && !this.#barredFrom.has(room))
      .sort(byRank);
    this.#looks = best ? this.#looks + 1 : 0;
    if (!best || !mayMove(scene)) return null;
    const ourTurn = byRank(best, { room: code, players: scene.competitors.length }) < 0;
    return ourTurn || this.#looks > PATIENT_LOOKS ? best.room : null;
  }
}

/** A move would lose the host's own settings, and close any sheet. @param {Scene} scene */
function mayMove(scene) {
  const { quick, phase, players, settings } = scene.state;
  const alone =
    scene.you !== null && players.every(({ id, online }) => id === scene.you || !online);
  if (!quick || phase !== "lobby" || !alone || scene.connection?.status !== "online") return false;
  return firstSettings(scene).get() === JSON.stringify(settings) && !hasSheet();
}

/**
 * Bring what the player has typed and chosen to the new seat.
 * A field that a game adds to a player is set by the move of the same name.
 * @param {Scene} from @param {Scene} to
 */
async function bringAlong(from, to) {
  copyDrafts(from.draftPrefix, to.draftPrefix);
  if (from.state.game !== to.state.game) return;
  const fields = from.game.reducer.playerFields?.() ?? {};
  for (const [type, choice] of Object.entries(from.me ?? {})) {
    if (!(type in fields && choice)) continue;
    await to.connection?.ask(/** @type {Command} */ ({ ...choice, type }));
  }
}
