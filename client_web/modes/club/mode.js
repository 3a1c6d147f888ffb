/** A daily club. */

/** @import { Message } from "../../base/net/protocol.js" */
/** @import { Mode } from "../../room/contract.js" */
/** @import { Scene } from "../../room/scene.js" */
/** @import { Membership } from "./protocol.js" */
import { t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { announce, toast } from "../../base/ui/screen.js";
import { announceEvent as announceInAnyRoom } from "../../room/announcer.js";
import { carrySeats, resumeHomeScreenHelp } from "./home-screen.js";
import { clubView } from "./page.js";
import { clubOf, dayResult, hasFinished, isUntold } from "./parts.js";

/** @type {WeakSet<Scene>} Those whose day has just ended with a word. One that nobody played has none. */
const played = new WeakSet();

/** @param {Scene} scene @param {Message} event */
function announceEvent(scene, event) {
  if (event.type === "round_ended") played.add(scene);
  if (event.type === "day_began") {
    const word = played.delete(scene) && event.club.previous?.answer;
    document.querySelector("main")?.scrollTo(0, 0);
    toast(word ? t("club.new_day", { word }) : t("club.new_day.unplayed"));
  } else if (event.type === "scored" && event.solution) {
    announce(`${t("club.answer")} ${event.solution.answer}. ${event.solution.meaning ?? ""}`);
  } else if (event.type === "scored" && event.player === scene.you) {
    announce(t("club.untold"));
  } else if (event.type === "scored") {
    announce(`${scene.nameOf(event.player)}: ${dayResult(event.row.points.today ?? 0)}`);
  } else if (!["round_started", "round_ended", "token_added"].includes(event.type)) {
    announceInAnyRoom(scene, event);
  }
}

/** @param {Scene} scene Of a member. @returns {Membership} */
function membership(scene) {
  const finishedUntil = hasFinished(scene) ? clubOf(scene).ends : 0;
  const { title } = scene.state.settings;
  return { player: scene.you ?? "", title, out: scene.me?.out, finishedUntil };
}

/** @type {Mode} */
export const mode = {
  selfPaced: true,
  keepsGame: true,
  // A club counts minutes, and its page may be open all day.
  tickMs: 15_000,
  whisperTexts: ["club.chat.hidden", "club.chat.whisper"],
  seatChanges: ["scored"],
  isOver: hasFinished,
  withholds: isUntold,
  giveUpNote: (scene) => isUntold(scene) && h("p", t("club.untold")),
  page: clubView,
  shown: resumeHomeScreenHelp,
  notify(_, { type }) {
    if (type === "welcome" || type === "day_began") carrySeats();
  },
  chatNote: (scene) => clubOf(scene).solution && h("small", t("club.chat.finished")),
  announce: announceEvent,
  seat: (scene) => ({ club: membership(scene) }),
};
