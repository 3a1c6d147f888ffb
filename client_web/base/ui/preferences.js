/** One person's own choices, as against a room's settings. */

import { inBrowser } from "../storage.js";
import { LANGUAGES, language, setLanguage, t } from "../text/language.js";
import { iconButton, menuField, switchField } from "./controls.js";
import { openSheet, redraw, toast } from "./screen.js";

const DEFAULTS = { theme: "auto", shapes: false, sound: false };
const stored = inBrowser("preferences");
const darkDevice = matchMedia("(prefers-color-scheme: dark)");

export const preferences = { ...DEFAULTS, ...stored.get({}) };

function apply() {
  const { theme, shapes } = preferences;
  const automatic = darkDevice.matches ? "dark" : "light";
  document.documentElement.dataset.theme = theme === "auto" ? automatic : theme;
  document.documentElement.toggleAttribute("data-shapes", shapes);
}

/** @param {Partial<typeof DEFAULTS>} changes */
export function prefer(changes) {
  stored.set(Object.assign(preferences, changes));
  apply();
}

/** @param {string} code */
async function switchLanguage(code) {
  await setLanguage(code).catch(() => toast(t("error.offline")));
  redraw();
}

function preferencesView() {
  return [
    menuField(
      t("language"),
      language(),
      Object.keys(LANGUAGES),
      (code) => LANGUAGES[code],
      switchLanguage,
    ),
    menuField(
      t("theme"),
      preferences.theme,
      ["auto", "light", "dark"],
      (theme) => t(`theme.${theme}`),
      (theme) => prefer({ theme }),
    ),
    switchField(t("shapes"), preferences.shapes, (shapes) => prefer({ shapes }), t("shapes.hint")),
    switchField(t("sound"), preferences.sound, (sound) => prefer({ sound })),
  ];
}

export function preferencesButton() {
  return iconButton("globe", t("preferences"), () => openSheet("preferences", preferencesView));
}

darkDevice.addEventListener("change", apply);
apply();
