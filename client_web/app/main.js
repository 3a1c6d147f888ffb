/** The entry: it puts the layers together, and shows the page that the address asks for. */

/** @import { Slots } from "../room/contract.js" */
import { loadCatalogue } from "../base/net/api.js";
import { connectAhead } from "../base/net/socket.js";
import { loadLanguage } from "../base/text/language.js";
import { destination, followHistory } from "../base/ui/address.js";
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

  const texts = loadLanguage();
  try {
    await Promise.all([texts, loadCatalogue()]);
  } catch (error) {
    await texts;
    return showExitPage(error);
  }
  followHistory(route);
  await route();
}

start();
