/** @import { Game } from "../../room/contract.js" */
/** @import { Scene } from "../../room/scene.js" */
/** @import { Child } from "../../base/ui/dom.js" */
/** @import { Message } from "../../base/net/protocol.js" */
import { hasText, t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { faultView } from "../../room/missing-game.js";

/**
 * A package's game, with all that it has left out.
 * @param {string} name
 * @param {Partial<Game> & {board?(scene: Scene): Child, notify?(scene: Scene, message: Message): void}} given
 * @returns {Game}
 */
export const completed = (name, given) => ({
  reducer: { reduce() {} },
  createView: (scene) => ({
    board() {
      try {
        return given.board?.(scene);
      } catch (why) {
        console.error(why);
        return faultView();
      }
    },
    notify: (message) => given.notify?.(scene, message),
  }),
  summary: () => [],
  fields: () => null,
  help: () => h("p", t(hasText(`${name}.help`) ? `${name}.help` : `${name}.pitch`)),
  ...given,
});
