/** Code that few pages need is loaded when one first does. */

import { findGames, loadLook } from "../../room/games.js";
import { t } from "../text/language.js";
import { redraw, toast } from "../ui/screen.js";

// The parts of a room's page that an ordinary guest never loads.
export const hostTools = lazy(() => import("../../screens/host/tools.js"), "host");
export const night = lazy(() => import("../../modes/night/mode.js"), "night");
export const planner = lazy(() => import("../../modes/night/planner/planner.js"), "night/planner");
export const television = lazy(() => import("../../screens/tv/television.js"), "night", "tv");
export const lessonWords = lazy(() => import("../../modes/lesson/words.js"));
export const soloGames = lazy(() => import("../../modes/solo/solo.js"));

/**
 * @template Module
 * @param {() => Promise<Module>} importer
 * @param {string[]} folders Those whose texts and style it needs.
 */
export function lazy(importer, ...folders) {
  /** @type {Module | null} */
  let loaded = null;
  let asked = false;

  async function load(quietly = false) {
    asked = true;
    try {
      [loaded] = await Promise.all([importer(), findGames(), ...folders.map(loadLook)]);
    } catch {
      if (!quietly) toast(t("error.not_loaded"));
    }
    redraw();
  }

  return {
    /** For a view, which is drawn again when the module has come. */
    get() {
      if (!asked) load();
      return loaded;
    },
    /**
     * For a button or an event.
     * @param {(module: Module) => unknown} use
     * @param {{quietly?: boolean}} [options] For work that nobody is waiting to see.
     */
    async use(use, { quietly } = {}) {
      if (!loaded) await load(quietly);
      if (loaded) use(loaded);
    },
  };
}
