/** A duel's highlights: its biggest hit, the luck of the dice, its turning point and who saw it coming. */

/** @import { Scene } from "../../../room/scene.js" */
/** @import { Child } from "../../../base/ui/dom.js" */
/** @import { FinishedDuel, Dudes, Highlights } from "../protocol.js" */
import { t } from "../../../base/text/language.js";
import { h } from "../../../base/ui/dom.js";
import { effectOn } from "../arena/views.js";
import { byPlace, byTeams, finishedDuel } from "../board.js";
import { effectTitle } from "../catalogue.js";
import { glyph } from "../drawings.js";
import { favoured } from "./luck.js";
import { fewNames } from "./predictions.js";

/** Whoever leads for good by this turn was never behind for long. */
const OPENING_TURNS = 3;

/** @param {Scene<Dudes>} scene */
export function presentHighlights(scene) {
  const finished = finishedDuel(scene.board);
  if (!finished || scene.playing || !byPlace(scene))
    return finished && highlightsView(scene, finished);
  // Beside the round's result, all of its right predictions are needed to explain the places.
  const seers = scene.board.records.flatMap((each) => each.seers);
  return highlightsView(
    scene,
    scene.state.crowd && !byTeams(scene.board) ? finished : { ...finished, seers },
  );
}

/** @param {Scene<Dudes>} scene @param {FinishedDuel} finished */
export function highlightsView(scene, { tale, winner, seers, seer_count, loadouts }) {
  if (!tale) return null;
  const { biggest_hit: hit, turning_point: turn } = tale;
  const nameOf = (/** @type {string} */ player) => scene.board.entrants[player].name;
  const effect =
    hit && effectOn(scene.board, Object.keys(loadouts), hit.target, hit.effect, hit.own);
  const names = seer_count
    ? t(seers.length ? "dudes.tale.seers.you" : "crowd.count", { count: seer_count })
    : fewNames(scene, seers);
  return h(
    "div.tale",
    { role: "group", "aria-label": t("dudes.tale") },
    effect &&
      partView(
        "dudes.tale.hit",
        [glyph(effect), ` −${hit.damage}`],
        t("dudes.tale.hit.by", { effect: effectTitle(effect), name: nameOf(hit.target) }),
      ),
    luckView(tale, nameOf),
    winner && turn && turningView(turn, nameOf(winner)),
    names &&
      h("p.seers", t(byPlace(scene) ? "dudes.tale.seers.places" : "dudes.tale.seers", { names })),
  );
}

/** @param {Highlights} highlights @param {(player: string) => string} nameOf */
function luckView({ luck }, nameOf) {
  const lucky = favoured(luck);
  return partView(
    "dudes.tale.luck",
    lucky ? h("bdi", nameOf(lucky)) : t("dudes.tale.luck.even"),
    Object.entries(luck).map(([player, side]) =>
      h("span", t("dudes.tale.luck.hits", { ...side, name: nameOf(player) })),
    ),
  );
}

/** @param {number} turn @param {string} name The winner's. */
function turningView(turn, name) {
  const early = turn <= OPENING_TURNS;
  return partView(
    "dudes.tale.turn",
    early ? t("dudes.tale.turn.none") : t("dudes.turn", { turn }),
    t(early ? "dudes.tale.lead.early" : "dudes.tale.lead", { name }),
  );
}

/** @param {string} title The key of its text. @param {Child} headline @param {Child} detail */
const partView = (title, headline, detail) =>
  h("p", h("span.quiet", t(title)), h("b", headline), h("span.detail", detail));
