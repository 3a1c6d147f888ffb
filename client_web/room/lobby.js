/** A room before its game's first round. */

import { t } from "../base/text/language.js";
import { h } from "../base/ui/dom.js";
import { invitationView } from "./invitation.js";
import { avatar, ownTeamView, playersView } from "./players.js";
import { matchResultView } from "./results.js";
import { settingsButton, settingsSummary } from "./settings.js";
/** @import { Scene } from "./scene.js" */
/** @import { RoomSession } from "./session.js" */
import { slots } from "./slots.js";
import { startView } from "./start.js";

/** @param {RoomSession} session @param {Scene} scene */
export function lobbyView(session, scene) {
  const { mode } = scene;
  const { match } = scene.state;
  const gathering = mode.isGathering?.(scene);
  const preparation = scene.competitor && scene.view.preparation?.();
  const guest = scene.competitor && !scene.hosting;
  const invitation = invitationView(scene, session.code);
  const summary = mode.summary?.(scene) ?? summaryView(scene);
  const players = h(
    "div.card.lobby-players",
    match.winners && matchResultView(scene),
    playersView(session, scene),
  );
  // What the viewer has to do comes first: a host invites, and a guest chooses.
  const parts =
    guest || (gathering && preparation)
      ? [
          preparation || (!gathering && welcomeView(scene)),
          summary,
          players,
          !scene.state.crowd && invitation,
        ]
      : [invitation, players, preparation, summary];
  const awards = mode.picksGames && !mode.discreet && match.awards && slots.awards(scene);
  return h("div.lobby", awards, parts, startView(scene, settingsButton(session)));
}

/** @param {Scene} scene */
function welcomeView(scene) {
  const { me, state } = scene;
  if (!me || state.match.played) return null;
  return h(
    "section.card.welcome",
    avatar(me),
    h("h2", t("lobby.welcome", { name: me.name })),
    h("p.quiet", t(me.ready ? "lobby.ready" : "lobby.get_ready")),
    ownTeamView(scene),
  );
}

/** @param {Scene} scene */
export function summaryView(scene) {
  return h(
    "section.card.game-summary",
    scene.poster,
    h("div", h("h2", scene.gameTitle), h("p.quiet", t(`${scene.state.game}.pitch`))),
    settingsSummary(scene),
  );
}
