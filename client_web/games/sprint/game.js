/** @import { Game } from "../../room/contract.js" */
/** @import { Sprint } from "./protocol.js" */

import { t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { settingSwitch } from "../../room/settings.js";
import { orderMenu, settleList, wordFields, wordSummary } from "../words/settings.js";
import reducer from "./reducer.js";
import { strip } from "./rows.js";
import show from "./show/show.js";
import { SprintView } from "./view.js";

const COLOURS = /** @type {const} */ (["green", "orange", "grey"]);

/** @type {Game<Sprint>} */
export default {
  reducer,
  show,
  uses: ["words"],
  manyWords: true,
  settle: settleList,
  takesKeysAfter: ["round_started"],
  createView: (scene) => new SprintView(scene),
  help: () => [
    h("p", t("sprint.help")),
    h(
      "ul.sprint-legend",
      COLOURS.map((colour) => h("li", strip([colour]), t(`words.help.${colour}`))),
    ),
    h("p", t("sprint.help.list")),
    h("p", t("sprint.help.passing")),
    h("h3", t("help.scoring")),
    h("p", t("sprint.help.scoring")),
  ],
  summary: (settings) => [
    ...wordSummary(settings),
    settings.dictionary && !settings.word_count && t("settings.dictionary"),
  ],
  fields: wordFields,
  moreFields: (settings, change) => [
    orderMenu(settings, change),
    !settings.word_count && settingSwitch("dictionary", settings, change),
  ],
};
