/**
 * Finding the rules that can never fire. A rule holds in a box: a range for each thing that it
 * asks about. It is dead if its box is empty, or if the boxes above it cover it, for every enemy.
 * Nothing here needs a page.
 */

/** @import { Condition, Dudes, Rule } from "../protocol.js" */

const LAST_TURN = 200;

/** @typedef {Record<string, [least: number, most: number]>} Box */
/** @typedef {"not_taken" | "impossible" | "covered"} Fault */
/** @typedef {{catalogue: Pick<Dudes["catalogue"], "classes">, me: string, enemy: string, loadout: string[]}} Pairing */

/** @type {Box[string]} */
const ANY = [0, Infinity];

/**
 * For each rule, why it can never fire, or null.
 * @param {Pick<Dudes["catalogue"], "classes">} catalogue @param {string} me The Dude's class.
 * @param {string[]} loadout @param {Rule[]} rules
 * @returns {(Fault | null)[]}
 */
export function deadRules(catalogue, me, loadout, rules) {
  const byEnemy = Object.keys(catalogue.classes).map((enemy) =>
    rules.map((rule) => boxOf(rule, { catalogue, me, enemy, loadout })),
  );
  return rules.map(({ use }, index) => {
    if (use !== "pass" && !loadout.includes(use)) return "not_taken";
    const possible = byEnemy.filter((boxes) => boxes[index].length);
    if (!possible.length) return "impossible";
    const uncovered = (/** @type {Box[][]} */ boxes) =>
      boxes.slice(0, index).flat().reduce(without, boxes[index]).length > 0;
    return possible.some(uncovered) ? null : "covered";
  });
}

/** Where a rule fires against this enemy: one box, or none. @param {Rule} rule @param {Pairing} pairing */
function boxOf({ use, when }, pairing) {
  const { classes } = pairing.catalogue;
  if (use !== "pass" && !pairing.loadout.includes(use)) return [];
  /** @type {Box} */
  const box = { turn: [1, LAST_TURN] };
  for (const who of /** @type {const} */ (["me", "enemy"])) {
    box[`${who} health`] = [1, classes[pairing[who]].health];
    box[`${who} action_points`] = [0, classes[pairing[who]].action_points];
  }
  narrow(box, "me action_points", classes[pairing.me].effect_details[use]?.cost ?? 0, Infinity);
  for (const condition of when) {
    const { who, what, is, value, effect } = condition;
    if (what === "class") {
      if ((pairing[who] === value) !== (is === "equal")) return [];
      continue;
    }
    const [least, most] = is === "at_least" ? [Number(value), Infinity] : [0, Number(value)];
    const key = what === "turn" ? what : [who, what, effect].filter(Boolean).join(" ");
    if (!effect || canBeOn(who, effect, pairing)) narrow(box, key, least, most);
    else if (least > 0) return [];
  }
  return isEmpty(box) ? [] : [box];
}

/**
 * Whether either side may have a lasting effect of this name, which it would put on `who`.
 * @param {Condition["who"]} who @param {string} name @param {Pairing} pairing
 */
function canBeOn(who, name, { catalogue: { classes }, me, enemy, loadout }) {
  /** @param {string} kind @param {string[]} names @param {boolean} onItself */
  const brings = (kind, names, onItself) => {
    const effect = classes[kind].effect_details[name];
    return names.includes(name) && effect?.lasts && effect.helps_caster === onItself;
  };
  return brings(me, loadout, who === "me") || brings(enemy, classes[enemy].pool, who === "enemy");
}

/** @param {Box} box @param {string} key @param {number} least @param {number} most */
function narrow(box, key, least, most) {
  const [low, high] = box[key] ?? ANY;
  box[key] = [Math.max(low, least), Math.min(high, most)];
  return box;
}

/** A Dude cannot have more of one effect than it has effects. @param {Box} box */
function isEmpty(box) {
  return Object.entries(box).some(([key, [least, most]]) => {
    const [, mostOfAll] = box[key.split(" ", 2).join(" ")] ?? ANY;
    return least > Math.min(most, mostOfAll);
  });
}

/** What is left of some boxes when another is cut out of them. @param {Box[]} boxes @param {Box} cut */
function without(boxes, cut) {
  return boxes.flatMap((box) => {
    const inside = { ...box };
    const pieces = Object.entries(cut).flatMap(([key, [least, most]]) => {
      const below = narrow({ ...inside }, key, 0, least - 1);
      const above = most < Infinity ? [narrow({ ...inside }, key, most + 1, Infinity)] : [];
      narrow(inside, key, least, most);
      return [below, ...above];
    });
    return isEmpty(inside) ? [box] : pieces.filter((piece) => !isEmpty(piece));
  });
}
