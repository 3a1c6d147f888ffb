/** All that a member can do in a club besides playing. */

import { t } from "../../base/text/language.js";
import { button } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { icon } from "../../base/ui/icons.js";
import { preferencesButton } from "../../base/ui/preferences.js";
import { confirm, openSheet, openSheetOver } from "../../base/ui/screen.js";
import { sitOutButton } from "../../room/players.js";
import { slots } from "../../room/slots.js";
import { openHomeScreenHelp } from "./home-screen.js";
import { openInvitation } from "./invitation.js";
/** @import { Scene } from "../../room/scene.js" */
/** @import { RoomSession } from "../../room/session.js" */
/** @import { Wordle } from "../../games/wordle/protocol.js" */
import { settingsView } from "./settings.js";

/** @param {RoomSession} session @param {Scene} scene */
export function openMenu(session, scene) {
  const help = () =>
    h(
      "div.help",
      h("p", t("club.help")),
      scene.game.help(scene.state.settings),
      h("h3", t("help.scoring")),
      h("p", t("club.help.points")),
    );
  const leave = () => confirm("club.leave", t("club.leave.sure"), () => session.leave());
  openSheet("club.menu", () => {
    const { you, hosting } = scene;
    const tools = slots.tools.get();
    return [
      h(
        "div.menu",
        button([icon("plus"), t("club.invite")], () => openInvitation(session, scene)),
        h(
          "div.inline",
          button([icon("help"), t("help")], () => openSheetOver("help", help)),
          preferencesButton(),
        ),
      ),
      you &&
        h(
          "div.menu",
          tools?.deviceButton(session, you),
          h("small", t("club.way_back")),
          button([icon("down"), t("club.install")], openHomeScreenHelp),
        ),
      hosting &&
        h(
          "div.menu",
          button([icon("sliders"), t("club.settings")], () => openSettings(scene)),
          tools?.reportButton(session, scene),
        ),
      you && h("div.menu", sitOutButton(scene), button([icon("close"), t("club.leave")], leave)),
    ];
  });
}

/** @param {Scene} scene */
function openSettings(scene) {
  openSheetOver("club.settings", () => settingsView(/** @type {Scene<Wordle>} */ (scene)));
}
