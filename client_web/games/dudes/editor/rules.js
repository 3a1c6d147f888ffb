/** Tactics as menus, which change the rules in place. */

/** @import { Condition, Effect, Rule } from "../protocol.js" */
import { t } from "../../../base/text/language.js";
import { button, iconButton, menu, range } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { icon } from "../../../base/ui/icons.js";
import { allEffects, classes, classTitle, effectOf, effectTitle } from "../catalogue.js";
import { subjectText, useTitle } from "../tactics.js";
import { deadRules } from "./dead-rules.js";
import { MOST_CONDITIONS, MOST_RULES } from "./reading.js";

/** @typedef {{class: string, loadout: string[], tactics: Rule[]}} Plan */
/** @typedef {Pick<Condition, "who" | "what" | "effect">} Subject */

const MOST_EFFECTS = 6;
const LATEST_TURN = 40;
/** @type {Record<string, string>} */
const PRESENCES = { "at_least 1": "dudes.effect.there", "at_most 0": "dudes.effect.not_there" };

/** @param {Plan} plan */
export function rulesEditor(plan) {
  const faults = deadRules({ classes }, plan.class, plan.loadout, plan.tactics);
  return plan.tactics.map((rule, index) => ruleEditor(plan, rule, faults[index]));
}

/** The new rule is for an effect that has none yet, if there is one. @param {Plan} plan */
export function addRuleButton(plan) {
  const { loadout, tactics } = plan;
  const add = () => tactics.push({ use: unusedEffects(plan)[0] ?? loadout[0] ?? "pass", when: [] });
  const disabled = tactics.length >= MOST_RULES;
  return button([icon("plus"), t("dudes.rule.add")], add, { disabled });
}

/** @param {Plan} plan */
export const unusedEffects = ({ loadout, tactics }) =>
  loadout.filter((name) => tactics.every(({ use }) => use !== name));

/** @param {Plan} plan @param {Rule} rule @param {string | null} fault */
function ruleEditor(plan, rule, fault) {
  const rules = plan.tactics;
  const index = rules.indexOf(rule);
  const move = (/** @type {number} */ by) => () =>
    rules.splice(index + by, 0, ...rules.splice(index, 1));
  const add = () => rule.when.push({ who: "enemy", what: "health", is: "at_most", value: 10 });
  const uses = options([...new Set([...plan.loadout, rule.use, "pass"])], (name) => {
    const effect = effectOf(plan.class, name);
    return name === "pass" ? useTitle(plan.class, name) : `${effectTitle(effect)} (${effect.cost})`;
  });
  return h(
    "li",
    h(
      "div.rule",
      {
        role: "group",
        "aria-label": t("dudes.rule", { number: index + 1 }),
        class: { dead: fault },
      },
      h(
        "div.rule-top",
        h("b.medal", index + 1),
        menu(rule.use, uses, (use) => Object.assign(rule, { use }), {
          "aria-label": t("dudes.rule.use"),
        }),
        iconButton("close", t("dudes.rule.remove"), () => rules.splice(index, 1)),
      ),
      rule.when.map((condition) => conditionEditor(plan, rule, condition)),
      fault && h("p.problem", { role: "status" }, t(`dudes.dead.${fault}`)),
      h(
        "div.rule-foot",
        rule.when.length < MOST_CONDITIONS &&
          h("button.link-button", { type: "button", onclick: add }, t("dudes.condition.add")),
        iconButton("up", t("dudes.rule.up"), move(-1), { disabled: index === 0 }),
        iconButton("down", t("dudes.rule.down"), move(1), { disabled: index === rules.length - 1 }),
      ),
    ),
  );
}

/** @param {Plan} plan @param {Rule} rule @param {Condition} condition */
function conditionEditor(plan, rule, condition) {
  const index = rule.when.indexOf(condition);
  const subjects = new Map([...subjectsFor(plan), condition].map((one) => [keyOf(one), one]));
  const named = options([...subjects.keys()], (key) =>
    subjectText(plan.class, subjects.get(key) ?? condition),
  );
  const choose = (/** @type {string} */ key) =>
    rule.when.splice(index, 1, about(subjects.get(key) ?? condition, condition));
  return h(
    "div.condition",
    h("span", t(index ? "dudes.condition.and" : "dudes.condition.if")),
    menu(keyOf(condition), named, choose, label("subject")),
    condition.effect ? presenceMenu(condition) : comparisonMenus(condition),
    iconButton("close", t("dudes.condition.remove"), () => rule.when.splice(index, 1)),
  );
}

