/** How a Dude does against each ready-made build. The server fights the duels. */

import { language, localised, t } from "../../../base/text/language.js";
import { button, iconButton } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { openSheetOver, redraw } from "../../../base/ui/screen.js";
/** @import { Scene } from "../../../room/scene.js" */
/** @import { Choice, Dudes, Tally } from "../protocol.js" */
import { gameConnection } from "../../../room/scene.js";
import { withBuild } from "../builds.js";
import { classes, classTitle } from "../catalogue.js";
import { figure } from "../drawings.js";
import { openPractice } from "./practice.js";

/** @param {Scene<Dudes>} scene @param {Choice} dude */
export function openSparring(scene, dude) {
  /** @type {Dudes["reply"] | undefined} */
  let results;
  /** @type {unknown} */
  let failure;
  const spar = async () => {
    failure = null;
    try {
      results = await gameConnection(scene)?.send({ type: "spar", dude });
    } catch (error) {
      failure = error;
    }
    redraw();
  };
  /** @param {string} kind @param {number} number */
  const rivalView = (kind, number) => {
    const { title, about } = classes[kind].builds[number];
    const rival = withBuild({ class: kind, name: localised(title) }, number);
    const tally = results?.builds?.find((one) => one.class === kind && one.build === number);
    const practise = () => openPractice(scene, dude, rival);
    return h(
      "li",
      h("span", { title: localised(about) }, rival.name),
      rateView(tally),
      iconButton("play", t("dudes.practice.against", { name: rival.name }), practise),
    );
  };
  const view = () => [
    failure
      ? [h("p.problem", { role: "alert" }, scene.explain(failure)), button(t("retry"), spar)]
      : h("p", { role: "status", "aria-busy": !results }, summary(results)),
    Object.entries(classes).map(
      ([kind, { builds }]) =>
        builds.length > 0 &&
        h(
          "section.rivals-of-class",
          h("h3", figure(kind), classTitle(kind)),
          h(
            "ul",
            builds.map((_, number) => rivalView(kind, number)),
          ),
        ),
    ),
  ];
  openSheetOver("dudes.spar", view);
  spar();
}

/** @param {number} share */
const percent = (share) => share.toLocaleString(language(), { style: "percent" });

/** @param {Dudes["reply"] | undefined} results */
function summary(results) {
  const { runs, wins, builds } = results ?? {};
  if (!runs || !wins || !builds) return t("dudes.spar.waiting");
  return t("dudes.spar.summary", { rate: percent(wins[0] / runs), count: builds[0].runs });
}

/** @param {Tally | undefined} tally */
function rateView(tally) {
  const share = tally ? tally.wins[0] / tally.runs : 0;
  const props = { vars: { share }, class: { losing: share < 0.5 } };
  return h("b.rate", props, tally ? percent(share) : "…");
}
