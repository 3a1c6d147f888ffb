/** What a finished round reveals: each duel's highlights and dice, and everyone's loadout and tactics. */

/** @import { Scene } from "../../../room/scene.js" */
/** @import { Dudes, Place } from "../protocol.js" */
/** @import { Witness } from "../witness.js" */
import { t } from "../../../base/text/language.js";
import { h } from "../../../base/ui/dom.js";
import { bracketView, ownerTag } from "../arena/views.js";
import { entrantAsDrawn } from "../board.js";
import { portrait } from "../drawings.js";
import { loadoutIcons } from "../effects.js";
import { tacticsView } from "../tactics.js";
import { diceMark, isFair, verdictView } from "./dice.js";
import { highlightsView, presentHighlights } from "./highlights.js";

/**
 * @param {Scene<Dudes>} scene @param {Witness} witness
 * @param {boolean} large Whether the screen is large. The board then shows the bracket, and also
 *   the last duel's highlights if the bracket has at most two stages.
 */
export function recapView(scene, witness, large) {
  const { bracket, entrants, tactics, records } = scene.board;
  const highlights = records.map(
    (finished) =>
      finished.tale && [h("h3", pairText(scene, finished.duel)), highlightsView(scene, finished)],
  );
  const proofs = records.map((proof) =>
    h(
      "div.proof",
      h(
        "div.heading",
        h("h3", pairText(scene, proof.duel)),
        verdictView(isFair(scene, witness, proof)),
      ),
      h("p", t("dudes.commitment"), " ", h("code", proof.commitment)),
      h("p", t("dudes.seed"), " ", h("code", proof.seed)),
    ),
  );
  return h(
    "section.card.recap",
    (!large || bracket.length > 2) && presentHighlights(scene),
    bracket.length > 1 && !large && [h("h2", t("dudes.bracket")), bracketView(scene)],
    records.length > 1 && h("details", h("summary", t("dudes.duels")), highlights),
    h(
      "details",
      h("summary", t("dudes.revealed")),
      Object.entries(tactics).map(([player, rules]) => [
        entrantView(scene, player),
        tacticsView(entrants[player].class, rules),
      ]),
    ),
    h(
      "details",
      h("summary", t("dudes.proof"), " ", diceMark(scene, witness)),
      h("p.quiet", t("dudes.proof.hint")),
      proofs,
    ),
  );
}

/** @param {Scene<Dudes>} scene @param {Place} place */
function pairText({ board: { bracket, entrants } }, [stage, index]) {
  const names = bracket[stage][index].players.map((player) =>
    h("bdi", player && entrants[player].name),
  );
  return [names[0], " – ", names[1]];
}

/** With the loadout of its last duel. @param {Scene<Dudes>} scene @param {string} player */
function entrantView(scene, player) {
  const { entrants, records } = scene.board;
  const loadout = records.findLast(({ loadouts }) => loadouts[player])?.loadouts[player];
  return h(
    "h3.entrant",
    portrait(entrantAsDrawn(scene.board, player)),
    h("bdi.dude-name", entrants[player].name),
    ownerTag(scene, player),
    loadout && loadoutIcons(entrants[player].class, loadout),
  );
}
