/** Announces what happens in any room, and celebrates. Each game announces its own moves. */

/** @import { Message } from "../base/net/protocol.js" */
/** @import { Scene } from "./scene.js" */
import { t } from "../base/text/language.js";
import { announce, dismissSheets, toast } from "../base/ui/screen.js";
import { sound } from "../base/ui/sound.js";
import { isPlayedOut } from "./match.js";
import { matchVerdict, matchWinners, roundVerdict } from "./results.js";

const CONFETTI_PIECES = 60;

/** @param {Scene} scene @param {Message} event */
export function announceEvent(scene, event) {
  const { you, competitor } = scene;
  switch (event.type) {
    case "player_joined":
      if (!scene.playing) announce(t("player.joined", { name: event.name }));
      break;
    case "host_changed":
      if (!scene.hosting) break;
      if (!event.absent_host) toast(t("player.now_host"));
      else toast(t("player.standing_in", { name: scene.nameOf(event.absent_host) }));
      break;
    case "renamed":
      if (event.player === you) toast(t("player.renamed", { name: event.name }));
      break;
    case "player_moved":
    case "teams_changed": {
      const team = competitor && scene.state.teams?.[scene.me?.team ?? 0];
      const concerns = event.type === "player_moved" ? event.player === you : !scene.hosting;
      if (team && concerns) toast(t("teams.yours", { name: team.name }));
      break;
    }
    case "sat_out":
      if (event.player === you) announce(t(event.out ? "out.notice" : "out.returned"));
      break;
    case "token_added":
      if (event.player === you && event.by !== you) toast(t("player.token_added"));
      break;
    case "seat_recovered":
      if (event.player === you) toast(t("player.seat_recovered"));
      break;
    case "pause_changed":
      announce(t(event.paused ? "pause.on" : "pause.off"));
      break;
    case "muted":
      if (event.player === you) toast(t(event.muted ? "error.not_allowed.muted" : "chat.unmuted"));
      break;
    case "countdown":
      clearTheView();
      announce(t("start.soon", { count: scene.secondsTo(event.ends) }));
      break;
    case "countdown_cancelled":
      toast(t("start.cancelled"));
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
      if (event.meaning) announce(event.meaning);
      if (competitor ? event.winners.includes(competitor) : event.winners.length) celebrate();
      else if (isDefeat(scene)) sound("lose");
      break;
    case "match_ended":
      celebrateMatch(scene);
      break;
  }
}

/** @param {Scene} scene */
export function celebrateMatch(scene) {
  const winners = matchWinners(scene);
  announce(matchVerdict(scene));
  if (scene.competitor ? winners.some((id) => scene.isOwn(id)) : winners.length) celebrate();
}

/** Whether a round that the viewer has not won is a loss to them. @param {Scene} scene */
function isDefeat({ state, competitor, view }) {
  if (!state.result || state.result.ending === "host") return false;
  // They may be about to win the match.
  if (state.match.played > 1 && isPlayedOut(state)) return false;
  return !competitor || (competitor in state.result.points && !view.succeeded?.());
}

/** A round begins in plain sight, except for someone in the middle of writing. */
function clearTheView() {
  if (!document.activeElement?.matches("dialog input:not([type])")) dismissSheets();
}

export function celebrate() {
  sound("win");
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (calm || document.querySelector(".confetti")) return;
  const shower = document.body.appendChild(document.createElement("div"));
  shower.className = "confetti";
  for (let count = 0; count < CONFETTI_PIECES; count++) {
    const { style } = shower.appendChild(document.createElement("i"));
    for (const name of ["--x", "--drift", "--lag"]) style.setProperty(name, `${Math.random()}`);
  }
  setTimeout(() => shower.remove(), 3500);
}
