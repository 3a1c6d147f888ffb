/** Who is in the room, and what the host can do about it. */

/** @import { BotLevel, Identity, Player } from "../net/protocol.js" */
/** @import { Scene } from "./scene.js" */
import { t } from "../text/language.js";
import { confirm } from "../ui/confirm.js";
import { button, iconButton, switchField } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { closeSheet, openSheet, toast } from "../ui/screen.js";

/** @type {BotLevel[]} */
const LEVELS = ["easy", "normal", "hard"];
/** Successive players' hues are this far apart, which keeps neighbours unlike. */
const GOLDEN_ANGLE = 137.5;

/** @param {Identity} player */
export function avatar({ id, name, bot }) {
  const hue = (Number(id.replace(/\D/g, "")) * GOLDEN_ANGLE + 240) % 360;
  const face = bot ? icon("bot") : [...name][0].toUpperCase();
  return h("span.avatar", { "aria-hidden": true, vars: { hue } }, face);
}

/** A name, marked if it is a bot's. @param {Scene} scene @param {string} id */
export function nameTag(scene, id) {
  const mark = scene.identity(id).bot && icon("bot", t("bot"));
  return h("span.name", mark, h("bdi", scene.nameOf(id)));
}

/** @param {Scene} scene */
export function playersView(scene) {
  const { players, spectators, barred } = scene.state;
  const seats = scene.capacity;
  return h(
    "section.players",
    h(
      "div.heading",
      h("h2", t("players"), " ", h("small", `${players.length}/${seats}`)),
      spectators > 0 && h("span.quiet", icon("eye"), " ", t("spectators", { count: spectators })),
    ),
    h(
      "ul",
      { tabindex: 0, "aria-label": t("players") },
      players.map((player) => playerView(scene, player)),
    ),
    scene.hosting && players.length < seats && addBotButton(scene),
    scene.hosting && barred && button(t("player.readmit"), () => readmit(scene)),
  );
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

/**
 * A kick keeps out one browser, and only a lock keeps out the same person in another.
 * @param {Scene} scene @param {Player} player
 */
function confirmKick(scene, { id, name }) {
  const { connection } = scene;
  let lock = false;
  const setLock = (/** @type {boolean} */ on) => {
    lock = on;
  };
  const offer = () =>
    !scene.state.settings.locked &&
    switchField(t("player.kick.lock"), lock, setLock, t("player.kick.lock.hint"));
  const kick = () => {
    if (lock) connection?.ask({ type: "configure", settings: { locked: true } });
    connection?.ask({ type: "kick", player: id });
  };
  confirm("player.kick.title", t("player.kick.sure", { name }), kick, offer);
}

/** @param {Scene} scene */
export function addBotButton(scene) {
  return button([icon("plus"), t("bot.add")], () => openSheet("bot.add", () => botChoice(scene)));
}

/** @param {Scene} scene @param {Player} player */
function playerView(scene, player) {
  const { id, name, bot, online, muted, score } = player;
  const notes = [
    id === scene.you && t("player.you"),
    id === scene.state.host && t("player.host"),
    bot && `${t("bot")}, ${t(`bot.${bot}`).toLowerCase()}`,
    !online && t("player.offline"),
    muted && t("player.muted"),
  ];
  const mute = () => scene.connection?.ask({ type: "mute", player: id, muted: !muted });
  const kick = () =>
    bot ? scene.connection?.ask({ type: "kick", player: id }) : confirmKick(scene, player);
  const other = id !== scene.you;
  return h(
    "li.player",
    { key: id, class: { offline: !online } },
    avatar(player),
    h("span.who", h("bdi", name), h("small", notes.filter(Boolean).join(" · "))),
    scene.state.match.played > 0 && h("b.score", score),
    scene.hosting && [
      !bot &&
        (other || muted) &&
        iconButton("mute", t("player.mute", { name }), mute, { "aria-pressed": muted }),
      other && iconButton("close", t("player.kick", { name }), kick),
    ],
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
