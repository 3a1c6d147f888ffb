/** The coach's sheet: whose guesses to show, and fetching what the server makes of them. */

/** @import { Scene } from "../../../room/scene.js" */
/** @import { Wordle } from "../protocol.js" */
/** @import { Analysis } from "./protocol.js" */
import { askReplay } from "../../../base/net/api.js";
import { t } from "../../../base/text/language.js";
import { button, menuField } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { openSheet, redraw } from "../../../base/ui/screen.js";
import { gameConnection } from "../../../room/scene.js";
import { coached } from "../board.js";
import { funnelsView } from "./funnels.js";
import { footnotesView, notesView, summary } from "./notes.js";

/** @param {Scene<Wordle>} scene */
export function openCoach(scene) {
  const sheet = new CoachSheet(scene);
  openSheet("coach.title", () => sheet.view());
}

class CoachSheet {
  #scene;
  #chosen = "";
  /** @type {Map<string, {analysis?: Analysis, error?: unknown}>} */
  #asked = new Map();

  /** @param {Scene<Wordle>} scene */
  constructor(scene) {
    this.#scene = scene;
  }

  view() {
    const scene = this.#scene;
    const players = coached(scene);
    if (!players.length) return h("p", t("coach.moved_on"));
    const player = players.includes(this.#chosen) ? this.#chosen : players[0];
    const nameOf = (/** @type {string} */ id) =>
      id === scene.you ? t("coach.you") : scene.nameOf(id);
    const choose = (/** @type {string} */ id) => {
      this.#chosen = id;
    };
    // A rival may guess again, and the end of the round lets the coach say more.
    const key = [player, scene.state.round, scene.playing, scene.board.rows[player].length].join();
    if (!this.#asked.has(key)) this.#ask(key, player);
    const { analysis, error } = this.#asked.get(key) ?? {};
    const status = analysis
      ? summary(analysis)
      : error
        ? scene.explain(error)
        : t("coach.thinking");
    return h(
      "div.coach",
      { "data-game": "wordle", class: { ready: analysis } },
      players.length > 1 && menuField(t("coach.whose"), player, players, nameOf, choose),
      h("p.coach-summary", { role: "status" }, status),
      !!error && button(t("coach.again"), () => this.#asked.delete(key)),
      analysis && [
        funnelsView(analysis, nameOf(player)),
        notesView(analysis),
        footnotesView(analysis),
      ],
    );
  }

  /** @param {string} key @param {string} player */
  async #ask(key, player) {
    this.#asked.set(key, {});
    try {
      this.#asked.set(key, { analysis: await analyse(this.#scene, player) });
    } catch (error) {
      this.#asked.set(key, { error });
    }
    redraw();
  }
}

/**
 * A round that has ended is asked about through its replay, which stays when the room moves on.
 * A lesson's pupils have no replay, and ask the room.
 * @param {Scene<Wordle>} scene @param {string} player @returns {Promise<Analysis>}
 */
function analyse(scene, player) {
  const { round, result } = scene.state;
  const connection = gameConnection(scene);
  if (!connection || (!scene.playing && result?.replay))
    return askReplay(`${result?.replay}`, "analyse", { player });
  return /** @type {Promise<Analysis>} */ (connection.send({ type: "analyse", player, round }));
}
