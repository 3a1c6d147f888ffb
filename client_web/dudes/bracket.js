/** A knockout tournament's draw. */

/** @import { Scene } from "../room/scene.js" */
/** @import { Dudes, Pairing } from "./protocol.js" */
import { t } from "../text/language.js";
import { h } from "../ui/dom.js";
import { presentPairing } from "./board.js";
import { figure } from "./catalogue.js";

const LAST_STAGES = ["dudes.final", "dudes.semi", "dudes.quarter"];

/** @param {Scene<Dudes>} scene */
export function bracketView(scene) {
  const { bracket } = scene.board;
  const stages = bracket.map((pairings, stage) =>
    h(
      "div.stage",
      h("h3", t(LAST_STAGES[bracket.length - 1 - stage] ?? "dudes.first_stage")),
      h(
        "ol",
        pairings.map((pairing) => h("li", pairingView(scene, pairing, stage))),
      ),
    ),
  );
  return h("div.bracket", { role: "group", tabindex: 0, "aria-label": t("dudes.bracket") }, stages);
}

/** @param {Scene<Dudes>} scene @param {Pairing} pairing @param {number} stage */
function pairingView({ board, playing, you }, pairing, stage) {
  const { players, winner } = pairing;
  const present = playing && pairing === presentPairing(board);
  const entrants = players.map((player) => {
    if (!player) return h("p.quiet", stage ? "…" : t("dudes.bye"));
    const { class: kind, name } = board.entrants[player];
    const fate = {
      through: player === winner,
      out: winner && player !== winner,
      mine: player === you,
    };
    return h(
      "p",
      { class: fate },
      figure(kind),
      h("bdi", name),
      fate.through && h("span.unseen", `, ${t("dudes.through")}`),
    );
  });
  const mounted = (/** @type {Element} */ box) =>
    present && box.scrollIntoView({ block: "nearest" });
  return h("div.pairing", { key: present, "aria-current": present, mounted }, entrants);
}
