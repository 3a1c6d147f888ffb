/** What a game's poster on the home page opens: the ways to play that one game. */

import { catalogue } from "../base/net/api.js";
/** @import { EnterCommand } from "../base/net/protocol.js" */
import { explain } from "../base/net/refusal.js";
import { language, t } from "../base/text/language.js";
import { h } from "../base/ui/dom.js";
import { openSheet, openSheetOver, toast } from "../base/ui/screen.js";
import { loadGame } from "../games/load.js";
import { nameForm } from "../room/frame.js";
import { poster } from "../room/games.js";
/** @import { RoomMaker } from "../room/maker.js" */

/** @param {string} game @param {RoomMaker} opener */
export function offerGame(game, opener) {
  /** @param {string} name @param {string} [way] */
  const enter = (name, way) => {
    // Quick play joins strangers of any language, so its rooms keep the server's default.
    /** @type {EnterCommand} */
    const command =
      way === "quick"
        ? { type: "quick", game, name }
        : { type: "create", game, name, settings: { party: true, language: language() } };
    opener.enter(command, (why) => toast(explain(why)));
  };
  const otherWays = () => [
    h("small", t("home.create.hint")),
    catalogue.public && [
      h("button.button", { name: "way", value: "quick" }, t("home.quick")),
      h("small", t("home.quick.hint")),
    ],
  ];
  const help = { type: "button", onclick: () => showHelp(game) };
  openSheet(`${game}.title`, () => [
    h(
      "div.game-intro",
      poster(game),
      h("div", h("p", t(`${game}.pitch`)), h("button.link-button", help, t("help"))),
    ),
    nameForm(t("home.create"), enter, { busy: opener.busy, more: otherWays() }),
  ]);
}

/** @param {string} name */
async function showHelp(name) {
  const game = await loadGame(name).catch(() => null);
  if (game) openSheetOver("help", () => h("div.help", game.help({})));
  else toast(t("error.not_loaded"));
}
