/** The page to which a shared Dude's link leads. The Dude is in the fragment, which no server sees. */

/** @import { Page } from "../../ui/screen.js" */
/** @import { Design } from "../protocol.js" */
import { loadLook } from "../../games.js";
import { go } from "../../pages/address.js";
import { framed, noticePage, rememberedName } from "../../pages/frame.js";
import { t } from "../../text/language.js";
import { primaryButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { toast } from "../../ui/screen.js";
import { loadoutOf, rulesOf } from "../builds.js";
import {
  classes,
  classTitle,
  effects,
  effectView,
  figure,
  fullName,
  loadClasses,
} from "../catalogue.js";
import { SavedDudes } from "../saved-dudes.js";
import { tacticsView } from "../tactics.js";
import { fromLink } from "./reading.js";
import { adopted, flawText } from "./sharing.js";

/** @returns {Promise<Page>} */
export async function sharedDudePage() {
  await Promise.all([loadClasses(), loadLook("dudes"), loadLook("dudes/editor")]);
  try {
    const design = fromLink(location.hash, { classes, effects });
    return { title: () => t("dudes.shared"), view: () => dudeView(design) };
  } catch (flaw) {
    return noticePage(() => flawText(flaw));
  }
}

/** @param {Design} design */
function dudeView(design) {
  const keep = () => {
    const saved = new SavedDudes(rememberedName);
    const dude = adopted(design, saved);
    saved.keep(dude);
    go("");
    toast(t("dudes.shared.kept", { name: fullName(dude) }));
  };
  const decidesInCode = !design.tactics && !classes[design.class].tactics.length;
  return framed(
    "main.narrow.card.shared-dude",
    figure(design.class),
    h("h1", h("bdi", design.name ?? t("dudes.shared")), h("small", classTitle(design.class))),
    primaryButton(t("dudes.shared.keep"), keep),
    h("small", t("dudes.shared.hint")),
    h(
      "ul.repertoire",
      loadoutOf(design).map((name) => h("li", effectView(name))),
    ),
    decidesInCode ? h("p.quiet", t("dudes.instinct")) : tacticsView(rulesOf(design)),
  );
}
