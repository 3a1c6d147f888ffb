/** The settings that the word games share. */

/** @import { Change } from "../games.js" */
/** @import { RoomConnection } from "../net/connection.js" */
/** @import { Settings } from "../net/protocol.js" */
import { settingMenu } from "../room/settings.js";
import { duration, t } from "../text/language.js";
import { range } from "../ui/controls.js";
import { ownWordsView } from "./own-words.js";

const PACKS = ["en", "fi", "et"];
const CLOCKS = [null, 30, 60, 90, 120, 180, 300, 600];

/** @param {number | null} count */
const lengthText = (count) => (count ? t("words.length", { count }) : t("words.any_length"));

/** @param {number | null} seconds */
const clockText = (seconds) => (seconds ? duration(seconds) : t("words.no_clock"));

/** @param {Settings} settings */
export function wordSummary({ language, word_count: count, length, seconds }) {
  const source = count ? t("words.own", { count }) : t(`words.pack.${language}`);
  return [source, lengthText(length), clockText(seconds)];
}

/** @param {Settings} settings @param {Change} change @param {RoomConnection} connection */
export function wordFields(settings, change, connection) {
  return [
    settingMenu("language", settings, change, PACKS),
    settingMenu("length", settings, change, [null, ...range(3, 12)], lengthText),
    settingMenu("seconds", settings, change, CLOCKS, clockText),
    settingMenu("order", settings, change, ["shuffled", "listed"]),
    ownWordsView(settings, connection),
  ];
}
