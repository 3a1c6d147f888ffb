/** What the room takes from this folder. */

export { openControls } from "./controls.js";
export { deviceButton } from "./device-sheet.js";
export { openPlayer } from "./player-sheet.js";
export { presenterView } from "./presenter.js";
export { reportButton } from "./report-sheet.js";
export { openSettings } from "./settings-sheet.js";
