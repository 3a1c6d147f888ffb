/** The page to which a shared Dude's link leads. The Dude is in the fragment, which no server sees. */

import { t } from "../../../base/text/language.js";
/** @import { Page } from "../../../base/ui/screen.js" */
/** @import { DudeSpec } from "../protocol.js" */
import { go } from "../../../base/ui/address.js";
import { primaryButton } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { toast } from "../../../base/ui/screen.js";
import { framed, noticePage, rememberedName } from "../../../room/frame.js";
import { effectsOf, rulesOf } from "../builds.js";
import { classes, classTitle, fullName } from "../catalogue.js";
import { portrait } from "../drawings.js";
import { effectView } from "../effects.js";
import { SavedDudes } from "../saved-dudes.js";
import { tacticsView } from "../tactics.js";
import { fromLink } from "./reading.js";
import { adopted, flawText } from "./sharing.js";

/** The game must have been loaded. @returns {Page} */
export function sharedDudePage() {
  try {
    const spec = fromLink(location.hash, { classes });
    return { title: () => t("dudes.shared"), view: () => dudeView(spec) };
  } catch (flaw) {
    return noticePage(() => flawText(flaw));
  }
}

/** @param {DudeSpec} spec */
function dudeView(spec) {
  const keep = () => {
    const saved = new SavedDudes(rememberedName);
    const dude = adopted(spec, saved);
    saved.keep(dude);
    go("");
    toast(t("dudes.shared.kept", { name: fullName(dude) }));
  };
  const decidesInCode = !spec.tactics && !classes[spec.class].tactics.length;
  return framed(
    "main.narrow.card.shared-dude",
    portrait({ ...spec, name: spec.name ?? classTitle(spec.class) }),
    h("h1", h("bdi", spec.name ?? t("dudes.shared")), h("small", classTitle(spec.class))),
    primaryButton(t("dudes.shared.keep"), keep),
    h("small", t("dudes.shared.hint")),
    h(
      "ul.repertoire",
      effectsOf(spec).map((effect) => h("li", effectView(effect))),
    ),
    decidesInCode ? h("p.quiet", t("dudes.instinct")) : tacticsView(spec.class, rulesOf(spec)),
  );
}
