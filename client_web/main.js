/** Shows the page that the address asks for. */

import { findGames } from "./games.js";
import { loadCatalogue } from "./net/api.js";
import { connectAhead } from "./net/socket.js";
import { destination, followHistory, takeLinked } from "./pages/address.js";
import { showExitPage } from "./pages/frame.js";
import { JoinPage } from "./pages/join.js";
import { deliverDeparture, departures } from "./room/departures.js";
import { loadTexts } from "./text/language.js";
import { show } from "./ui/screen.js";

async function route() {
  const { code, daily, watching, replay, teaching, sharedDude } = destination();
  const seats = takeLinked("seats");
  if (seats) (await import("./club/seats.js")).unpackSeats(seats);
  if (code && !daily && !replay && !teaching) return show(new JoinPage(code, watching));
  await findGames();
  if (daily) {
    const { dailyPage } = await import("./club/daily-page.js");
    show(await dailyPage());
  } else if (replay) {
    const { replayPage } = await import("./replay/page.js");
    show(await replayPage(replay));
  } else if (teaching) {
    const { lessonPage } = await import("./lesson/page.js");
    show(await lessonPage());
  } else if (sharedDude) {
    const { sharedDudePage } = await import("./dudes/editor/page.js");
    show(await sharedDudePage());
  } else {
    const { HomePage } = await import("./pages/home.js");
    show(new HomePage());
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
