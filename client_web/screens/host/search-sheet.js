/** Finding a player in a crowd, whose page lists only the leaders. */

/** @import { Message } from "../../base/net/protocol.js" */
/** @import { Scene } from "../../room/scene.js" */
/** @import { RoomSession } from "../../room/session.js" */
import { t } from "../../base/text/language.js";
import { focused, menu, textInput } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { openSheetOver, redraw } from "../../base/ui/screen.js";
import { playerView } from "../../room/players.js";
import { forHost } from "./sheets.js";

const LONGEST_TEXT = 100;
const CHANGES = ["welcome", "configured", "renamed", "muted", "player_left", "player_moved"];

class Search {
  isOpen = false;
  text = "";
  /** @type {number | null} */
  team = null;
  /** @type {number | undefined} How many fit. The server sends only some of them. */
  count;

  /** @param {Scene} scene @param {Message} message */
  notify(scene, { type }) {
    if (this.isOpen && scene.hosting && CHANGES.includes(type)) this.ask(scene);
  }

  /** @param {Scene} scene */
  async ask(scene) {
    const team = this.team !== null && scene.state.teams?.[this.team] ? this.team : undefined;
    const reply = await scene.connection?.ask({ type: "search", text: this.text, team });
    if (!reply) return;
    [scene.found, this.count] = [reply.players ?? [], reply.count];
    redraw();
  }
}

/** @param {RoomSession} session */
export function openSearch(session) {
  const search = Object.assign(session.follower(Search), { isOpen: true, text: "", team: null });
  if (session.scene) search.ask(session.scene);
  const closed = () => {
    search.isOpen = false;
    if (session.scene) session.scene.found = [];
  };
  const view = forHost(session, (scene) => searchView(session, scene, search));
  openSheetOver("crowd.search", view, { closed });
}

/** @param {RoomSession} session @param {Scene} scene @param {Search} search */
function searchView(session, scene, search) {
  const { found, state } = scene;
  const { count, text, team } = search;
  const change = (/** @type {Partial<Search>} */ changes) =>
    Object.assign(search, changes).ask(scene);
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    change({ text: target.value });
  const field = { type: "search", maxlength: LONGEST_TEXT, required: false, oninput };
  /** @type {[number | null, string][] | undefined} */
  const teams = state.teams?.map(({ name }, number) => [number, name]);
  const some = count && count > found.length;
  return h(
    "section.players.search",
    h(
      "div.inline",
      textInput("text", t("host.search.name"), {
        ...field,
        ...focused,
        mounted: (/** @type {HTMLInputElement} */ input) => {
          input.value = text;
          input.focus();
        },
      }),
      teams &&
        menu(team, [[null, t("host.search.teams")], ...teams], (team) => change({ team }), {
          "aria-label": t("team"),
        }),
    ),
    h(
      "p.quiet",
      { role: "status" },
      count !== undefined &&
        t(some ? "host.search.some" : "host.search.count", { count, shown: found.length }),
    ),
    h(
      "ul",
      found.map((player) => playerView(session, scene, player)),
    ),
  );
}
