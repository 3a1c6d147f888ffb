/** A live room's page, in each of its phases. */

/** @import { Scene } from "./scene.js" */
/** @import { Visit } from "./visit.js" */
import { poster } from "../games.js";
import { t } from "../text/language.js";
import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openSheet, redraw } from "../ui/screen.js";
import { barView } from "./bar.js";
import { invitationView } from "./invitation.js";
import { confirm, playersView } from "./players.js";
import { keepsakes, resultsView } from "./results.js";
import { settingsForm, settingsSummary } from "./settings.js";
import { countdownView, startView } from "./start.js";

/** From this width a player has the company beside the game rather than in a sheet. */
const wide = matchMedia("(min-width: 64rem)");
wide.addEventListener("change", redraw);

/** @param {Visit} visit @param {Scene} scene */
export function roomView(visit, scene) {
  const { game, phase } = scene.state;
  const beside = wide.matches && scene.you !== null && (phase === "lobby" || !scene.alone);
  return h(
    "div.room",
    { "data-game": game, "data-phase": phase, class: { watching: !scene.you, beside } },
    barView(scene, {
      exit: iconButton("back", t("leave"), () => leave(visit, scene)),
      status: statusView(visit, scene),
      tools: companyButton(visit, beside),
    }),
    h("main", phaseView(visit, scene)),
    beside && h("aside.card", phase !== "lobby" && playersView(scene), visit.chat.view(scene)),
    visit.chat.bubbles(),
  );
}

/** @param {Visit} visit @param {Scene} scene */
function phaseView(visit, scene) {
  const { phase } = scene.state;
  if (phase === "lobby") return lobbyView(visit, scene);
  if (phase === "countdown") return countdownView(scene);
  const actions = () => h("div.actions", keepsakes(scene), settingsButton(visit));
  return [
    h("div.stage", scene.table.view()),
    phase === "finished" &&
      h(
        "div.afterwards",
        resultsView(scene, startView(scene), actions()),
        scene.table.recap?.(),
        scene.you && scene.table.preparation?.(),
      ),
  ];
}

/** @param {Visit} visit @param {Scene} scene */
function lobbyView(visit, scene) {
  const { game } = scene.state;
  return h(
    "div.lobby",
    invitationView(scene, visit.code),
    h("div.card.guests", playersView(scene)),
    scene.you && scene.table.preparation?.(),
    h(
      "section.card.programme",
      poster(game),
      h("div", h("h2", t(`${game}.title`)), h("p.quiet", t(`${game}.pitch`))),
      settingsSummary(scene),
    ),
    startView(scene, settingsButton(visit)),
  );
}

/** @param {Visit} visit @param {Scene} scene */
function statusView({ line, code }, { state, you }) {
  return [
    h("span.connection", { role: "status", "data-status": line.status }, t(`line.${line.status}`)),
    !you && !state.settings.hide_code && ` · ${code}`,
  ];
}

/**
 * A sheet asks the visit for its scene each time, because the host may switch games under it.
 * @param {Visit} visit
 */
function settingsButton(visit) {
  const view = () => visit.scene && settingsForm(visit.scene, visit.line);
  const label = [icon("sliders"), t("settings")];
  return visit.scene?.hosting && button(label, () => openSheet("settings", view));
}

/** @param {Visit} visit @param {boolean} beside */
function companyButton(visit, beside) {
  const { chat, code } = visit;
  const view = () =>
    visit.scene && [
      !beside && [chat.view(visit.scene), playersView(visit.scene)],
      invitationView(visit.scene, code),
      settingsButton(visit),
    ];
  const open = () => openSheet("company", view);
  if (beside) return iconButton("share", t("invite"), open);
  return iconButton("chat", t("company"), open, { "data-unread": chat.unread || null });
}

/** @param {Visit} visit @param {Scene} scene */
function leave(visit, scene) {
  if (!scene.you || scene.alone) visit.leave();
  else confirm("leave", t("leave.sure"), () => visit.leave());
}
