/** What the home page and the host's settings take from this folder. */

export { playlistEditor, playlistOffer } from "./editor.js";
export { offerGameNight } from "./new-night.js";
