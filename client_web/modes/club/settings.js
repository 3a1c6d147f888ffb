/** A club's settings, for its host. */

import { ownZone } from "../../base/text/dates.js";
import { t } from "../../base/text/language.js";
import { button, form, menuField, textInput } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { toast } from "../../base/ui/screen.js";
import { clueMenu, orderMenu, ownWordsField, packMenus } from "../../games/words/settings.js";
/** @import { Changes } from "../../base/net/protocol.js" */
/** @import { Scene } from "../../room/scene.js" */
/** @import { Wordle } from "../../games/wordle/protocol.js" */
import { gameConnection } from "../../room/scene.js";
import { settingSwitch } from "../../room/settings.js";
import { LONGEST_TITLE } from "./invitation.js";

/** Before version 99, Chromium has no list. */
const ZONES = Intl.supportedValuesOf?.("timeZone") ?? [...new Set([ownZone(), "UTC"])];

/** @param {Scene<Wordle>} scene */
export function settingsView(scene) {
  if (!scene.hosting) return h("p", t("player.not_host"));
  const { settings, barred } = scene.state;
  const change = (/** @type {Changes<Wordle>} */ changes) =>
    gameConnection(scene)?.ask({ type: "configure", settings: changes });
  const rename = async (/** @type {Record<string, string>} */ { title }) => {
    if (await change({ title })) toast(t("club.title.saved"));
    scene.game.settle?.(scene);
  };
  const zoneName = (/** @type {string} */ zone) => zone.replaceAll("_", " ");
  const { rows, gave_up } = scene.board;
  const begun = gave_up.length > 0 || Object.values(rows).some((guesses) => guesses.length);
  return [
    form(
      "form.inline",
      rename,
      textInput("title", t("club.title"), { maxlength: LONGEST_TITLE, value: settings.title }),
      h("button.button", t("club.title.save")),
    ),
    menuField(t("club.zone"), settings.daily ?? "", ZONES, zoneName, (daily) => change({ daily })),
    settingSwitch("chat", settings, change),
    settingSwitch("locked", settings, change),
    barred && button(t("player.readmit"), () => scene.connection?.ask({ type: "readmit" })),
    h("h3", t("club.words")),
    h("p.quiet", t(begun ? "club.words.tomorrow" : "club.words.today")),
    packMenus(settings, change),
    settingSwitch("hard", settings, change),
    settingSwitch("dictionary", settings, change),
    ownWordsField(scene),
    settings.word_count && [clueMenu(settings, change), orderMenu(settings, change)],
  ];
}
