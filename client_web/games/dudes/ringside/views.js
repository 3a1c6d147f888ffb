/** What goes on around the fight: the refit, the predictions, the highlights and the check of the dice. */

export { diceMark } from "./dice.js";
export { presentHighlights } from "./highlights.js";
export { splitView } from "./predictions.js";
export { recapView } from "./recap.js";
export { notify, refitView } from "./refit.js";
export { waitView } from "./wait.js";
