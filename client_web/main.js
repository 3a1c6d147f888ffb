/** Shows the page that the address asks for. */

import { findGames } from "./games.js";
import { loadCatalogue } from "./net/api.js";
import { destination, followHistory, takeLinked } from "./pages/address.js";
import { HomePage } from "./pages/home.js";
import { JoinPage } from "./pages/join.js";
import { showExitPage } from "./pages/room.js";
import { deliverDeparture, departures } from "./room/departures.js";
import { loadTexts } from "./text/language.js";
import { show } from "./ui/screen.js";

async function route() {
  const { code, daily, watching, replay, teaching } = destination();
  const seats = takeLinked("seats");
  if (seats) (await import("./club/seats.js")).unpackSeats(seats);
  if (daily) {
    const { dailyPage } = await import("./club/daily-page.js");
    show(await dailyPage());
  } else if (replay) {
    const { replayPage } = await import("./replay/page.js");
    show(await replayPage(replay));
  } else if (teaching) {
    const { lessonPage } = await import("./lesson/page.js");
    show(await lessonPage());
  } else {
    show(code ? new JoinPage(code, watching) : new HomePage());
  }
}

for (const seat of departures()) deliverDeparture(seat);

const texts = loadTexts(".");
try {
  await Promise.all([texts, loadCatalogue().then(findGames)]);
  followHistory(route);
  await route();
} catch (error) {
  await texts;
  showExitPage(error);
}
