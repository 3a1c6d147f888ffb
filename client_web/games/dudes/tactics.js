/** Tactics as sentences. */

/** @import { Condition, Rule } from "./protocol.js" */
import { listed, t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { allEffects, classTitle, effectOf, effectTitle } from "./catalogue.js";

/** What a rule does. @param {string} kind Its Dude's class. @param {string} use */
export const useTitle = (kind, use) =>
  use === "pass" ? t("dudes.pass") : effectTitle(effectOf(kind, use));

/**
 * A condition counts every effect of a name, so this gives the title of each that can be there.
 * @param {string} kind @param {Condition["who"]} who @param {string} name
 */
function countedTitle(kind, who, name) {
  const named = allEffects().flatMap(([other, effect]) => (other === name ? [effect] : []));
  const own = effectOf(kind, name);
  const mine = own.helps_caster === (who === "me") ? [own] : [];
  const theirs = named.filter((effect) => effect.helps_caster !== (who === "me"));
  const possible = [...mine, ...theirs].filter((effect) => effect.lasts);
  const titles = (possible.length ? possible : [named[0] ?? own]).map(effectTitle);
  return [...new Set(titles)].join(" / ");
}

/**
 * What a condition looks at: "my health is".
 * @param {string} kind @param {Pick<Condition, "who" | "what" | "effect">} condition
 */
export function subjectText(kind, { who, what, effect }) {
  if (effect) return t(`dudes.${who}.effect`, { effect: countedTitle(kind, who, effect) });
  return t(what === "turn" ? "dudes.turn_number" : `dudes.${who}.${what}`);
}

/** @param {string} kind @param {Condition} condition */
function conditionText(kind, condition) {
  const { who, what, is, value, effect } = condition;
  if (what === "class") return t(`dudes.${who}.${is}`, { class: classTitle(`${value}`) });
  const presence = { at_least1: "has", at_most0: "lacks" }[is + value];
  if (effect && presence)
    return t(`dudes.${who}.${presence}`, { effect: countedTitle(kind, who, effect) });
  return `${subjectText(kind, condition)} ${t(`dudes.${is}`)} ${value}`;
}

/** @param {string} kind @param {Rule[]} rules @param {number} [fired] The number of one to mark. */
export function tacticsView(kind, rules, fired) {
  const sentences = rules.map(({ use, when }, index) => {
    const conditions = listed(when.map((condition) => conditionText(kind, condition)));
    const proviso = when.length > 0 && t("dudes.if", { conditions });
    return h("li", { class: { fired: index + 1 === fired } }, h("b", useTitle(kind, use)), proviso);
  });
  return rules.length ? h("ol.tactics", sentences) : h("p.quiet", t("dudes.no_rules"));
}
