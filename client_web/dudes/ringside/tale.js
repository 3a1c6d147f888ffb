/** The tale of a duel: its biggest hit, the luck of the dice, its turning point and who saw it coming. */

/** @import { Scene } from "../../room/scene.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { DuelRecord, Dudes, Tale } from "../protocol.js" */
import { t } from "../../text/language.js";
import { h } from "../../ui/dom.js";
import { presentRecord } from "../board.js";
import { effectIcon, effectTitle } from "../catalogue.js";
import { fewNames } from "./predictions.js";

/** The dice favoured a side if it got at least this many hits more than its due, less the other's. */
const LUCKY_HITS = 1;
/** Whoever leads for good by this turn was never behind for long. */
const OPENING_TURNS = 3;

/** @param {Scene<Dudes>} scene */
export function presentTale(scene) {
  const record = presentRecord(scene.board);
  return record && taleView(scene, record);
}

/** @param {Scene<Dudes>} scene @param {DuelRecord} record */
export function taleView(scene, { tale, winner, seers }) {
  if (!tale) return null;
  const { biggest_hit: hit, turning_point: turn } = tale;
  const nameOf = (/** @type {string} */ player) => scene.board.entrants[player].name;
  const lead = turn && turn > OPENING_TURNS ? "dudes.tale.lead" : "dudes.tale.lead.early";
  const names = fewNames(scene, seers);
  return h(
    "div.tale",
    { role: "group", "aria-label": t("dudes.tale") },
    hit &&
      partView(
        "dudes.tale.hit",
        `${effectIcon(hit.effect)} −${hit.damage}`,
        t("dudes.tale.hit.by", { effect: effectTitle(hit.effect), name: nameOf(hit.target) }),
      ),
    luckView(tale, nameOf),
    winner &&
      turn &&
      partView("dudes.tale.turn", t("dudes.turn", { turn }), t(lead, { name: nameOf(winner) })),
    names && h("p.seers", t("dudes.tale.seers", { names })),
  );
}

/** @param {Tale} tale @param {(player: string) => string} nameOf */
function luckView({ luck }, nameOf) {
  const [lucky, other] = Object.entries(luck)
    .map(([player, { hits, attacks, expected }]) => {
      return { name: nameOf(player), hits, attacks, surplus: hits - expected };
    })
    .sort((one, other) => other.surplus - one.surplus);
  const favoured = lucky.surplus - other.surplus >= LUCKY_HITS;
  return partView(
    "dudes.tale.luck",
    favoured ? h("bdi", `🍀 ${lucky.name}`) : t("dudes.tale.luck.even"),
    [lucky, other].map((side) => h("span", t("dudes.tale.luck.hits", side))),
  );
}

/** @param {string} title The key of its text. @param {Child} headline @param {Child} detail */
const partView = (title, headline, detail) =>
  h("p", h("span.quiet", t(title)), h("b", headline), h("span.detail", detail));
