/** @import { Child } from "./dom.js" */
import { t } from "../text/language.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { closeSheet, openSheetOver } from "./screen.js";

/**
 * Ask before something that cannot be undone.
 * @param {string} title The key of its text, which also labels the button that agrees.
 * @param {string} question @param {() => unknown} act
 * @param {() => Child} [options] Controls that go with the question.
 */
export function confirm(title, question, act, options) {
  const agree = () => {
    closeSheet();
    act();
  };
  openSheetOver(title, () => [
    h("p", question),
    options?.(),
    h(
      "div.actions",
      button(t("cancel"), closeSheet),
      button(t(title), agree, { class: { danger: true } }),
    ),
  ]);
}
