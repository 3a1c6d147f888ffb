/** What the workshop loads only when it is asked for. */

export { openSharing } from "./sharing.js";
export { openEditor } from "./sheet.js";
export { openSparring } from "./sparring.js";
