/** What the room takes from this folder. */

export { openControls } from "./controls.js";
export { openPlayer } from "./player-sheet.js";
export { presenterView } from "./presenter.js";
export { openSettings } from "./settings-sheet.js";
