/** The interface's language. Each folder with texts has `text/en.js`, `fi.js` and `et.js`. */

import { inBrowser } from "../ui/storage.js";

/**
 * A text may have `{blanks}`. A pair is the singular and the plural, chosen by `count`.
 * @typedef {Record<string, string | string[]>} Texts
 */

/** @type {Record<string, string>} */
export const LANGUAGES = { en: "English", fi: "Suomi", et: "Eesti" };

const preferred = [inBrowser.get("language", ""), ...navigator.languages];
let current = preferred.map((tag) => tag.split("-")[0]).find((code) => code in LANGUAGES) ?? "en";
document.documentElement.lang = current;

/** @type {Set<string>} */
const folders = new Set();
/** @type {Texts} */
const texts = {};

export const language = () => current;

/**
 * Games may give one error code different sentences, so a folder's are kept under its name.
 * @param {string} folder @param {string} key
 */
export const scoped = (folder, key) =>
  folder !== "." && key.startsWith("error.") ? `${folder}/${key}` : key;

/** @param {string} folder @param {string} code @returns {Promise<Texts>} */
async function fetchTexts(folder, code) {
  const { default: found } = await import(`../${folder}/text/${code}.js`);
  return Object.fromEntries(
    Object.entries(found).map(([key, text]) => [scoped(folder, key), text]),
  );
}

/** @param {string} folder */
export async function loadTexts(folder) {
  const code = current;
  Object.assign(texts, await fetchTexts(folder, code));
  folders.add(folder);
  if (code !== current) await setLanguage(current);
}

/** @param {string} code */
export async function setLanguage(code) {
  const translations = await Promise.all([...folders].map((folder) => fetchTexts(folder, code)));
  Object.assign(texts, ...translations);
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
  const text = Array.isArray(found) ? found[blanks.count === 1 ? 0 : 1] : (found ?? key);
  return text.replace(/\{(\w+)\}/g, (_, name) => `${blanks[name] ?? ""}`);
}

/** Choose from a text that the server gives by language. @param {Record<string, string>} text */
export const localised = (text) => text[current] ?? text.en;

/** What a language is called in the interface's. @param {string} code */
export const languageName = (code) =>
  new Intl.DisplayNames(current, { type: "language" }).of(code) ?? code;

/** "A, B and C". @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(current.replace("en", "en-GB")).format(items);

/** @param {number} seconds */
export function duration(seconds) {
  const whole = seconds >= 60 && seconds % 60 === 0;
  return whole ? t("minutes", { count: seconds / 60 }) : t("seconds", { count: seconds });
}
