/** The entry: it puts the layers together, and shows the page that the address asks for. */

import { loadCatalogue } from "../base/net/api.js";
import { loaded } from "../base/net/refusal.js";
import { connectAhead } from "../base/net/socket.js";
import { suitBrowser } from "../base/net/styles.js";
import { useCachedTypefaces } from "../base/net/typefaces.js";
import { loadLanguage } from "../base/text/language.js";
import { destination, followHistory } from "../base/ui/address.js";
/** @import { Slots } from "../room/contract.js" */
import { appIsApart, nameManifest } from "../base/ui/manifest.js";
import { loadGame } from "../games/load.js";
import { modeSlots } from "../modes/slots.js";
import { deliverDeparture, departures } from "../room/departures.js";
import { showExitPage } from "../room/frame.js";
import { slots } from "../room/slots.js";
import { screenSlots } from "../screens/slots.js";
import { route } from "./routes.js";

/** @type {Slots} */
const filled = { loadGame, ...screenSlots, ...modeSlots };
Object.assign(slots, filled);

async function start() {
  for (const seat of departures()) deliverDeparture(seat);
  if (destination().code) connectAhead();
  useCachedTypefaces();

  const texts = loadLanguage();
  try {
    await Promise.all([texts, loadCatalogue(), loaded(suitBrowser())]);
  } catch (error) {
    await texts;
    return showExitPage(error);
  }
  // An app that is apart waits for seats to take along. Without a manifest it starts at this page.
  if (!appIsApart) nameManifest();
  followHistory(route);
  await route();
}

// The page's own script shows this to a browser that is too old, which may still get this far.
if (document.getElementById("too-old")?.hidden) start();
