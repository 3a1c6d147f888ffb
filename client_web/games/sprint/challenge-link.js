/** A challenge's link has all that is needed to play it, so it never expires. */

import { catalogue, linkTo } from "../../base/net/api.js";
import { LONGEST_NAME } from "../../room/frame.js";

/**
 * @typedef {object} Challenge
 * @property {string} challenge The server's code for the words.
 * @property {string} language
 * @property {number | null} length
 * @property {number | null} seconds
 * @property {boolean} dictionary
 * @property {string} name
 * @property {number} solved
 */

/** @param {Challenge} challenge */
export function challengeLink({ challenge, language, length, seconds, dictionary, name, solved }) {
  const fields = { language, length, seconds, dictionary: Number(dictionary), name, solved };
  const pairs = Object.entries({ challenge, ...fields }).filter(([, value]) => value !== null);
  return linkTo(`?${new URLSearchParams(pairs.map(([key, value]) => [key, `${value}`]))}`);
}

/** Null if the link is cut short or altered. @param {URLSearchParams} query @returns {Challenge | null} */
export function readChallenge(query) {
  const text = (/** @type {string} */ key) => query.get(key) ?? "";
  const number = (/** @type {string} */ key) => (/^\d{1,4}$/.test(text(key)) ? +text(key) : null);
  const [challenge, language, solved] = [text("challenge"), text("language"), number("solved")];
  const name = [...text("name")].slice(0, LONGEST_NAME).join("");
  const isWhole = challenge && name && Object.hasOwn(catalogue.languages, language);
  if (!isWhole || solved === null) return null;
  const rules = { length: number("length"), seconds: number("seconds") };
  return { challenge, language, ...rules, dictionary: text("dictionary") !== "0", name, solved };
}
