/** What a lesson can be set up with. */

import { isInstalled } from "../../../room/games.js";

export const LONGEST_TITLE = 40;
/** The games that a lesson can begin with. */
export const POSTERS = { wordle: "poster.svg", hangman: "balloons.svg", sprint: "poster.svg" };

export const offeredGames = () =>
  /** @type {(keyof typeof POSTERS)[]} */ (Object.keys(POSTERS).filter(isInstalled));
