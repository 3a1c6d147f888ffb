/** What goes on around the fight: the refit, the predictions, the tale and the check of the dice. */

export { diceMark } from "./dice.js";
export { splitView } from "./predictions.js";
export { recapView } from "./recap.js";
export { notify, refitView } from "./refit.js";
export { presentTale } from "./tale.js";
export { waitView } from "./wait.js";
