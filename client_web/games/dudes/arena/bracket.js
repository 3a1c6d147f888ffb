/** A knockout tournament's draw. */

/** @import { Scene } from "../../../room/scene.js" */
/** @import { Board, Dudes, Pairing } from "../protocol.js" */
import { t } from "../../../base/text/language.js";
import { h } from "../../../base/ui/dom.js";
import { icon } from "../../../base/ui/icons.js";
import { crowned, entrantAsDrawn, presentPairing } from "../board.js";
import { portrait } from "../drawings.js";
import { departedTag, ownerTag } from "./owner.js";

const LAST_STAGES = ["dudes.final", "dudes.semi", "dudes.quarter"];

/** @param {Board} board @param {number} stage */
export const stageTitle = ({ bracket }, stage) =>
  t(LAST_STAGES[bracket.length - 1 - stage] ?? "dudes.first_stage");

/** @param {Scene<Dudes>} scene */
export function bracketView(scene) {
  const { bracket } = scene.board;
  const stages = bracket.map((pairings, stage) =>
    h(
      "div.stage",
      h("h3", stageTitle(scene.board, stage)),
      h(
        "ol",
        pairings.map((pairing) => h("li", pairingView(scene, pairing, stage))),
      ),
    ),
  );
  return h("div.bracket", { role: "group", tabindex: 0, "aria-label": t("dudes.bracket") }, stages);
}

/** @param {Scene<Dudes>} scene @param {Pairing} pairing @param {number} stage */
function pairingView(scene, pairing, stage) {
  const { board, playing } = scene;
  const latest = pairing === presentPairing(board);
  const final = stage === board.bracket.length - 1;
  const champion = final && latest ? crowned(scene) : null;
  const entrants = pairing.players.map((player) => {
    if (!player) return h("p.quiet", stage ? "…" : t("dudes.bye"));
    return entrantView(scene, player, final ? champion : pairing.winner);
  });
  const present = playing && latest;
  return h(
    "div.pairing",
    {
      key: `${latest} ${playing} ${!board.refit}`,
      "aria-current": present,
      mounted: latest ? reveal : null,
    },
    champion &&
      h(
        "div.champion",
        { "aria-hidden": true },
        icon("crown"),
        portrait(entrantAsDrawn(board, champion)),
      ),
    entrants,
  );
}

/** @param {Scene<Dudes>} scene @param {string} player @param {string | null} winner */
function entrantView(scene, player, winner) {
  const dude = entrantAsDrawn(scene.board, player);
  const fate = {
    through: player === winner,
    out: winner && player !== winner,
    mine: scene.isOwn(player),
  };
  return h(
    "p",
    { class: fate },
    portrait(dude),
    h("bdi.dude-name", dude.name),
    ownerTag(scene, player),
    departedTag(scene, player),
    fate.through && h("span.unseen", `, ${t("dudes.through")}`),
  );
}

/** Scroll the bracket to a duel. `scrollIntoView` would move the page too. @param {Element} duel */
function reveal(duel) {
  const bracket = /** @type {Element} */ (duel.closest(".bracket"));
  const [inner, outer] = [duel, bracket].map((element) => element.getBoundingClientRect());
  bracket.scrollBy(
    inner.x - outer.x + (inner.width - outer.width) / 2,
    inner.y - outer.y + (inner.height - outer.height) / 2,
  );
}
