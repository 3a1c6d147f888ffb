/** @import { Game } from "../../room/contract.js" */
/** @import { Dudes } from "./protocol.js" */

import { duration, hasText, t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { settingMenu } from "../../room/settings.js";
import { pauseAfter, USUAL_PACE } from "./beats.js";
import { loadClasses } from "./catalogue.js";
import { chooseAhead } from "./chosen-dude.js";
import { rollView } from "./die.js";
import { arena } from "./load-arena.js";
import reducer from "./reducer.js";
import show from "./show/show.js";
import { DudesView } from "./view.js";

const PACES = [3000, USUAL_PACE, 1200, 0];
const REFITS = [0, 10, 20, 45, 90];

/** @param {number} pace */
const paceText = (pace) =>
  hasText(`dudes.pace.${pace}`)
    ? t(`dudes.pace.${pace}`)
    : t("dudes.pace", { seconds: pace / 1000 });

/** @param {number} seconds */
const refitText = (seconds) => (seconds ? duration(seconds) : t("settings.none"));

/** @param {Partial<Dudes["settings"]> & {scoring?: string}} settings */
function help({ refit, scoring }) {
  const withRefit = scoring === "places" ? "dudes.help.scoring.places" : "dudes.help.scoring.refit";
  const example = { roll: 9, accuracy: 6, armor: 13, hit: true };
  return [
    h("p", t("dudes.help")),
    h("figure", rollView(example), h("figcaption", t("dudes.help.example"))),
    h("p", t("dudes.help.points")),
    h("p", t("dudes.help.tournament")),
    Boolean(refit) && h("p", t("dudes.help.refit")),
    h("h3", t("help.scoring")),
    h("p", t(refit ? withRefit : "dudes.help.scoring"), " ", t("dudes.help.champion")),
  ];
}

/** @type {Game<Dudes>} */
export default {
  reducer,
  show,
  help,
  load: loadClasses,
  loadBoard: arena.load,
  chooseAhead,
  createView: (scene) => new DudesView(scene),
  fewestPlayers: () => 2,
  pauseAfter,
  summary: ({ pace, refit }) => [
    paceText(pace),
    t("dudes.knockout"),
    refit > 0 && t("settings.refit"),
  ],
  fields: (settings, change) => [
    settingMenu("pace", settings, change, PACES, paceText),
    settingMenu("refit", settings, change, REFITS, refitText),
  ],
};
