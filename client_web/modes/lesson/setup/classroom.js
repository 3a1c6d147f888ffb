/**
 * A lesson's room before it is shown. Only a room can read a list, so it is made as soon as there
 * is one to read, and given up if the teacher goes elsewhere.
 */

/** @import { Changes, RoomCommands } from "../../../base/net/protocol.js" */
import { t } from "../../../base/text/language.js";
import { dismissSheets } from "../../../base/ui/screen.js";
import { copyDrafts } from "../../../room/drafts.js";
/** @import { Scene } from "../../../room/scene.js" */
/** @import { WordGame } from "../../../games/words/protocol.js" */
import { RoomMaker } from "../../../room/maker.js";
import { gameConnection } from "../../../room/scene.js";

export class Classroom {
  #opener = new RoomMaker();
  /** @type {{scene: Scene, show: (value?: unknown) => void} | null} */
  #waiting = null;
  /** @type {Promise<Scene> | null} */
  #made = null;
  #shown = false;

  /**
   * Give the room a list, after making it if need be.
   * No answer comes if a password is asked for in vain.
   * @param {string} game @param {WordGame["changes"]} settings
   */
  async configure(game, settings) {
    if (!this.#made || !this.#opener.busy) this.#made = this.#make(game);
    const room = gameConnection(/** @type {Scene<WordGame>} */ (await this.#made));
    return room?.send({ type: "configure", game, settings });
  }

  /** @param {Changes<WordGame>} settings */
  async change(settings) {
    const room = gameConnection(/** @type {Scene<WordGame>} */ (await this.#made));
    return room?.ask({ type: "configure", settings });
  }

  /**
   * Save the list in the class too. One that is too long for that is still played.
   * @param {RoomCommands["save_list"]} list
   */
  async keep(list) {
    await (await this.#made)?.connection?.ask({ type: "save_list", ...list });
  }

  /** @param {string} drafts The prefix of those that the room's own settings should find. */
  show(drafts) {
    if (!this.#waiting) return;
    this.#shown = true;
    copyDrafts(drafts, this.#waiting.scene.draftPrefix);
    this.#waiting.show();
  }

  async close() {
    if (this.#shown) return;
    // A room that cannot be left now stays among the home page's own rooms.
    await this.#waiting?.scene.connection?.send({ type: "leave" }).catch(() => {});
    this.#opener.close();
  }

  /** @param {string} game @returns {Promise<Scene>} */
  #make(game) {
    return new Promise((made, refused) => {
      const ended = (/** @type {unknown} */ why) => {
        this.#waiting = null;
        refused(why);
      };
      const prepare = (/** @type {Scene} */ scene) =>
        new Promise((show) => {
          dismissSheets(); // The password's, which would otherwise stay until the room is shown.
          this.#waiting = { scene, show };
          made(scene);
        });
      const name = t("lesson.teacher");
      this.#opener.enter({ type: "create", game, name, settings: { lesson: true } }, ended, {
        prepare,
      });
    });
  }
}
