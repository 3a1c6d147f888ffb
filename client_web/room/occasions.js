/** The ways to `night/` and `tv/`, and who gets them. */

/** @import { Scene } from "./scene.js" */
import { loadLook } from "../games.js";
import { redraw } from "../ui/screen.js";
import { lazy } from "./lazy.js";

const large = matchMedia("(min-width: 52rem) and (min-height: 30rem)");
large.addEventListener("change", redraw);

export const night = lazy("night", () => import("../night/night.js"));

export const planner = lazy("night/planner", () => import("../night/planner/planner.js"));

export const television = lazy("tv", async () => {
  const [loaded] = await Promise.all([import("../tv/television.js"), loadLook("night")]);
  return loaded;
});

/** Whether this is a large screen that a party watches. @param {Scene} scene */
export function onTelevision({ you, presenting, state: { settings } }) {
  return large.matches && (!you || presenting) && !settings.lesson;
}
