/** Tactics, as sentences and as menus. */

/** @import { Condition, DudeClass, Rule } from "./protocol.js" */
import { listed, t } from "../text/language.js";
import { button, iconButton, menu, range } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { classes, effectIcon, effects, effectTitle } from "./catalogue.js";

const MOST_RULES = 8;
const MOST_CONDITIONS = 3;
const MOST_EFFECTS = 6;
const SUBJECTS = ["enemy", "me"].flatMap((who) =>
  ["health", "action_points", "effects"].map((what) => `${who}.${what}`),
);

/** @param {Rule[]} rules */
export function tacticsView(rules) {
  const sentences = rules.map(({ use, when }) => {
    const conditions = when.map(
      ({ who, what, is, value }) => `${t(`dudes.${who}.${what}`)} ${t(`dudes.${is}`)} ${value}`,
    );
    const proviso = when.length > 0 && t("dudes.if", { conditions: listed(conditions) });
    return h("li", h("b", effectTitle(use)), proviso);
  });
  return rules.length ? h("ol.tactics", sentences) : h("p.quiet", t("dudes.no_rules"));
}

/** Menus that change the rules in place. @param {Rule[]} rules @param {DudeClass} kind */
export const rulesEditor = (rules, kind) =>
  rules.map((rule) => ruleEditor(rules, rule, kind.effects));

/** @param {Rule[]} rules @param {DudeClass} kind @param {() => void} added */
export function addRuleButton(rules, kind, added) {
  const add = () => {
    rules.push({ use: kind.effects[0], when: [] });
    added();
  };
  return button([icon("plus"), t("dudes.rule.add")], add, { disabled: rules.length >= MOST_RULES });
}

/** @param {Rule[]} rules @param {Rule} rule @param {string[]} repertoire */
function ruleEditor(rules, rule, repertoire) {
  const index = rules.indexOf(rule);
  const move = (/** @type {number} */ by) => () =>
    rules.splice(index + by, 0, ...rules.splice(index, 1));
  const add = () => rule.when.push({ who: "enemy", what: "health", is: "at_most", value: 10 });
  /** @type {[string, string][]} */
  const uses = repertoire.map((name) => [
    name,
    `${effectIcon(name)} ${effectTitle(name)} (${effects[name].cost})`,
  ]);
  uses.push(["pass", effectTitle("pass")]);
  return h(
    "li",
    h(
      "div.rule",
      { role: "group", "aria-label": t("dudes.rule", { number: index + 1 }) },
      h(
        "div.rule-top",
        h("b.medal", index + 1),
        menu(rule.use, uses, (use) => Object.assign(rule, { use }), {
          "aria-label": t("dudes.rule.use"),
        }),
        iconButton("close", t("dudes.rule.remove"), () => rules.splice(index, 1)),
      ),
      rule.when.map((condition) => conditionEditor(rule, condition)),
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

/** The largest value that any class can have. @param {string} what */
function highest(what) {
  if (what !== "health" && what !== "action_points") return MOST_EFFECTS;
  return Math.max(...Object.values(classes).map((kind) => kind[what]));
}

/** @param {Rule} rule @param {Condition} condition */
function conditionEditor(rule, condition) {
  const { who, what, is, value } = condition;
  const index = rule.when.indexOf(condition);
  /** @type {(names: string[]) => [string, string][]} */
  const named = (names) => names.map((name) => [name, t(`dudes.${name}`)]);
  /** @type {[number, string][]} */
  const values = range(0, Math.max(value, highest(what))).map((one) => [one, `${one}`]);
  const label = (/** @type {string} */ part) => ({ "aria-label": t(`dudes.condition.${part}`) });
  /** @param {string} subject */
  const choose = (subject) => {
    [condition.who, condition.what] = /** @type {[Condition["who"], Condition["what"]]} */ (
      subject.split(".")
    );
    condition.value = Math.min(value, highest(condition.what));
  };
  return h(
    "div.condition",
    h("span", t(index ? "dudes.condition.and" : "dudes.condition.if")),
    menu(`${who}.${what}`, named(SUBJECTS), choose, label("subject")),
    menu(is, named(["at_least", "at_most"]), (is) => Object.assign(condition, { is }), label("is")),
    menu(value, values, (value) => Object.assign(condition, { value }), label("value")),
    iconButton("close", t("dudes.condition.remove"), () => rule.when.splice(index, 1)),
  );
}
