/** Who is in the room. */

import { decimal, t } from "../base/text/language.js";
import { button, iconButton } from "../base/ui/controls.js";
import { h, untranslated } from "../base/ui/dom.js";
import { icon } from "../base/ui/icons.js";
import { closeSheet, openSheet, toast } from "../base/ui/screen.js";
import { LEADERS, latestView } from "./crowd.js";
/** @import { BotLevel, Identity, Player } from "../base/net/protocol.js" */
/** @import { Scene } from "./scene.js" */
/** @import { RoomSession } from "./session.js" */
import { slots } from "./slots.js";
import { isTeam, teamColour, teamId, teamSign } from "./teams.js";

/** @type {BotLevel[]} */
const LEVELS = ["easy", "normal", "hard"];
/** Successive players' hues are this far apart, which keeps neighbours unlike. */
const GOLDEN_ANGLE = 137.5;

/** @param {Identity} player */
export function avatar({ id, name, bot, team }) {
  const hue = (Number(id.replace(/\D/g, "")) * GOLDEN_ANGLE + 240) % 360;
  const face = bot ? icon("bot") : [...name][0].toUpperCase();
  const props = { ...untranslated, "aria-hidden": true };
  if (team === undefined) return h("span.avatar", { ...props, vars: { hue } }, face);
  const look = { class: { "of-team": isTeam(id) }, vars: { team: teamColour(team) } };
  return h("span.avatar.in-team", { ...props, ...look }, !isTeam(id) && face, teamSign(team));
}

/** @param {Scene} scene */
export function ownTeamView(scene) {
  const team = scene.competitor ? scene.me?.team : undefined;
  if (team === undefined) return null;
  const own = scene.identity(teamId(team));
  return h("p.own-team", avatar(own), h("span", t("teams.yours", { name: own.name })));
}

/** @param {RoomSession} session @param {Scene} scene */
function teamsView(session, scene) {
  const { teams, match } = scene.state;
  const scored = match.played > 0 && !scene.mode.inSuspense?.(session);
  const rows = teams?.map(({ size, score }, team) =>
    h(
      "li",
      avatar(scene.identity(teamId(team))),
      h("span.who", h("bdi", teams[team].name), h("small", t("crowd.count", { count: size }))),
      scored && h("b.score", decimal(score)),
    ),
  );
  return rows && h("ul.team-list", { "aria-label": t("teams") }, rows);
}

/** A crowd has only its leaders, and in the lobby its latest arrivals. @param {Scene} scene */
function listedPlayers({ you, state: { players, crowd, teams } }) {
  if (!crowd) return teams ? [...players].sort((a, b) => (a.team ?? 0) - (b.team ?? 0)) : players;
  const best = [...players].sort((one, other) => (other.score ?? 0) - (one.score ?? 0));
  return best.filter(({ id, score }, at) => id === you || (score && at < LEADERS));
}

/** A name, marked if it is a bot's. @param {Scene} scene @param {string} id */
export function nameTag(scene, id) {
  const mark = scene.identity(id).bot && icon("bot", t("bot"));
  const name = scene.nameOf(id);
  return h("span.name", mark, h("bdi", { vars: { letters: name.length } }, name));
}

/** @param {RoomSession} session @param {Scene} scene */
export function playersView(session, scene) {
  const { player_count, spectators, barred, crowd } = scene.state;
  const seats = `${player_count}/${scene.capacity}`;
  const isSecret = crowd && scene.mode.inSuspense?.(session);
  const players = listedPlayers(scene).filter(({ id }) => !isSecret || id === scene.you);
  const tool = (/** @type {"openSearch" | "openTeams"} */ name) => () =>
    slots.tools.use((tools) => tools[name](session));
  return h(
    "section.players",
    h(
      "div.heading",
      h("h2", t("players"), " ", h("small", seats)),
      spectators > 0 && h("span.quiet", icon("eye"), " ", t("spectators", { count: spectators })),
    ),
    teamsView(session, scene),
    latestView(scene),
    players.length > 0 &&
      h(
        "ul",
        { tabindex: 0, "aria-label": t("players") },
        players.map((player) => playerView(session, scene, player)),
      ),
    scene.me &&
      h(
        "div.actions",
        scene.hosting && crowd && button(t("crowd.search"), tool("openSearch")),
        scene.hosting && !scene.mode.selfPaced && button(t("teams"), tool("openTeams")),
        scene.hosting && !scene.full && !crowd && addBotButton(scene),
        !(scene.presenting && scene.mode.picksGames) && sitOutButton(scene),
        scene.hosting && barred && button(t("player.readmit"), () => readmit(scene)),
      ),
  );
}

/** @param {Scene} scene */
export function sitOutButton({ connection, me }) {
  const toggle = () => connection?.ask({ type: "sit_out", out: !me?.out });
  return button(t(me?.out ? "out.back" : "out.sit"), toggle);
}

/** @param {Scene} scene */
async function readmit(scene) {
  if (!(await scene.connection?.ask({ type: "readmit" }))) return;
  toast(t(scene.state.settings.locked ? "player.readmitted.locked" : "player.readmitted"));
}

/** For a muted player who has become the host. @param {Scene} scene */
export function unmuteButton({ connection, you }) {
  const unmute = () => you && connection?.ask({ type: "mute", player: you, muted: false });
  return button([icon("mute"), t("player.unmute")], unmute);
}

/** @param {Scene} scene */
export function addBotButton(scene) {
  return button([icon("plus"), t("bot.add")], () => openSheet("bot.add", () => botChoice(scene)));
}

/** What the list says under a player's name. @param {Scene} scene @param {Player} player */
export function playerNotes({ you, state }, { id, bot, online, muted, out, ready, team }) {
  const notes = [
    id === you && t("player.you"),
    !out && team !== undefined && state.teams?.[team]?.name,
    id === (state.absent_host ?? state.host) && t("player.host"),
    id === state.host && state.absent_host && t("player.stand_in"),
    bot && `${t("bot")}, ${t(`bot.${bot}`).toLowerCase()}`,
    out ? t("player.out") : ready && t("player.ready"),
    !online && t("player.offline"),
    muted && t("player.muted"),
  ];
  return notes.filter(Boolean).join(" · ");
}

/** @param {RoomSession} session @param {Scene} scene @param {Player} player */
export function playerView(session, scene, player) {
  const { id, name, online, out, ready, score } = player;
  const { match, absent_host } = scene.state;
  const mine = id === scene.you;
  const told = (mine || !scene.mode.discreet) && !scene.mode.inSuspense?.(session);
  const scored = told && match.played > 0 && score !== null && (score > 0 || !out);
  const open = () => slots.tools.use((tools) => tools.openPlayer(session, id));
  return h(
    "li.player",
    { key: id, class: { offline: !online, out } },
    avatar(player),
    ready && !out && h("span.tick", icon("check")),
    h("span.who", h("bdi", name), h("small", playerNotes(scene, player))),
    scored && h("b.score", score),
    (mine || (scene.hosting && id !== absent_host)) &&
      iconButton("more", t("player.more", { name }), open),
  );
}

/** @param {Scene} scene */
export function botChoice(scene) {
  return h(
    "div.actions",
    LEVELS.map((level) =>
      button([icon("bot"), t(`bot.${level}`)], () => {
        closeSheet();
        scene.connection?.ask({ type: "add_bot", level });
      }),
    ),
  );
}
