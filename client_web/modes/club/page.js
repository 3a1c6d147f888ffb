/** A club's page, which takes the place of the usual room's. */

import { shortDate } from "../../base/text/dates.js";
import { t } from "../../base/text/language.js";
/** @import { Scene } from "../../room/scene.js" */
/** @import { RoomSession } from "../../room/session.js" */
import { go } from "../../base/ui/address.js";
import { button, iconButton } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { icon } from "../../base/ui/icons.js";
import { openSheet } from "../../base/ui/screen.js";
import { connectionView } from "../../room/bar.js";
import { openInvitation } from "./invitation.js";
import { openMenu } from "./menu.js";
import { noticesView } from "./notices.js";
import { clubOf, hasFinished, isUntold, titleOr } from "./parts.js";
import { standingsView, todayView } from "./today.js";
import { markRead, unreadCount } from "./unread.js";

/** @param {RoomSession} session @param {Scene} scene @param {() => void} takeSeat */
export function clubView(session, scene, takeSeat) {
  const guessing = scene.competitor && !hasFinished(scene);
  const { settings, game } = scene.state;
  const open = !scene.you && !settings.locked && !scene.full;
  return h(
    "div.room.club",
    {
      "data-game": game,
      "data-phase": guessing ? "playing" : "finished",
      class: { watching: !scene.competitor },
    },
    barView(session, scene),
    h(
      "main",
      noticesView(scene),
      h("div.game-area", scene.view.board()),
      !guessing &&
        h(
          "div.after-round",
          { tabindex: 0, role: "group", "aria-label": t("club.table") },
          todayView(session, scene),
          !isUntold(scene) && scene.view.recap?.(),
          standingsView(session, scene).map((part) => part && h("section.card", part)),
        ),
    ),
    open && h("footer.free-seat", button([icon("plus"), t("club.join")], takeSeat)),
    session.chat.bubbles(),
  );
}

/** @param {RoomSession} session @param {Scene} scene */
function barView(session, scene) {
  const { connection, chat } = session;
  const showTable = () => openSheet("club.table", () => tableSheet(session, scene));
  const chatSheet = () => {
    markRead(scene);
    return chat.view(scene);
  };
  const showChat = () => openSheet("chat", chatSheet);
  const unread = Math.max(chat.unread, unreadCount(scene));
  return h(
    "header.bar",
    iconButton("back", t("home"), () => go("")),
    h(
      "div.bar-title",
      h("h1", h("bdi", titleOr(scene.state.settings.title))),
      h(
        "p",
        connectionView(connection),
        " · ",
        h("time", { datetime: clubOf(scene).day }, shortDate(clubOf(scene).day)),
      ),
    ),
    scene.alone
      ? button(t("club.invite"), () => openInvitation(session, scene))
      : iconButton("chat", t("chat"), showChat, { "data-unread": unread || null }),
    iconButton("table", t("club.table"), showTable),
    iconButton("more", t("club.menu"), () => openMenu(session, scene)),
  );
}

/** @param {RoomSession} session @param {Scene} scene */
function tableSheet(session, scene) {
  const parts = standingsView(session, scene);
  return parts.map((part) => part && h("section.club-part", part));
}
