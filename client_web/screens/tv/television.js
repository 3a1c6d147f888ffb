/** A room on a screen that the whole party watches. Nobody scrolls it, so all of it must fit. */

import { linkTo, qrCode } from "../../base/net/api.js";
import { t } from "../../base/text/language.js";
import { iconButton } from "../../base/ui/controls.js";
import { h, untranslated } from "../../base/ui/dom.js";
import { prefer, preferences } from "../../base/ui/preferences.js";
import { WakeLock } from "../../base/ui/wake-lock.js";
import { showOf } from "../../games/load.js";
import { noticesView } from "../../room/bar.js";
import { lobbyView, summaryView } from "../../room/lobby.js";
import { answerView, roundVerdict } from "../../room/results.js";
import { settingsButton } from "../../room/settings.js";
/** @import { Scene } from "../../room/scene.js" */
/** @import { RoomSession } from "../../room/session.js" */
import { slots } from "../../room/slots.js";
import { countdownView, startView } from "../../room/start.js";
import { comingView } from "../match/coming.js";
import { finaleOf } from "../match/finale.js";
import { Commentary } from "./commentary.js";
import { Credits } from "./credits.js";
import { scoreboardView } from "./scoreboard.js";

/** @param {RoomSession} session @param {Scene} scene */
export function televisionView(session, scene) {
  const { phase, match, settings } = scene.state;
  // A game night that is ended in a countdown has no board, but it has had its finale.
  const begun = match.winners ? scene.mode.picksGames : settings.rounds && match.played;
  session.follower(WakeLock);
  const commentary = session.follower(Commentary);
  const finale = finaleOf(session);
  const suspense = finale.part === "last round" && phase === "finished";
  const tools = scene.presenting && slots.tools.get();
  showOf(scene.state.game); // It must have come by the first move.
  if (phase === "lobby" && !finale.part && !begun) {
    return h("main", noticesView(scene), lobbyView(session, scene));
  }
  if (match.winners && !suspense) {
    const credits = session.follower(Credits).view(scene);
    return h(
      "main",
      finale.podiumView(scene, [credits, startView(scene, settingsButton(session))]),
    );
  }
  return h(
    "main.tv",
    { class: { filled: scene.playing && scene.view.fillsScreen?.() } },
    noticesView(scene),
    h("div.tv-stage", stageView(session, scene, suspense)),
    h("div.tv-side", scoreboardView(scene, suspense), cornerView(scene, session.code)),
    h(
      "footer",
      h("p.commentary", { role: "status" }, commentary.view()),
      tools &&
        !suspense &&
        h(
          "section",
          { "aria-label": t("host.presenter") },
          tools.presenterControls(session, scene),
        ),
      soundButton(),
    ),
  );
}

/** @param {RoomSession} session @param {Scene} scene @param {boolean} suspense */
function stageView(session, scene, suspense) {
  const { phase, game } = scene.state;
  if (phase === "countdown") return scene.mode.opening?.(scene) ?? countdownView(scene);
  const finished = phase === "finished";
  return [
    finished && verdictView(scene),
    phase === "lobby"
      ? summaryView(scene)
      : h(
          "div.tv-scene",
          finished && showOf(game).highlight?.(scene),
          h("div.game-area", scene.view.board()),
        ),
    scene.betweenRounds &&
      !suspense &&
      h(
        "div.card.up-next",
        comingView(scene),
        startView(scene, !scene.mode.picksGames && settingsButton(session)),
      ),
  ];
}

/** @param {Scene} scene */
function verdictView(scene) {
  const verdict = roundVerdict(scene);
  const heading = h("h2", { vars: { letters: verdict.length } }, verdict);
  return h("section.results", heading, h("div", answerView(scene)));
}

/** The way in, for whoever comes late. @param {Scene} scene @param {string} code */
function cornerView({ state: { settings } }, code) {
  if (settings.hide_code) return null;
  return h(
    "section.corner",
    h(
      "p",
      t(settings.locked ? "tv.locked" : "invite.watching"),
      h("b", { ...untranslated, id: "roomCode" }, code),
    ),
    h("img.qr", { src: qrCode(linkTo(`?room=${code}`)), alt: t("invite.qr") }),
  );
}

function soundButton() {
  const { sound } = preferences;
  return iconButton(sound ? "sound" : "mute", t("sound"), () => prefer({ sound: !sound }), {
    "aria-pressed": sound,
  });
}
