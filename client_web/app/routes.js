/** Which page an address leads to. */

/** @import { Page } from "../base/ui/screen.js" */
import { lazy } from "../base/net/lazy.js";
import { fetchTypefaces } from "../base/net/typefaces.js";
import { t } from "../base/text/language.js";
import { destination, takeLinked } from "../base/ui/address.js";
import { h } from "../base/ui/dom.js";
import { show } from "../base/ui/screen.js";
import { loadGame } from "../games/load.js";
import { classicGame } from "../modes/slots.js";
import { framed, showExitPage } from "../room/frame.js";
import { HomePage } from "./home.js";
import { JoinPage } from "./join.js";

const clubSeats = lazy(() => import("../modes/club/seats.js"));
const daily = lazy(() => import("../modes/club/daily-page.js"));
const league = lazy(() => import("../screens/league/page.js"));
const lesson = lazy(() => import("../modes/lesson/setup/page.js"));
const hostTools = lazy(() => import("../screens/host/tools.js"));
const replay = lazy(() => import("../screens/replay/page.js"));
const challenge = lazy(() => import("../games/sprint/challenge/page.js"));
const sharedDude = lazy(() => import("../games/dudes/editor/page.js"));

/**
 * By the name in the query. Each fetches what its page needs, and gives the way to make the page.
 * @type {Record<string, (value: string) => Promise<() => Page>>}
 */
const PAGES = {
  classic: async () => (await classicGame.load()).classicPage,
  daily: async () => (await daily.load()).dailyPage,
  league: async () => (await league.load()).loadLeaguePage(),
  replay: async (id) => (await replay.load()).loadReplayPage(id),
  tables: async (code) => (await hostTools.load()).loadTableCards(code),
  async teach() {
    const { LessonPage } = await lesson.load();
    return () => new LessonPage();
  },
  challenge: async () =>
    (await Promise.all([challenge.load(), loadGame("sprint")]))[0].challengePage,
  dude: async () => (await Promise.all([sharedDude.load(), loadGame("dudes")]))[0].sharedDudePage,
};

/** @returns {Promise<() => Page>} */
async function loadPage() {
  const { code, watching, query } = destination();
  const seats = takeLinked("seats");
  if (seats) (await clubSeats.load()).unpackSeats(seats);
  if (code) return () => new JoinPage(code, watching, query.get("team"));
  const name = Object.keys(PAGES).find((each) => query.has(each));
  return name ? PAGES[name](query.get(name) ?? "") : () => new HomePage();
}

/**
 * The present page is closed at once, and the next is made only if the address still leads to it.
 * So a slow page cannot come on the screen under another's address.
 */
export async function route() {
  let wanted = true;
  show({
    view: () => framed("main", h("p.loading", t("connection.connecting"))),
    close() {
      wanted = false;
    },
  });
  const makePage = await loadPage().catch((why) => void (wanted && showExitPage(why)));
  if (wanted && makePage) show(makePage());
  // A guest came for the room, which asks for them itself.
  if (!destination().code) fetchTypefaces();
}
