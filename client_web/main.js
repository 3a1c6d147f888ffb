/** Shows the page that the address asks for. */

import { findGames } from "./games.js";
import { loadCatalogue } from "./net/api.js";
import { loaded } from "./net/refusal.js";
import { connectAhead } from "./net/socket.js";
import { destination, followHistory, takeLinked } from "./pages/address.js";
import { showExitPage } from "./pages/frame.js";
import { JoinPage } from "./pages/join.js";
import { deliverDeparture, departures } from "./room/departures.js";
import { loadTexts } from "./text/language.js";
import { show } from "./ui/screen.js";

/** Only an invitation's page is loaded with this file, because a guest is the one in a hurry. */
async function pageAskedFor() {
  const { code, daily, watching, replay, teaching, sharedDude } = destination();
  if (code) return new JoinPage(code, watching);
  /** @template Module @param {Promise<Module>} loading */
  const withGames = async (loading) => (await Promise.all([loaded(loading), findGames()]))[0];
  if (daily) return (await withGames(import("./club/daily-page.js"))).dailyPage();
  if (replay) return (await withGames(import("./replay/page.js"))).replayPage(replay);
  if (teaching) return (await withGames(import("./lesson/page.js"))).lessonPage();
  if (sharedDude) return (await withGames(import("./dudes/editor/page.js"))).sharedDudePage();
  return new (await withGames(import("./pages/home.js"))).HomePage();
}

async function route() {
  try {
    const seats = takeLinked("seats");
    if (seats) (await loaded(import("./club/seats.js"))).unpackSeats(seats);
    show(await pageAskedFor());
  } catch (why) {
    showExitPage(why);
  }
}

for (const seat of departures()) deliverDeparture(seat);

if (destination().code) connectAhead();

const texts = loadTexts(".");
try {
  await Promise.all([texts, loadCatalogue()]);
  followHistory(route);
  await route();
} catch (error) {
  await texts;
  showExitPage(error);
}
