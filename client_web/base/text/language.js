/**
 * The interface's language. Each folder with texts has `text/en.js`. The server gives all the
 * folders' texts in one language as one file.
 */

import { asset } from "../build.js";
import { inBrowser } from "../storage.js";

/**
 * A text may have `{blanks}`. Where it varies with `count`, it is a pair of the singular and the
 * plural, or has the forms that `Intl.PluralRules` names, such as `{one, few, other}`.
 * @typedef {string | string[] | Record<string, string>} Text
 * @typedef {Record<string, Text>} Texts
 */

/** The name of the texts in this folder, which all pages share. */
export const COMMON = "common";

/** @type {Record<string, string>} Each language's own name, by its code. The server lists them. */
export const LANGUAGES = JSON.parse(document.getElementById("languages")?.textContent ?? "{}");

const chosen = inBrowser("language");
const preferred = [chosen.get(""), ...navigator.languages];
let current = preferred.map((tag) => tag.split("-")[0]).find((code) => code in LANGUAGES) ?? "en";
document.documentElement.lang = current;

/** @type {Texts} */
let texts = {};

/** The blanks for what people typed or must guess, which a browser's translator is to leave alone. */
const AS_GIVEN = /(\{(?:names?|host|words?|letters?|move)\})/;
const MOST_FILLED = 2000;
/** @type {Map<string, string[]>} */
const filled = new Map();

export const language = () => current;

/** For dates and lists. The English texts are British. */
export const locale = () => (current === "en" ? "en-GB" : current);

/**
 * Games may give one error code different sentences, so a folder's are kept under its name.
 * @param {string} folder @param {string} key
 */
export const scoped = (folder, key) =>
  folder !== COMMON && key.startsWith("error.") ? `${folder}/${key}` : key;

/** @param {string} code */
async function loadTexts(code) {
  /** @type {{default: [folder: string, texts: Texts][]}} A later text replaces an earlier one. */
  const { default: parts } = await import(asset(`text/${code}.js`));
  const named = parts.flatMap(([folder, some]) =>
    Object.entries(some).map(([key, text]) => [scoped(folder, key), text]),
  );
  texts = Object.fromEntries(named);
  current = code;
  document.documentElement.lang = code;
}

/** A translation that does not load, as when it has a slip in it, leaves the page in English. */
export const loadLanguage = () => loadTexts(current).catch(() => loadTexts("en"));

/** @param {string} code */
export async function setLanguage(code) {
  await loadTexts(code);
  chosen.set(code);
}

/** @param {string} key */
export const hasText = (key) => key in texts;

/** @param {string} key @param {Record<string, unknown>} [blanks] */
export function t(key, blanks = {}) {
  const found = texts[key];
  if (found === undefined) console.error(`There is no text ${key}`);
  const text = typeof found === "object" ? plural(found, blanks.count) : (found ?? key);
  const fill = (/** @type {string} */ part) =>
    part.replace(/\{(\w+)\}/g, (_, name) => decimal(blanks[name] ?? ""));
  const [whole, parts] = [fill(text), text.split(AS_GIVEN)];
  if (parts.length > 1) {
    if (filled.size >= MOST_FILLED) filled.clear();
    filled.set(whole, parts.map(fill));
  }
  return whole;
}

/** A fraction has the language's decimal mark. @param {unknown} value */
export const decimal = (value) =>
  typeof value === "number" && value % 1
    ? value.toLocaleString(current, { useGrouping: false })
    : `${value}`;

/** @param {number} place */
export function ordinal(place) {
  const form = new Intl.PluralRules(current, { type: "ordinal" }).select(place);
  return t(`ordinal.${hasText(`ordinal.${form}`) ? form : "other"}`, { place });
}

/** A sentence that `t` has lately given, with its names, words and letters at the odd places. @param {string} text */
export const partsOf = (text) => filled.get(text);

/** @param {Exclude<Text, string>} forms @param {unknown} count */
function plural(forms, count) {
  const form = typeof count === "number" ? new Intl.PluralRules(current).select(count) : "other";
  return Array.isArray(forms) ? forms[form === "one" ? 0 : 1] : (forms[form] ?? forms.other);
}

/**
 * Choose from a text that the server gives by language. For the languages that it does not give, a
 * translation may have a text whose name is the English one.
 * @param {Record<string, string>} text
 */
export const localised = (text) => text[current] ?? (hasText(text.en) ? t(text.en) : text.en);

/** What a language is called in the interface's. @param {string} code */
export const languageName = (code) =>
  new Intl.DisplayNames(current, { type: "language" }).of(code) ?? code;

/** "A, B and C". @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(locale()).format(items);

/** @param {number} seconds */
export function duration(seconds) {
  const whole = seconds >= 60 && seconds % 60 === 0;
  return whole ? t("minutes", { count: seconds / 60 }) : t("seconds", { count: seconds });
}
