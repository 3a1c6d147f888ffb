/** The panel of a host who sits out: beside the boards on a projector, under them on a phone. */

import { t } from "../../base/text/language.js";
import { button } from "../../base/ui/controls.js";
import { h, untranslated } from "../../base/ui/dom.js";
import { icon } from "../../base/ui/icons.js";
import { announce, redraw } from "../../base/ui/screen.js";
/** @import { Scene } from "../../room/scene.js" */
/** @import { RoomSession } from "../../room/session.js" */
import { invitationView } from "../../room/invitation.js";
import { endRoundButton, pauseButton } from "./controls.js";
import { reportButton } from "./report-sheet.js";

/**
 * Only this page shows it, so a look on the phone does not put it on the wall.
 * @type {WeakMap<Scene, {round: number, answer?: string, meaning?: string}>}
 */
const shownAnswers = new WeakMap();

/** @param {RoomSession} session @param {Scene} scene */
export function presenterView(session, scene) {
  // The lobby is an invitation already.
  if (scene.state.phase === "lobby") return null;
  return h(
    "section.presenter",
    { "aria-label": t("host.presenter") },
    invitationView(scene, session.code),
    presenterControls(session, scene),
  );
}

/** @param {RoomSession} session @param {Scene} scene */
export function presenterControls(session, scene) {
  // In a game night a slip of the remote would spoil the round, and nobody needs to know.
  const { game, mode, playing } = scene;
  const hasAnswer = playing && game.uses?.includes("words") && !game.manyWords && !mode.picksGames;
  return h(
    "div.presenter-controls",
    hasAnswer && answerView(scene),
    pauseButton(scene),
    endRoundButton(scene),
    scene.betweenRounds && reportButton(session, scene),
  );
}

/** @param {Scene} scene */
function answerView(scene) {
  const asked = shownAnswers.get(scene);
  const shown = asked?.round === scene.state.round && asked;
  const toggle = () => (shown ? shownAnswers.delete(scene) : showAnswer(scene));
  return [
    shown && h("p.shown-answer", h("b", untranslated, shown.answer), " ", h("bdi", shown.meaning)),
    button([icon("eye"), t(shown ? "host.answer.hide" : "host.answer.show")], toggle, {
      class: { "answer-toggle": true },
    }),
  ];
}

/** @param {Scene} scene */
async function showAnswer(scene) {
  const { round } = scene.state;
  const reply = await scene.connection?.ask({ type: "show_answer" });
  if (!reply) return;
  const { answer, meaning } = reply;
  shownAnswers.set(scene, { round, answer, meaning });
  announce([answer, meaning].filter(Boolean).join(": "));
  redraw();
}
