/** The plate at a Dude's feet: its name, health, action points and effects. */

/** @import { Scene } from "../../../room/scene.js" */
/** @import { Board, Dude, Dudes } from "../protocol.js" */
import { t } from "../../../base/text/language.js";
import { range } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { finishedDuel } from "../board.js";
import { loadoutOf } from "../builds.js";
import { classes, classTitle, effectTitle } from "../catalogue.js";
import { glyph } from "../drawings.js";
import { loadoutIcons } from "../effects.js";
import { coloursOf } from "../look.js";
import { effectOn } from "./log.js";
import { departedTag, ownerTag } from "./owner.js";
import { isInDanger } from "./turn.js";

const LOW_HEALTH = 0.3;
/** More would be too thin to count. */
const MOST_PIPS = 20;

/** @param {Scene<Dudes>} scene @param {string} player @param {number} look */
export function statusView(scene, player, look) {
  const { board } = scene;
  const dude = board.dudes[player];
  const share = dude.health / dude.max_health;
  const owner = ownerTag(scene, player);
  const danger = isInDanger(board, player);
  const pips = Math.min(dude.max_action_points, MOST_PIPS);
  const full = (dude.action_points * pips) / dude.max_action_points;
  return h(
    "div.dude-status",
    { class: { danger }, vars: { ...coloursOf(look), letters: dude.name.length } },
    danger && h("p.peril", t("dudes.danger")),
    h(
      "div.billing",
      h("h2", h("bdi", dude.name)),
      h("p.owner", classTitle(dude.class), owner && [" · ", owner], departedTag(scene, player)),
    ),
    h(
      "div.health",
      { ...meter(dude, "health"), class: { low: share <= LOW_HEALTH }, vars: { share } },
      h("b", `${dude.health} / ${dude.max_health}`),
    ),
    h(
      "div.points",
      { ...meter(dude, "action_points"), title: t("dudes.action_points") },
      range(1, pips).map((pip) => h("i", { class: { full: pip <= full } })),
    ),
    loadoutView(scene, player),
    h(
      "ul.effects",
      !board.seed &&
        effectsOn(board, player).map(({ key, effect, count }) =>
          h(
            "li",
            { key },
            glyph(effect),
            h("span", effectTitle(effect)),
            count > 1 && ` ×${count}`,
          ),
        ),
    ),
  );
}

/** The effects on a Dude. Its own are counted apart from its rival's. @param {Board} board @param {string} player */
export function effectsOn(board, player) {
  const { effects, own_effects: ownEffects } = board.dudes[player];
  return [...new Set(effects)].flatMap((name) => {
    const [all, mine] = [effects, ownEffects].map((names) => names.filter((one) => one === name));
    return [true, false].flatMap((own) => {
      const count = own ? mine.length : all.length - mine.length;
      const effect = effectOn(board, Object.keys(board.dudes), player, name, own);
      return count > 0 ? [{ key: `${name} ${own}`, effect, count }] : [];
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
