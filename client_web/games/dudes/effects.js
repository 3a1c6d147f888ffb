/** Effects as lists show them. */

/** @import { Child } from "../../base/ui/dom.js" */
/** @import { Effect } from "./protocol.js" */
import { localised, t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { effectOf, effectTitle } from "./catalogue.js";
import { glyph } from "./drawings.js";

/** An effect with its cost and what it does. @param {Effect} effect */
export const effectView = (effect) => [
  h("span.effect-icon", glyph(effect)),
  h(
    "span",
    h("b", effectTitle(effect)),
    ` · ${t("dudes.cost", { count: effect.cost })}`,
    h("small", localised(effect.about)),
  ),
];

/** @param {string} kind @param {string[]} loadout @param {Child} [unknown] */
export function loadoutIcons(kind, loadout, unknown) {
  const effects = loadout.map((name) => effectOf(kind, name));
  const title = `${t("dudes.loadout")}: ${effects.map(effectTitle).join(", ") || "?"}`;
  const icons = effects.map((effect, slot) => h("i", { key: loadout[slot] }, glyph(effect)));
  return h("span.loadout", { role: "img", "aria-label": title, title }, icons, unknown);
}
