/** The settings that the word games share. */

/** @import { Scene } from "../room/scene.js" */
/** @import { WordGame, WordSettings } from "./protocol.js" */
import { settingMenu } from "../room/settings.js";
import { duration, t } from "../text/language.js";
import { range } from "../ui/controls.js";
import { ownWordsView } from "./own-words.js";

/** @type {WordSettings["language"][]} */
const PACKS = ["en", "fi", "et"];
const CLOCKS = [null, 30, 60, 90, 120, 180, 300, 600];

/** @param {number | null} count */
const lengthText = (count) => (count ? t("words.length", { count }) : t("words.any_length"));

/** @param {number | null} seconds */
export const clockText = (seconds) => (seconds ? duration(seconds) : t("words.no_clock"));

/** @param {WordGame["settings"]} settings */
export function wordSummary({ language, word_count: count, length, seconds }) {
  const source = count ? t("words.own", { count }) : t(`words.pack.${language}`);
  return [source, lengthText(length), clockText(seconds)];
}

/**
 * @param {WordGame["settings"]} settings
 * @param {(changes: WordGame["changes"]) => unknown} change
 * @param {Scene<WordGame>} scene
 */
export function wordFields(settings, change, scene) {
  return [
    settingMenu("language", settings, change, PACKS),
    settingMenu("length", settings, change, [null, ...range(3, 12)], lengthText),
    settingMenu("seconds", settings, change, CLOCKS, clockText),
    settingMenu("order", settings, change, ["shuffled", "listed"]),
    ownWordsView(settings, scene),
  ];
}
