/** @import { Game } from "../../room/contract.js" */
/** @import { Hangman } from "./protocol.js" */
import { catalogue } from "../../base/net/api.js";
import { listed, t } from "../../base/text/language.js";
import { range } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { settingMenu, settingSwitch } from "../../room/settings.js";
import { unmarked } from "../words/letters.js";
import { clockText, orderMenu, settleList, wordFields, wordSummary } from "../words/settings.js";
import { wordView } from "./parts.js";
import reducer from "./reducer.js";
import show from "./show/show.js";
import { HangmanView } from "./view.js";

const USUAL_TRIES = 5;
const MOST_TRIES = 12;

/** @param {number} count */
const triesText = (count) => t("hangman.all_tries", { count });

/** @param {Partial<Hangman["settings"]>} settings */
function help({ turns, setter, vote, tries = USUAL_TRIES, clues, word_count, language }) {
  const own = language && catalogue.languages[language]?.own;
  const moving = turns ? "turns" : "anyone";
  const opened = [...t("hangman.example")].map((sign) => (unmarked(sign) === "A" ? sign : null));
  return [
    h("p", t("hangman.help", { count: tries })),
    own
      ? h("p", t("hangman.help.own", { letters: listed([...own]) }))
      : h(
          "figure",
          h("div.word-space", wordView({ pattern: opened })),
          h("figcaption", t("hangman.help.example")),
        ),
    h("p", t(`hangman.help.${vote ? "vote" : moving}`)),
    word_count && clues === "late" && h("p", t("hangman.help.late_clue")),
    setter && h("p", t("hangman.help.setter")),
    h("h3", t("help.scoring")),
    h(
      "p",
      t(vote ? "hangman.help.vote_scoring" : "hangman.help.scoring"),
      setter && ` ${t("hangman.help.setter_scoring")}`,
    ),
  ];
}

/** @type {Game<Hangman>} */
export default {
  reducer,
  show,
  uses: ["words"],
  settle: settleList,
  takesKeysAfter: ["round_started", "word_set"],
  help,
  createView: (scene) => new HangmanView(scene),
  fewestPlayers: ({ setter }) => (setter ? 2 : 1),
  title: ({ picture }) => (picture === "balloons" ? t("hangman.balloons.title") : null),
  summary: (settings) => [
    ...(settings.setter
      ? [t("settings.setter"), clockText(settings.seconds)]
      : wordSummary(settings)),
    settings.vote ? t("settings.vote") : t(settings.turns ? "settings.turns" : "hangman.anyone"),
    triesText(settings.tries),
  ],
  fields: (settings, change, scene) => [
    !scene.state.crowd &&
      settingSwitch("vote", settings, ({ vote }) => change({ vote, turns: false })),
    wordFields(settings, change, scene),
  ],
  moreFields: (settings, change, scene) => [
    !scene.state.crowd &&
      settingSwitch("turns", { turns: settings.turns && !settings.vote }, ({ turns }) =>
        change({ turns, vote: false }),
      ),
    settingSwitch("setter", settings, change),
    settingMenu("tries", settings, change, range(1, MOST_TRIES), triesText),
    settingMenu("picture", settings, change, ["gallows", "balloons"]),
    orderMenu(settings, change),
  ],
};
