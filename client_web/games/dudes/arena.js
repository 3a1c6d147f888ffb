/** Two Dudes, and the die between them. */

/** @import { Scene } from "../../room/scene.js" */
/** @import { Child } from "../../base/ui/dom.js" */
/** @import { Board, Dude, Dudes, Effect, Roll, StoryLine } from "./protocol.js" */
import { t } from "../../base/text/language.js";
import { range } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { icon } from "../../base/ui/icons.js";
import { crowned, finishedDuel, sidesOf } from "./board.js";
import { loadoutOf } from "./builds.js";
import {
  classes,
  classTitle,
  effectIcon,
  effectLabel,
  effectOf,
  effectTitle,
  figure,
} from "./catalogue.js";
import { effectOn, effectUsed, sum } from "./log.js";
import { departedTag, ownerTag } from "./owner.js";

const LOW_HEALTH = 0.3;

/** @param {Scene<Dudes>} scene @param {Child} [mark] For a corner of the ring. @param {Child} [below] */
export function arenaView(scene, mark, below) {
  const { board } = scene;
  const sides = sidesOf(scene);
  const move = board.story.findLast((line) => line.type === "attack" || line.type === "passed");
  const turn = board.turn ? t("dudes.turn", { turn: board.turn }) : t("dudes.ready");
  return h(
    "div.arena",
    { key: `${scene.state.round} ${board.duel}` },
    sides.map((player) => statusView(scene, player)),
    h(
      "div.ring",
      (board.turn > 0 || !board.seed) && h("p.turn", turn),
      sides.map((player) => combatantView(scene, player)),
      move && !board.seed && moveView(move),
      mark,
    ),
    below,
  );
}

/** @param {Scene<Dudes>} scene @param {string} player */
function statusView(scene, player) {
  const { board } = scene;
  const dude = board.dudes[player];
  const share = dude.health / dude.max_health;
  const owner = ownerTag(scene, player);
  return h(
    "div.dude-status",
    { class: { acting: player === board.player && !board.seed } },
    h("h2", h("bdi", dude.name)),
    h("p.owner", classTitle(dude.class), owner && [" · ", owner], departedTag(scene, player)),
    h(
      "div.health",
      { ...meter(dude, "health"), class: { low: share <= LOW_HEALTH }, vars: { share } },
      h("b", `${dude.health} / ${dude.max_health}`),
    ),
    h(
      "div.points",
      meter(dude, "action_points"),
      range(1, dude.max_action_points).map((pip) =>
        h("i", { class: { full: pip <= dude.action_points } }),
      ),
    ),
    loadoutView(scene, player),
    h("ul.effects", !board.seed && effectsView(board, player)),
  );
}

/** The effects on a Dude. Its own are counted apart from its rival's. @param {Board} board @param {string} player */
function effectsView(board, player) {
  const { effects, own_effects: ownEffects } = board.dudes[player];
  return [...new Set(effects)].flatMap((name) => {
    const [all, mine] = [effects, ownEffects].map((names) => names.filter((one) => one === name));
    return [true, false].map((own) => {
      const count = own ? mine.length : all.length - mine.length;
      const label = effectLabel(effectOn(board, Object.keys(board.dudes), player, name, own));
      return count > 0 && h("li", { key: `${name} ${own}` }, label, count > 1 && ` ×${count}`);
    });
  });
}

/** A rival's slots open one by one, as its effects are used. @param {Scene<Dudes>} scene @param {string} player */
function loadoutView({ board, me }, player) {
  const kind = board.dudes[player].class;
  const own = player === me?.id && kind in classes && loadoutOf(me.dude ?? { class: kind });
  const whole = finishedDuel(board)?.loadouts[player] ?? own;
  const known = whole || (board.used[player] ?? []);
  const hidden = whole ? [] : range(known.length + 1, classes[kind]?.slots ?? 0);
  return loadoutIcons(
    kind,
    known,
    hidden.map(() => h("i", "?")),
  );
}

/** @param {string} kind @param {string[]} loadout @param {Child} [unknown] */
export function loadoutIcons(kind, loadout, unknown) {
  const effects = loadout.map((name) => effectOf(kind, name));
  const title = `${t("dudes.loadout")}: ${effects.map(effectTitle).join(", ") || "?"}`;
  const icons = effects.map((effect, slot) => h("i", { key: loadout[slot] }, effectIcon(effect)));
  return h("span.loadout", { role: "img", "aria-label": title, title }, icons, unknown);
}

/** @param {Dude} dude @param {"health" | "action_points"} stat */
function meter(dude, stat) {
  return {
    role: "meter",
    "aria-label": `${dude.name}: ${t(`dudes.${stat}`)}`,
    "aria-valuemin": 0,
    "aria-valuemax": dude[`max_${stat}`],
    "aria-valuenow": dude[stat],
  };
}

/** @param {Scene<Dudes>} scene @param {string} player */
function combatantView(scene, player) {
  const { board } = scene;
  const dude = board.dudes[player];
  const now = board.story.filter(({ turn }) => turn === board.turn);
  const attack = now.find((line) => line.type === "attack");
  const aimed = attack?.target === player;
  const changes = now
    .filter((line) => line.type === "health")
    .filter((line) => line.player === player);
  const won = crowned(scene) === player;
  const poses = {
    lunge: attack?.player === player && !aimed,
    dodge: aimed && !attack.hit && attack.player !== player,
    hurt: changes.some(({ change }) => change < 0),
    fallen: dude.health <= 0,
    won,
  };
  return h(
    "div.combatant",
    { class: poses, "aria-hidden": true },
    h("div.body", figure(dude.class)),
    won && icon("crown"),
    aimed && attack.hit && impactView(effectUsed(board, attack), attack.turn),
    changes.map(({ change, turn }, index) =>
      h(
        "b.change",
        { key: `${turn} ${index}`, class: { healing: change > 0 }, vars: { index } },
        change > 0 ? `+${change}` : `−${-change}`,
      ),
    ),
  );
}

/** @param {Effect} effect @param {number} turn */
function impactView(effect, turn) {
  const props = { key: turn, "data-animation": effect.animation };
  return h("span.impact", props, effectIcon(effect));
}

/** @param {Extract<StoryLine, {type: "attack" | "passed"}>} move */
function moveView(move) {
  if (move.type === "attack") return rollView(move);
  return h("div.roll", { key: move.turn }, h("b", t("dudes.pass")));
}

/** @param {Roll & {turn?: number}} move */
export function rollView(move) {
  return h(
    "div.roll",
    { key: move.turn, class: { hit: move.hit } },
    h(
      "div.die",
      h(
        "svg",
        { viewBox: "0 0 100 100", "aria-hidden": true },
        h("path", { d: "M50 3l41 23.5v47L50 97 9 73.5v-47z" }),
        h("path.facets", {
          d: "M50 17l31 54H19zM50 3v14L9 26.5 19 71 9 73.5M50 17l41 9.5L81 71l10 2.5M19 71l31 26 31-26",
        }),
      ),
      h("b", move.roll),
    ),
    h("p", h("b", t(move.hit ? "dudes.hit" : "dudes.miss")), h("span", sum(move))),
  );
}
