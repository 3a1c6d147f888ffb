/** Shows the page that the address asks for. */

import { findGames } from "../room/games.js";
import { loadCatalogue } from "../base/net/api.js";
import { loaded } from "../base/net/refusal.js";
import { connectAhead } from "../base/net/socket.js";
import { destination, followHistory, takeLinked } from "../base/ui/address.js";
import { showExitPage } from "../room/frame.js";
import { JoinPage } from "./join.js";
import { deliverDeparture, departures } from "../room/departures.js";
import { loadTexts } from "../base/text/language.js";
import { show } from "../base/ui/screen.js";

/** Only an invitation's page is loaded with this file, because a guest is the one in a hurry. */
async function pageAskedFor() {
  const { code, daily, watching, replay, teaching, sharedDude } = destination();
  if (code) return new JoinPage(code, watching);
  /** @template Module @param {Promise<Module>} loading */
  const withGames = async (loading) => (await Promise.all([loaded(loading), findGames()]))[0];
  if (daily) return (await withGames(import("../modes/club/daily-page.js"))).dailyPage();
  if (replay) return (await withGames(import("../screens/replay/page.js"))).replayPage(replay);
  if (teaching) return (await withGames(import("../modes/lesson/setup/page.js"))).lessonPage();
  if (sharedDude) return (await withGames(import("../games/dudes/editor/page.js"))).sharedDudePage();
  return new (await withGames(import("./home.js"))).HomePage();
}

async function route() {
  try {
    const seats = takeLinked("seats");
    if (seats) (await loaded(import("../modes/club/seats.js"))).unpackSeats(seats);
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