/** @param {Condition} condition */
function comparisonMenus(condition) {
  const { what, is, value } = condition;
  const comparisons = what === "class" ? ["equal", "not_equal"] : ["at_least", "at_most"];
  /** @type {[number | string, string][]} */
  const values =
    what === "class"
      ? options(Object.keys(classes), classTitle)
      : options(range(0, Math.max(Number(value), highest(what))), String);
  return [
    menu(
      is,
      options(comparisons, (name) => t(`dudes.${name}`)),
      (is) => Object.assign(condition, { is }),
      label("is"),
    ),
    menu(value, values, (value) => Object.assign(condition, { value }), label("value")),
  ];
}

/** Whether a named effect is there, or how many times. @param {Condition} condition */
function presenceMenu(condition) {
  const present = `${condition.is} ${condition.value}`;
  const counts = [
    ...range(2, MOST_EFFECTS).map((count) => `at_least ${count}`),
    ...range(1, MOST_EFFECTS).map((count) => `at_most ${count}`),
  ];
  const bounds = options([...new Set([...Object.keys(PRESENCES), ...counts, present])], (bound) => {
    const [is, value] = bound.split(" ");
    return bound in PRESENCES ? t(PRESENCES[bound]) : `${t(`dudes.${is}`)} ${value}`;
  });
  const choose = (/** @type {string} */ bound) => {
    const [is, value] = bound.split(" ");
    Object.assign(condition, { is, value: Number(value) });
  };
  return menu(present, bounds, choose, label("is"));
}

/** @param {string} part */
const label = (part) => ({ "aria-label": t(`dudes.condition.${part}`) });

/** @template T @param {T[]} values @param {(value: T) => string} describe @returns {[T, string][]} */
const options = (values, describe) => values.map((value) => [value, describe(value)]);

/** @param {Subject} subject */
const keyOf = ({ who, what, effect }) => [who, what, effect].filter(Boolean).join(".");

/** The Dude's own effects come before those that an enemy may bring. @param {Plan} plan @returns {Subject[]} */
function subjectsFor({ class: kind, loadout }) {
  /** @type {(who: Subject["who"], ...whats: Subject["what"][]) => Subject[]} */
  const plain = (who, ...whats) => whats.map((what) => ({ who, what }));
  /** @type {(effects: [string, Effect][], mine: boolean) => Subject[]} */
  const lasting = (effects, mine) =>
    effects
      .filter(([, { lasts }]) => lasts)
      .map(([effect, { helps_caster }]) => {
        return { who: helps_caster === mine ? "me" : "enemy", what: "effects", effect };
      });
  return [
    ...plain("enemy", "health", "action_points", "effects", "class"),
    ...plain("me", "health", "action_points", "effects", "turn"),
    ...lasting(
      loadout.map((name) => [name, effectOf(kind, name)]),
      true,
    ),
    ...lasting(allEffects(), false),
  ];
}

/** A condition on another subject, as like the old one as it can be. @param {Subject} subject @param {Condition} old @returns {Condition} */
function about({ who, what, effect }, old) {
  if (what === "class") return { who, what, is: "equal", value: Object.keys(classes)[0] };
  if (effect) return { who, what, is: "at_least", value: 1, effect };
  if (old.what === "class") return { who, what, is: "at_least", value: 1 };
  return { who, what, is: old.is, value: Math.min(Number(old.value), highest(what)) };
}

/** The largest value that is worth offering. @param {Subject["what"]} what */
function highest(what) {
  if (what === "turn") return LATEST_TURN;
  if (what !== "health" && what !== "action_points") return MOST_EFFECTS;
  return Math.max(...Object.values(classes).map((kind) => kind[what]));
}
