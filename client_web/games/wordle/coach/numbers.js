import { language } from "../../../base/text/language.js";

/** @param {number} count */
export const figure = (count) => Math.round(count).toLocaleString(language());
