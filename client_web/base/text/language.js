/**
 * The interface's language. Each folder with texts has `text/en.js`, and the server puts the
 * translations from `languages/` beside it.
 */

import { inBrowser } from "../storage.js";

/**
 * A text may have `{blanks}`. Where it varies with `count`, it is a pair of the singular and the
 * plural, or has the forms that `Intl.PluralRules` names, such as `{one, few, other}`.
 * @typedef {string | string[] | Record<string, string>} Text
 * @typedef {Record<string, Text>} Texts
 */

/** @type {Record<string, string>} Each language's own name, by its code. The server lists them. */
export const LANGUAGES = JSON.parse(document.getElementById("languages")?.textContent ?? "{}");

const preferred = [inBrowser.get("language", ""), ...navigator.languages];
let current = preferred.map((tag) => tag.split("-")[0]).find((code) => code in LANGUAGES) ?? "en";
document.documentElement.lang = current;

/** @type {Set<string>} */
const folders = new Set();
/** @type {Texts} */
let texts = {};

export const language = () => current;

/** For dates and lists. The English texts are British. */
export const locale = () => (current === "en" ? "en-GB" : current);

/**
 * Games may give one error code different sentences, so a folder's are kept under its name.
 * @param {string} folder @param {string} key
 */
export const scoped = (folder, key) =>
  folder !== "." && key.startsWith("error.") ? `${folder}/${key}` : key;

/** @param {string} folder @param {string} code @returns {Promise<Texts>} */
async function fetchTexts(folder, code) {
  const { default: found, english } = await import(`../${folder}/text/${code}.js`);
  return Object.fromEntries(
    Object.entries({ ...english, ...found }).map(([key, text]) => [scoped(folder, key), text]),
  );
}

/** @param {string} folder */
export async function loadTexts(folder) {
  const code = current;
  const loaded = await fetchTexts(folder, code);
  Object.assign(texts, loaded);
  folders.add(folder);
  if (code !== current) await setLanguage(current);
}

/** @param {string} code @returns {Promise<void>} */
export async function setLanguage(code) {
  const wanted = [...folders];
  const translations = await Promise.all(wanted.map((folder) => fetchTexts(folder, code)));
  if (folders.size > wanted.length) return setLanguage(code);
  // A language may have texts of its own, which must not be left over for the next.
  texts = Object.assign({}, ...translations);
  current = code;
  document.documentElement.lang = code;
  inBrowser.set("language", code);
}

/** @param {string} key */
export const hasText = (key) => key in texts;

/** @param {string} key @param {Record<string, unknown>} [blanks] */
export function t(key, blanks = {}) {
  const found = texts[key];
  if (found === undefined) console.error(`There is no text ${key}`);
  const text = typeof found === "object" ? plural(found, blanks.count) : (found ?? key);
  return text.replace(/\{(\w+)\}/g, (_, name) => `${blanks[name] ?? ""}`);
}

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
