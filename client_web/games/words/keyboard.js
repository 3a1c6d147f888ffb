/** The keyboard on the screen. */

import { lazy } from "../../base/net/lazy.js";
import { t } from "../../base/text/language.js";
/** @import { Icon } from "../../base/ui/icons.js" */
/** @import { Letters } from "./protocol.js" */
import { h, untranslated } from "../../base/ui/dom.js";
import { icon } from "../../base/ui/icons.js";

/** Enter and Backspace are each half again as wide as a letter. */
const EDITING_WIDTH = 3;

const device = lazy(() => import("./device/field.js"));

/**
 * @typedef {object} Typing
 * @property {(key: string) => void} press
 * @property {(letter: string) => {colour: string, meaning: string} | undefined} known
 * @property {{typed: () => string[], length: number}} [row] What Enter and Backspace work on, if any.
 * @property {boolean} [resting] Whether it is somebody else's turn.
 */

/** @param {{keys: string[][], letters?: Letters}} board @param {Typing} typing */
export function keyboardView({ keys, letters }, typing) {
  if (!letters?.device) return keysView(keys, typing);
  return device.get()?.fieldView(letters, typing, () => keysView(keys, typing));
}

/** @param {string[][]} rows @param {Typing} typing */
function keysView(rows, { press, known, row: editing, resting = false }) {
  /** @param {string} letter */
  const letterKey = (letter) => {
    const { colour, meaning } = known(letter) ?? {};
    const label = meaning ? `${letter}, ${meaning}` : letter;
    const props = { type: "button", "data-colour": colour, "aria-label": label };
    return h("button.key", { ...props, onclick: () => press(letter) }, letter);
  };
  /** @param {string} key @param {Icon} picture */
  const editingKey = (key, picture) => {
    const props = { type: "button", "aria-label": t(`words.${picture}`) };
    return h("button.key.wide", { ...props, onclick: () => press(key) }, icon(picture));
  };
  const edits = (/** @type {number} */ index) => editing && index === rows.length - 1;
  const across = Math.max(...rows.map((row, at) => row.length + (edits(at) ? EDITING_WIDTH : 0)));
  return h(
    "div.keyboard",
    {
      ...untranslated,
      role: "group",
      "aria-label": t("words.keyboard"),
      class: { resting },
      vars: { across, down: rows.length },
    },
    rows.map((row, index) =>
      h(
        "div",
        edits(index) && editingKey("Enter", "enter"),
        row.map(letterKey),
        edits(index) && editingKey("Backspace", "backspace"),
      ),
    ),
  );
}
