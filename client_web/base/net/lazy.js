/** Code that few pages need is loaded when one first does. The build makes its folder one file. */

import { t } from "../text/language.js";
import { redraw, toast } from "../ui/screen.js";
import { loaded } from "./refusal.js";

/**
 * @template Module
 * @typedef {object} Lazy
 * @property {() => Promise<Module>} load For whoever cannot go on without it. It may refuse with `not_loaded`.
 * @property {() => Module | null} get For a view, which is drawn again when the module has come.
 * @property {(use: (module: Module) => unknown) => Promise<void>} use For a button.
 */

/** @template Module @param {() => Promise<Module>} importer @returns {Lazy<Module>} */
export function lazy(importer) {
  /** @type {Module | null} */
  let module = null;
  /** @type {Promise<Module> | null} */
  let loading = null;
  let drawn = false;

  async function load() {
    loading ??= loaded(importer());
    try {
      module = await loading;
      return module;
    } finally {
      if (!module) loading = null;
    }
  }

  async function loadOrSaySo() {
    await load().then(redraw, () => toast(t("error.not_loaded")));
  }

  return {
    load,
    get() {
      if (!module && !drawn) loadOrSaySo();
      drawn = true;
      return module;
    },
    async use(use) {
      if (!module) await loadOrSaySo();
      if (module) use(module);
    },
  };
}
