/** What other folders take from this one. */

export { openControls, pauseButton } from "./controls.js";
export { deviceButton } from "./device-sheet.js";
export { openPlayer } from "./player-sheet.js";
export { presenterControls, presenterView } from "./presenter.js";
export { reportButton } from "./report-sheet.js";
export { openSearch } from "./search-sheet.js";
export { openSettings } from "./settings-sheet.js";
export { beginMatch } from "./sheets.js";
export { loadTableCards } from "./table-cards.js";
export { openTeams } from "./teams-sheet.js";
