/** Where a player changes how their Dude looks. */

/** @import { Feature } from "./look.js" */
/** @import { Choice } from "./protocol.js" */
import { t } from "../../base/text/language.js";
import { button } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { portrait } from "./drawings.js";
import { FEATURES, lookOf, varied } from "./look.js";

/** @param {Choice} dude @param {(look: number | undefined) => unknown} choose */
export function wardrobeView(dude, choose) {
  const features = /** @type {Feature[]} */ (Object.keys(FEATURES));
  return h(
    "div.wardrobe",
    { role: "group", "aria-label": t("dudes.look") },
    portrait(dude),
    features.map((feature) =>
      button(t(`dudes.look.${feature}`), () => choose(varied(lookOf(dude), feature))),
    ),
    button(t("dudes.look.reset"), () => choose(undefined), { disabled: dude.look == null }),
  );
}
