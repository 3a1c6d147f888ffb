/** The way to `host/`, which is loaded only for those who use it. */

/** @typedef {typeof import("../host/tools.js")} HostTools */
import { loadLook } from "../games.js";
import { t } from "../text/language.js";
import { redraw, toast } from "../ui/screen.js";

/** @type {HostTools | null} */
let tools = null;
let asked = false;

async function load() {
  asked = true;
  try {
    [tools] = await Promise.all([import("../host/tools.js"), loadLook("host")]);
  } catch {
    toast(t("error.not_loaded"));
  }
  redraw();
}

/** For a view, which is drawn again when they have come. */
export function hostTools() {
  if (!asked) load();
  return tools;
}

/** For a button. @param {(tools: HostTools) => unknown} use */
export async function withHostTools(use) {
  if (!tools) await load();
  if (tools) use(tools);
}
