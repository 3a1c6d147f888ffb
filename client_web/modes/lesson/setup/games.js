/** What a lesson can be set up with. */

import { isInstalled } from "../../../room/games.js";

export const LONGEST_TITLE = 40;
/** The games that a lesson can begin with. */
const GAMES = ["wordle", "hangman", "sprint"];

export const offeredGames = () => GAMES.filter(isInstalled);
