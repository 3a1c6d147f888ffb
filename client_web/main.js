/** Shows the page that the address asks for. */

import { findGames } from "./games.js";
import { loadCatalogue } from "./net/api.js";
import { query } from "./pages/address.js";
import { doorPage } from "./pages/door.js";
import { HomePage } from "./pages/home.js";
import { farewell } from "./pages/room.js";
import { loadTexts } from "./text/language.js";
import { show } from "./ui/screen.js";

async function route() {
  const { room, watch, replay } = Object.fromEntries(query());
  const code = (watch || room)?.trim().toUpperCase();
  if (replay) {
    const { replayPage } = await import("./replay/page.js");
    show(await replayPage(replay));
  } else {
    show(code ? doorPage(code, !!watch) : new HomePage());
  }
}

const texts = loadTexts(".");
try {
  await Promise.all([texts, loadCatalogue().then(findGames)]);
  addEventListener("popstate", route);
  await route();
} catch (error) {
  await texts;
  farewell(error);
}
