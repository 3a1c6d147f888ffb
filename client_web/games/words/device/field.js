/** A field for the device's own keyboard, where a list has too many letters for keys of ours. */

/** @import { Child } from "../../../base/ui/dom.js" */
/** @import { Typing } from "../keyboard.js" */
/** @import { Letters } from "../protocol.js" */
import { t } from "../../../base/text/language.js";
import { form, iconButton, textInput } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { toast } from "../../../base/ui/screen.js";
import { tiles } from "../letters.js";

/** @type {HTMLInputElement | null} */
let field = null;
/** Somebody who is learning a script may have no keyboard for it. */
let showsKeys = false;

/** @param {Letters} letters @param {Typing} typing @param {() => Child} keys */
export function fieldView(letters, { press, row, resting }, keys) {
  const written = () => tiles(field?.value ?? "", letters);
  // The field is left alone while it agrees with the row, so that it can compose a syllable.
  if (field && row && written().slice(0, row.length).join("") !== row.typed().join("")) {
    field.value = row.typed().join("");
  }
  const submit = () => {
    // The row shows only as many letters as fit, and those must not pass for the word.
    if (row && written().length > row.length) {
      return toast(t("device.too_long", { length: row.length }));
    }
    if (row) return press("Enter");
    if (written().length !== 1) return toast(t("device.one_letter"));
    press(written()[0]);
    if (field && !resting) field.value = "";
  };
  const toggleKeys = () => {
    showsKeys = !showsKeys;
  };
  return h(
    "div.keyboard.device",
    form(
      "form.inline",
      submit,
      textInput("typed", t(row ? "device.word" : "device.letter"), {
        dir: "auto",
        required: false,
        enterkeyhint: "send",
        oninput: () => row && keysBetween(row.typed(), written()).map(press),
        mounted: (/** @type {HTMLInputElement} */ input) => {
          field = input;
          field.value = row?.typed().join("") ?? "";
        },
      }),
      h("button.button.primary", t("device.send")),
      iconButton("keyboard", t("device.keys"), toggleKeys, { "aria-pressed": showsKeys }),
    ),
    showsKeys && h("section", keys()),
  );
}

/** The key presses that turn one row into another. @param {string[]} from @param {string[]} to */
function keysBetween(from, to) {
  const differs = from.findIndex((letter, place) => letter !== to[place]);
  const kept = differs < 0 ? from.length : differs;
  return [...from.slice(kept).map(() => "Backspace"), ...to.slice(kept)];
}
