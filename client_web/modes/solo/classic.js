/** The classic game. Each is a new room, so the browser keeps the place in each language's list. */

import { explain } from "../../base/net/refusal.js";
import { inBrowser } from "../../base/storage.js";
import { language, t } from "../../base/text/language.js";
import { primaryButton } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
/** @import { Page } from "../../base/ui/screen.js" */
/** @import { Mode } from "../../room/contract.js" */
import { framed, unaskedName } from "../../room/frame.js";
import { RoomMaker } from "../../room/maker.js";

/** @import { Solo } from "./seat.js" */

const stored = inBrowser("solo");

/** @returns {Record<string, number>} */
const wordsDealt = () => stored.get({});

/** It makes the room, which then takes its place in the history. @returns {Page} */
export function classicPage() {
  const opener = new RoomMaker();
  /** @type {unknown} */
  let problem = null;
  const refused = (/** @type {unknown} */ why) => {
    problem = why;
  };
  const enter = () => {
    const code = /** @type {Solo["language"]} */ (language());
    const solo = { language: code, skip: wordsDealt()[code] ?? 0 };
    const settings = { rules: "classic", ...solo };
    problem = null;
    opener.enter({ type: "create", game: "wordle", name: unaskedName(), settings }, refused, {
      seat: { solo },
      replace: true,
      prepare: ({ connection }) => connection?.ask({ type: "start" }),
    });
  };
  const stopped = () => [
    h("h1", t("home.classic")),
    h("p.problem", { role: "alert" }, problem ? explain(problem) : null),
    primaryButton(t("retry"), enter),
  ];
  enter();
  return {
    view: () =>
      framed("main.narrow.card", opener.busy ? h("h1", t("connection.connecting")) : stopped()),
    close: () => opener.close(),
  };
}

/** @type {Mode} */
export const classicMode = {
  title: ({ state: { settings } }) =>
    "rules" in settings && settings.rules === "classic" ? t("home.classic") : null,

  // Going by the round's number, a reload or a second tab counts no word twice.
  notify({ state: { round } }, { type }, { solo }) {
    if (!solo || (type !== "welcome" && type !== "round_started")) return;
    const { language, skip = 0 } = solo;
    const dealt = wordsDealt();
    stored.set({ ...dealt, [language]: Math.max(dealt[language] ?? 0, skip + round) });
  },
};
