/** Shows the page that the address asks for. */

import { findGames } from "./games.js";
import { loadCatalogue } from "./net/api.js";
import { destination } from "./pages/address.js";
import { HomePage } from "./pages/home.js";
import { joinPage } from "./pages/join.js";
import { showExitPage } from "./pages/room.js";
import { loadTexts } from "./text/language.js";
import { show } from "./ui/screen.js";

async function route() {
  const { code, watching, replay } = destination();
  if (replay) {
    const { replayPage } = await import("./replay/page.js");
    show(await replayPage(replay));
  } else {
    show(code ? joinPage(code, watching) : new HomePage());
  }
}

const texts = loadTexts(".");
try {
  await Promise.all([texts, loadCatalogue().then(findGames)]);
  addEventListener("popstate", route);
  await route();
} catch (error) {
  await texts;
  showExitPage(error);
}
