/** Tactics as sentences. */

/** @import { Condition, Rule } from "./protocol.js" */
import { listed, t } from "../text/language.js";
import { h } from "../ui/dom.js";
import { classTitle, effectTitle } from "./catalogue.js";

/** What a condition looks at: "my health is". @param {Pick<Condition, "who" | "what" | "effect">} condition */
export function subjectText({ who, what, effect }) {
  if (effect) return t(`dudes.${who}.effect`, { effect: effectTitle(effect) });
  return t(what === "turn" ? "dudes.turn_number" : `dudes.${who}.${what}`);
}

/** @param {Condition} condition */
function conditionText(condition) {
  const { who, what, is, value, effect } = condition;
  if (what === "class") return t(`dudes.${who}.${is}`, { class: classTitle(`${value}`) });
  const presence = { at_least1: "has", at_most0: "lacks" }[is + value];
  if (effect && presence) return t(`dudes.${who}.${presence}`, { effect: effectTitle(effect) });
  return `${subjectText(condition)} ${t(`dudes.${is}`)} ${value}`;
}

/** @param {Rule[]} rules @param {number} [fired] The number of one to mark. */
export function tacticsView(rules, fired) {
  const sentences = rules.map(({ use, when }, index) => {
    const proviso =
      when.length > 0 && t("dudes.if", { conditions: listed(when.map(conditionText)) });
    return h("li", { class: { fired: index + 1 === fired } }, h("b", effectTitle(use)), proviso);
  });
  return rules.length ? h("ol.tactics", sentences) : h("p.quiet", t("dudes.no_rules"));
}
