/** What the pages outside a room share. */

import { explain, refusedAs, wasKicked } from "../base/net/refusal.js";
import { inBrowser } from "../base/storage.js";
import { t } from "../base/text/language.js";
import { forgetHiddenRoom, go, pocket, SEATS_FRAGMENT } from "../base/ui/address.js";
import { focused, form, primaryButton, textInput } from "../base/ui/controls.js";
/** @import { Child } from "../base/ui/dom.js" */
/** @import { Page } from "../base/ui/screen.js" */
import { h, untranslated } from "../base/ui/dom.js";
import { preferencesButton } from "../base/ui/preferences.js";
import { show } from "../base/ui/screen.js";

export const LONGEST_NAME = 24;
const storedName = inBrowser("name");
const TO_HOME = { href: "./", onclick: forgetHiddenRoom };

/** @param {string} selector @param {Child[]} content */
export const framed = (selector, ...content) => h("div.page", siteHeader(), h(selector, content));

/** @param {Child} [beside] What stands between the logo and the preferences. */
export function siteHeader(beside) {
  const tiles = [..."PLAY"].map((letter) => h("i", letter));
  return h(
    "header.site-header",
    h(
      "a.logo",
      { ...TO_HOME, ...untranslated, "aria-label": "Playhall" },
      tiles,
      h("span", "hall"),
    ),
    beside,
    preferencesButton(),
  );
}

export const homeButton = () => h("a.button", TO_HOME, t("home"));

/** A page that says one thing. @param {() => string} text @param {() => Child} [offer] @returns {Page} */
export function noticePage(text, offer) {
  const actions = () => h("div.actions", offer?.(), homeButton());
  return { view: () => framed("main.narrow.card", h("h1", text()), actions()) };
}

/** Say why a page or a session has ended. Without a reason, go home. @param {unknown} why */
export function showExitPage(why) {
  if (!why) return go("");
  const final = wasKicked(why) || refusedAs(why, "no_such_room", "room_closed", "token_cancelled");
  const label = refusedAs(why, "bad_token") ? "join" : "retry";
  const again = () => !final && primaryButton(t(label), () => location.reload());
  show(noticePage(() => explain(why), again));
}

/** @param {string} [value] A code to correct. @param {"room" | "watch"} [way] */
export function codeForm(value, way = "room") {
  return form(
    "form.inline",
    ({ code }) => {
      if (pocket(code) === SEATS_FRAGMENT) return go("");
      // People paste whole links here, and type the spaces that they heard.
      const [, kind = way, bare = code] = code.match(/(room|watch)=(\w+)/) ?? [];
      go(`?${kind}=${encodeURIComponent(bare.replace(/[\s-]/g, "").toUpperCase())}`);
    },
    textInput("code", t("home.code"), { value, autocapitalize: "characters", pattern: ".*\\w.*" }),
    h("button.button", t(way === "room" ? "join" : "watch")),
  );
}

export const rememberedName = () => storedName.get("");

/** @param {string} name */
export const rememberName = (name) => storedName.set(name);

/** For a room that is entered without a question. */
export const unaskedName = () => rememberedName().trim() || t("player.nameless");

/**
 * @param {string} label @param {(name: string, way?: string) => unknown} submit
 * @param {{busy: boolean, primary?: boolean, secondary?: boolean, more?: Child}} look A secondary
 *   form is for another person than the usual one, so it starts empty and leaves the focus alone.
 *   `more` may have other buttons that submit, each named `way`.
 */
export function nameForm(label, submit, { busy, primary = true, secondary = false, more }) {
  return form(
    "form.stack",
    ({ name, way }) => {
      if (!secondary) rememberName(name);
      submit(name, way);
    },
    h(
      "label.stack",
      h("b", t("name")),
      textInput("name", t("name"), {
        placeholder: null,
        maxlength: LONGEST_NAME,
        autocomplete: "nickname",
        ...(secondary ? {} : { value: rememberedName(), ...focused }),
      }),
    ),
    h("button.button", { class: { primary }, "aria-busy": busy }, label),
    more,
  );
}
