/** The parts of a room's page that an ordinary guest never loads. */

/** @import { Scene } from "./scene.js" */
import { redraw } from "../ui/screen.js";
import { lazy } from "./lazy.js";

export const hostTools = lazy(() => import("../host/tools.js"), "host");
export const night = lazy(() => import("../night/night.js"), "night");
export const planner = lazy(() => import("../night/planner/planner.js"), "night/planner");
export const television = lazy(() => import("../tv/television.js"), "night", "tv");
export const lessonWords = lazy(() => import("./lesson-words.js"));
export const soloGames = lazy(() => import("./solo.js"));

const large = matchMedia("(min-width: 52rem) and (min-height: 30rem)");
large.addEventListener("change", redraw);

/** Whether this is a large screen that a party watches. @param {Scene} scene */
export function onTelevision({ you, presenting, state: { settings } }) {
  return large.matches && (!you || presenting) && !settings.lesson;
}
