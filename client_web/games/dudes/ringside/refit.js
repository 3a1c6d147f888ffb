/** The time before a duel: its two players change their Dudes, and everyone else backs one. */

/** @import { Message } from "../../../base/net/protocol.js" */
/** @import { Scene } from "../../../room/scene.js" */
/** @import { Dudes, Refit, Showing } from "../protocol.js" */
/** @import { Witness } from "../witness.js" */
/** @import { Workshop } from "../workshop.js" */
import { t } from "../../../base/text/language.js";
import { button } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { icon } from "../../../base/ui/icons.js";
import { announce, dismissSheets } from "../../../base/ui/screen.js";
import { sound } from "../../../base/ui/sound.js";
import { ownerTag } from "../arena/views.js";
import {
  byPlace,
  byTeams,
  duelLooks,
  ownSide,
  refitting,
  secondsOfRefit,
  sidesOf,
} from "../board.js";
import { classTitle } from "../catalogue.js";
import { figure } from "../drawings.js";
import { loadoutIcons } from "../effects.js";
import { coloursOf } from "../look.js";
import { backButton, backersOf, fewNames, mayPredict, splitView } from "./predictions.js";

const HURRY_SECONDS = 5;

/** @param {Scene<Dudes>} scene @param {Witness} witness @param {Workshop} workshop */
export function refitView(scene, witness, workshop) {
  const { board, you, state } = scene;
  const { refit } = board;
  if (!refit) return null;
  const own = refitting(scene) && ownSide(scene);
  const seconds = secondsOfRefit(scene, refit);
  const clock = { role: "timer", class: { hurry: seconds <= HURRY_SECONDS } };
  return h(
    "section.refit",
    {
      key: `${state.round} ${board.duel}`,
      class: { rearming: own },
      tabindex: 0,
      "aria-label": prompt(scene),
    },
    h(
      "div.heading",
      h("div", h("h2", prompt(scene)), h("p.quiet", hint(scene))),
      scene.connection && h("b.clock", clock, seconds),
    ),
    h(
      "div.contenders",
      sidesOf(scene).map((side) => contenderView(scene, refit, side)),
    ),
    own && [
      workshop.refitView(board.entrants[own]),
      readyButton(scene, refit.ready.includes(you ?? "")),
    ],
    splitView(scene, witness),
  );
}

/** @param {Scene<Dudes>} scene @param {Message<Dudes>} message */
export function notify(scene, { type }) {
  const { board } = scene;
  const fighting = Object.keys(board.dudes).some((side) => scene.isOwn(side));
  const begins = board.refit && (type === "duel_started" || type === "round_started");
  if (begins) announce(`${prompt(scene)} ${hint(scene)}`);
  if (begins && fighting && type === "duel_started") sound("start");
  if (fighting && (begins || type === "refit_ended")) dismissSheets();
}

/** @param {Scene<Dudes>} scene */
function prompt(scene) {
  if (!refitting(scene)) return t("dudes.predict");
  return t(byTeams(scene.board) ? "dudes.team.refit" : "dudes.refit");
}

/** @param {Scene<Dudes>} scene */
function hint(scene) {
  if (byTeams(scene.board))
    return t(refitting(scene) ? "dudes.team.refit.hint" : "dudes.team.predict");
  if (refitting(scene)) return t("dudes.refit.hint");
  if (byPlace(scene))
    return t(scene.competitor ? "dudes.predict.places" : "dudes.predict.crowd.places");
  return t(scene.competitor ? "dudes.predict.points" : "dudes.predict.crowd");
}

/** @param {Scene<Dudes>} scene @param {Refit} refit @param {string} side */
function contenderView(scene, { earlier, ready }, side) {
  const { board } = scene;
  const dude = board.dudes[side];
  const look = duelLooks(board)[side];
  const owner = ownerTag(scene, side);
  const duels = earlier[side] ?? [];
  const isReady = [...ready, ...(scene.state.crowd?.round?.ready ?? [])].includes(side);
  return h(
    "div.contender",
    { vars: { side: coloursOf(look).tint } },
    h("div.portrait", figure(dude.class, look), isReady && icon("check", t("ready"))),
    h("h3", h("bdi", { vars: { letters: dude.name.length } }, dude.name)),
    h("p.owner", classTitle(dude.class), owner && [" · ", owner]),
    duels.length
      ? h("ul.earlier", { "aria-label": t("dudes.earlier") }, duels.map(showingView).reverse())
      : h("p.earlier.quiet", t("dudes.earlier.none")),
    mayPredict(scene) && backButton(scene, side),
    !refitting(scene) &&
      !scene.state.crowd &&
      h("p.backers", fewNames(scene, backersOf(board, side))),
  );
}

/** @param {Showing} showing */
function showingView({ class: kind, won, against, loadout }) {
  const outcome = t(won ? "dudes.earlier.won" : "dudes.earlier.lost", {
    class: classTitle(against),
  });
  return h("li", { class: { victory: won } }, h("span", outcome), loadoutIcons(kind, loadout));
}

/** @param {Scene<Dudes>} scene @param {boolean} ready */
function readyButton({ connection }, ready) {
  const toggle = () => connection?.ask({ type: "ready", ready: !ready });
  const props = { "aria-pressed": ready, class: { primary: !ready, fight: true } };
  return button([ready && icon("check"), t("ready")], toggle, props);
}
