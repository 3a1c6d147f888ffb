/** A Dude in the ring: its pose, what is on it, and what this turn has done to it. */

/** @import { Scene } from "../../../room/scene.js" */
/** @import { Board, Dudes, Effect } from "../protocol.js" */
/** @import { Change } from "./turn.js" */
import { t } from "../../../base/text/language.js";
import { h } from "../../../base/ui/dom.js";
import { icon } from "../../../base/ui/icons.js";
import { crowned, moveOf } from "../board.js";
import { effectTitle } from "../catalogue.js";
import { glyph, isPart, PLAIN_EFFECTS, picture, shapesOf, worn } from "../drawings.js";
import { coloursOf } from "../look.js";
import { effectOn, effectUsed } from "./log.js";
import { effectsOn } from "./status.js";
import { byCause, healthChangesOf, isInDanger } from "./turn.js";

/** @type {Record<string, string>} How a Dude delivers an effect, by its animation. Any other is cast. */
const DELIVERIES = { strike: "lunge", slash: "lunge", shatter: "lunge", smash: "leap" };
const MOST_CHANGES = 3;

/** @param {Scene<Dudes>} scene @param {string} player @param {number} look @param {Change[]} drains */
export function combatantView(scene, player, look, drains) {
  const { board } = scene;
  const dude = board.dudes[player];
  const fallen = dude.health <= 0;
  const move = board.seed ? undefined : moveOf(board);
  const attack = move?.type === "attack" ? move : null;
  const effect = attack && effectUsed(board, attack);
  const [acts, aimed] = [move?.player === player, attack?.target === player];
  const changes = board.seed ? [] : healthChangesOf(board, player);
  const wounds = changes.filter(({ change }) => change < 0).length;
  const delivery = effect && (aimed ? "boost" : (DELIVERIES[effect.animation] ?? "cast"));
  const poses = {
    dodge: aimed && !acts && !attack?.hit,
    struck: aimed && !acts && attack?.hit,
    fumble: aimed && acts && !attack?.hit,
    hurt: wounds > 0,
    again: wounds % 2 === 0,
    weary: isInDanger(board, player),
    fallen,
    won: crowned(scene) === player,
  };
  const shapes = shapesOf(dude.class, look);
  const arm = shapes.filter((shape) => isPart(shape, "arm"));
  const body = shapes.filter((shape) => !arm.includes(shape));
  const lasting = board.seed || fallen ? [] : effectsOn(board, player);
  const drained = board.seed ? [] : byCause(drains.filter((drain) => drain.player === player));
  return h(
    "div.combatant",
    {
      class: poses,
      "data-move": acts && !fallen ? delivery || "pass" : null,
      "aria-hidden": true,
      vars: coloursOf(look),
    },
    h(
      "div.sided",
      h(
        "div.mover",
        h("div.footing"),
        h(
          "div.reactor",
          h(
            "div.body",
            h("div.arm", picture("figure", arm, 3)),
            picture("figure", body, 3),
            lasting.map(({ key, effect }) => h("div.worn", { key }, worn(effect))),
            poses.won && icon("crown"),
          ),
        ),
      ),
      aimed && effect && attack && !fallen && shotView(effect, attack),
    ),
    h(
      "div.changes",
      [
        poses.dodge && h("p.change.missed", { key: board.turn }, h("b", t("dudes.dodged"))),
        ...byCause(changes).map((change) => changeView(board, change, false)),
        ...drained.map((change) => changeView(board, change, true)),
      ]
        .filter(Boolean)
        .slice(-MOST_CHANGES),
    ),
  );
}

/** The effect on its way to this Dude, and then where it fell. @param {Effect} effect @param {{turn: number, hit: boolean}} attack */
function shotView(effect, { turn, hit }) {
  const animation = effect.animation === "throw" && effect.helps_caster ? "rain" : effect.animation;
  return h(
    "div.shot",
    { key: turn, class: { astray: !hit }, "data-animation": animation },
    hit && picture("splash", [{ path: PLAIN_EFFECTS.strike, fill: "#fff3d6" }], 3),
    h("div.missile", glyph(effect)),
  );
}

/** @param {Board} board @param {Change} change @param {boolean} points Whether it is of action points. */
function changeView(board, { player, cause, own, change }, points) {
  const effect = effectOn(board, Object.keys(board.dudes), player, cause, own);
  const [sign, count] = [change > 0 ? "+" : "−", Math.abs(change)];
  return h(
    "p.change",
    {
      key: `${board.turn} ${points} ${cause} ${own} ${change}`,
      class: { healing: change > 0 && !points, drain: points },
    },
    h("b", sign, count),
    points && h("small", t("dudes.action_points")),
    h("span", glyph(effect), effectTitle(effect)),
  );
}
