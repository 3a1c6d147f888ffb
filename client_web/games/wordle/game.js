/** @import { Game } from "../../room/contract.js" */
/** @import { Settings } from "../../base/net/protocol.js" */
/** @import { Wordle } from "./protocol.js" */

import { duration, t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { settingMenu, settingSwitch } from "../../room/settings.js";
import { orderMenu, settleList, wordFields, wordSummary } from "../words/settings.js";
import { EXAMPLES, spoken, tileRow } from "./grids.js";
import reducer from "./reducer.js";
import show from "./show/show.js";
import { WordleView } from "./view.js";

/** @param {Partial<Settings<Wordle>>} settings */
function help({ colouring = "counted", dictionary = true, hard, clues, word_count, daily }) {
  const guess = { word: t("wordle.example.guess"), colours: EXAMPLES[colouring] };
  const meanings = ["green", "orange", "grey"].map((colour) =>
    h("li", h("span.tiles", h("i", { "data-colour": colour })), t(`words.help.${colour}`)),
  );
  return [
    h("p", t("wordle.help")),
    h("ul.legend", meanings),
    h(
      "figure",
      h("div.tiles.example", { role: "img", "aria-label": spoken(guess) }, tileRow(guess)),
      h("figcaption", t(`wordle.help.${colouring}`)),
    ),
    h("p", t(dictionary ? "wordle.help.dictionary" : "wordle.help.free")),
    word_count && clues === "late" && h("p", t("wordle.help.late_clue")),
    hard && h("p", h("b", t("settings.hard")), ": ", t("settings.hard.hint")),
    !daily && [h("h3", t("help.scoring")), h("p", t("wordle.help.scoring"))],
  ];
}

/** @type {Game<Wordle>} */
export default {
  reducer,
  show,
  uses: ["words"],
  settle: settleList,
  takesKeysAfter: ["round_started"],
  help,
  createView: (scene) => new WordleView(scene),
  summary: (settings) => [
    ...wordSummary(settings),
    t(settings.dictionary ? "settings.dictionary" : "wordle.any_letters"),
    settings.colouring === "anywhere" && t("wordle.generous"),
    settings.hard && t("settings.hard"),
  ],
  fields: (settings, change, scene) => [
    wordFields(settings, change, scene),
    settingSwitch("hard", settings, change),
  ],
  moreFields: (settings, change, scene) => [
    settingMenu("rules", settings, change, ["standard", "classic"]),
    orderMenu(settings, change),
    settingMenu("colouring", settings, change, ["counted", "anywhere"]),
    settingSwitch("dictionary", settings, change),
    settingMenu("grace", settings, change, [null, 15, 30, 60, 120], (seconds) =>
      seconds === null ? t("settings.grace.none") : duration(seconds),
    ),
    !scene.state.crowd && settingSwitch("peek", settings, change),
  ],
};
