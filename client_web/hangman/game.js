/** @import { Game } from "../contract.js" */
/** @import { Hangman } from "./protocol.js" */
import { settingSwitch } from "../room/settings.js";
import { t } from "../text/language.js";
import { h } from "../ui/dom.js";
import { unmarked } from "../words/letters.js";
import { clockText, wordFields, wordSummary } from "../words/settings.js";
import { wordView } from "./parts.js";
import { HangmanView } from "./view.js";

/** @param {Partial<Hangman["settings"]>} settings */
function help({ turns, setter }) {
  const opened = [...t("hangman.example")].map((sign) => (unmarked(sign) === "A" ? sign : null));
  return [
    h("p", t("hangman.help")),
    h("figure", h("div.word-space", wordView(opened)), h("figcaption", t("hangman.help.example"))),
    h("p", t(turns ? "hangman.help.turns" : "hangman.help.anyone")),
    setter && h("p", t("hangman.help.setter")),
    h("h3", t("help.scoring")),
    h("p", t("hangman.help.scoring"), setter && ` ${t("hangman.help.setter_scoring")}`),
  ];
}

/** @type {Game<Hangman>} */
export default {
  uses: ["words"],
  help,
  createView: (scene) => new HangmanView(scene),
  fewestPlayers: ({ setter }) => (setter ? 2 : 1),
  summary: (settings) => [
    ...(settings.setter
      ? [t("settings.setter"), clockText(settings.seconds)]
      : wordSummary(settings)),
    t(settings.turns ? "settings.turns" : "hangman.anyone"),
  ],
  fields: (settings, change, scene) => [
    settingSwitch("turns", settings, change),
    settingSwitch("setter", settings, change),
    wordFields(settings, change, scene),
  ],
};
