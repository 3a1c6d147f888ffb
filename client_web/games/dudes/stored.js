/** Where the browser keeps its Dudes. A page can look here before it fetches the game. */

import { inBrowser } from "../../base/storage.js";

export const kept = inBrowser("dudes");
export const lastChosen = inBrowser("dude");

export const hasSavedDude = () => Boolean(lastChosen.get(null) || kept.get([]).length);
