/** A duel, staged: the stands, two Dudes, and the turn that they are in. */

/** @import { Scene } from "../../../room/scene.js" */
/** @import { Child } from "../../../base/ui/dom.js" */
/** @import { Dudes } from "../protocol.js" */
/** @import { Director } from "./director.js" */
import { t } from "../../../base/text/language.js";
import { h } from "../../../base/ui/dom.js";
import { crowned, duelLooks, sidesOf } from "../board.js";
import { coloursOf } from "../look.js";
import { stageTitle } from "./bracket.js";
import { callView } from "./call.js";
import { combatantView } from "./combatant.js";
import { crowdView } from "./crowd.js";
import { statusView } from "./status.js";
import { isInDanger } from "./turn.js";

/**
 * @param {Scene<Dudes>} scene @param {Director} director
 * @param {Child} [mark] For a corner of the ring. @param {Child} [below]
 */
export function arenaView(scene, director, mark, below) {
  const { board } = scene;
  const { player, seed, turn } = board;
  const sides = sidesOf(scene);
  const looks = duelLooks(board);
  const fallen = sides.some((side) => board.dudes[side].health <= 0);
  const winner = crowned(scene);
  const moods = {
    tense: sides.some((side) => isInDanger(board, side)),
    knockout: fallen && !seed,
    ended: seed,
    decided: winner,
    ...Object.fromEntries(director.cues.map((cue) => [cue, true])),
  };
  const stage = board.bracket.length > 1 && stageTitle(board, board.duel[0]);
  return h(
    "div.arena",
    { key: `${scene.state.round} ${board.duel}` },
    h(
      "div.ring",
      h(
        "div.set",
        { class: moods, vars: { turn: `${director.turn}ms` } },
        h("div.big-top", crowdView(), h("div.barrier"), h("div.dusk")),
        (moods.knockout || winner) && h("div.rays"),
        h(
          "div.fighters",
          sides.map((side) => combatantView(scene, side, looks[side], director.drains)),
        ),
        h(
          "div.plates",
          sides.map((side) => statusView(scene, side, looks[side])),
        ),
        h("p.turn", stage && h("span", stage), turn > 0 && h("span", t("dudes.turn", { turn }))),
        mark,
        player && !seed && callView(board, player, looks[player], player === sides[1]),
        !player && !seed && entranceView(scene, looks),
        moods.knockout && h("p.shout", t("dudes.ko")),
        winner &&
          h(
            "p.victor",
            h("small", t("dudes.victor")),
            bannerView(board.dudes[winner], looks[winner]),
          ),
      ),
    ),
    below,
  );
}

/** @param {{name: string}} dude @param {number} look */
const bannerView = ({ name }, look) =>
  h("bdi", { vars: { ...coloursOf(look), letters: name.length } }, name);

/** @param {Scene<Dudes>} scene @param {Record<string, number>} looks */
function entranceView(scene, looks) {
  const [one, other] = sidesOf(scene).map((side) =>
    bannerView(scene.board.dudes[side], looks[side]),
  );
  return [
    h("p.versus", one, h("b", t("dudes.vs")), other),
    h("p.shout.bell", { "aria-hidden": true }, t("dudes.fight")),
  ];
}
