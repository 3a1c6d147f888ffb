/** Announces what happens in any room, and celebrates. Each game announces its own moves. */

/** @import { Message } from "../net/protocol.js" */
/** @import { Scene } from "./scene.js" */
import { t } from "../text/language.js";
import { celebrate } from "../ui/celebrate.js";
import { announce, dismissSheets, toast } from "../ui/screen.js";
import { sound } from "../ui/sound.js";
import { matchVerdict, roundVerdict } from "./results.js";

/** @param {Scene} scene @param {Message} event */
export function announceEvent(scene, event) {
  const { you } = scene;
  switch (event.type) {
    case "player_joined":
      if (!scene.playing) announce(t("player.joined", { name: event.name }));
      break;
    case "host_changed":
      if (scene.hosting) toast(t("player.now_host"));
      break;
    case "muted":
      if (event.player === you) toast(t(event.muted ? "error.not_allowed.muted" : "chat.unmuted"));
      break;
    case "bot_offered":
      announce(t("quick.bot_offer"));
      break;
    case "countdown":
      clearTheView();
      announce(t("start.soon", { count: scene.secondsTo(event.ends) }));
      break;
    case "round_started":
      clearTheView();
      document.querySelector("main")?.scrollTo(0, 0);
      sound("start");
      announce(t("start.done"));
      break;
    case "round_ended":
      announce(roundVerdict(scene));
      if (event.answer) announce(`${t("result.answer")} ${event.answer}`);
      if (you ? event.winners.includes(you) : event.winners.length) celebrate();
      else sound("lose");
      break;
    case "match_ended":
      announce(matchVerdict(scene));
      if (you ? event.winners.includes(you) : event.winners.length) celebrate();
      break;
  }
}

/** A round begins in plain sight, except for someone in the middle of writing. */
function clearTheView() {
  if (!document.activeElement?.matches("dialog input:not([type])")) dismissSheets();
}
