/** What the home page and the host's settings take from this folder. */

export { playlistEditor, playlistOffer, withPlaylistInStep } from "./editor.js";
export { offerGameNight } from "./new-night.js";
