/** The settings that the word games share. */

/** @import { Scene } from "../../room/scene.js" */
/** @import { WordGame, WordSettings } from "./protocol.js" */
import { catalogue } from "../../base/net/api.js";
import { lazy } from "../../base/net/lazy.js";
import { duration, hasText, languageName, t } from "../../base/text/language.js";
import { range } from "../../base/ui/controls.js";
import { settingMenu } from "../../room/settings.js";

const CLOCKS = [null, 30, 60, 90, 120, 180, 300, 600];

const ownWords = lazy(() => import("./lists/own-words.js"));

/** @param {number | null} count */
const lengthText = (count) => (count ? t("words.length", { count }) : t("words.any_length"));

/** @param {number | null} seconds */
export const clockText = (seconds) => (seconds ? duration(seconds) : t("words.no_clock"));

/** A language whose grammar bends the name has a text for each pack. @param {string} code */
function packText(code) {
  if (hasText(`words.pack.${code}`)) return t(`words.pack.${code}`);
  return t("words.pack", { language: languageName(code) }).replace(/^./, (c) => c.toUpperCase());
}

/** @param {WordGame["settings"]} settings */
const lengths = ({ language, word_count: own }) =>
  (!own && catalogue.languages[language]?.lengths) || range(3, 12);

/** @param {WordGame["settings"]} settings */
export function wordSummary({ language, word_count: count, length, seconds, clues }) {
  const source = count ? t("words.own", { count }) : packText(language);
  const clue = count !== null && clues !== "off" && t(`words.clues.${clues}`);
  return [source, clue, lengthText(length), clockText(seconds)];
}

/**
 * @param {Pick<WordSettings, "clues">} settings
 * @param {(changes: Pick<WordSettings, "clues">) => unknown} change
 */
export const clueMenu = (settings, change) =>
  settingMenu("clues", settings, change, ["off", "start", "late"]);

/**
 * @param {Pick<WordSettings, "order">} settings
 * @param {(changes: Pick<WordSettings, "order">) => unknown} change
 */
export const orderMenu = (settings, change) =>
  settingMenu("order", settings, change, ["shuffled", "listed"]);

/** @param {Scene<WordGame>} scene */
export const ownWordsField = (scene) => ownWords.get()?.ownWordsView(scene);

/** @param {WordGame["settings"]} settings @param {(changes: WordGame["changes"]) => unknown} change */
export const packMenus = (settings, change) => [
  settingMenu("language", settings, change, Object.keys(catalogue.languages), languageName),
  settingMenu("length", settings, change, [null, ...lengths(settings)], lengthText),
];

/**
 * @param {WordGame["settings"]} settings
 * @param {(changes: WordGame["changes"]) => unknown} change
 * @param {Scene<WordGame>} scene
 */
export function wordFields(settings, change, scene) {
  return [
    packMenus(settings, change),
    settingMenu("seconds", settings, change, CLOCKS, clockText),
    ownWordsField(scene),
    settings.word_count && clueMenu(settings, change),
  ];
}
