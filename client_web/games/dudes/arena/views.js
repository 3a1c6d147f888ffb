/** What draws a board. A lobby is shown without it: see `../load-arena.js`. */

export { arenaView } from "./arena.js";
export { bracketView } from "./bracket.js";
export { Director } from "./director.js";
export { effectOn, logText, logView } from "./log.js";
export { ownerTag } from "./owner.js";
