/** What a Dude fights with, and the one-tap choice among its class's ready-made builds. */

/** @import { Choice, DudeSpec, Rule } from "./protocol.js" */
import { localised, t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { classes, effectOf } from "./catalogue.js";
import { glyph } from "./drawings.js";

/** @param {unknown} one @param {unknown} other */
export const alike = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {DudeSpec} dude */
export const loadoutOf = (dude) => dude.loadout ?? classes[dude.class].effects;

/**
 * Earlier releases saved a Dude with an empty loadout, whose rules could only pass. It gets its
 * class's own.
 * @template {DudeSpec} D @param {D} dude @returns {D}
 */
export const armed = (dude) =>
  dude.loadout?.length === 0 ? { ...dude, loadout: undefined, tactics: undefined } : dude;

/** @param {DudeSpec} dude */
export const effectsOf = (dude) => loadoutOf(dude).map((name) => effectOf(dude.class, name));

/** The rules that a Dude with this loadout can follow. @param {Rule[]} rules @param {string[]} loadout */
export const fitted = (rules, loadout) =>
  rules.filter(({ use }) => use === "pass" || loadout.includes(use));

/** @param {DudeSpec} dude */
export function rulesOf({ class: name, tactics, loadout }) {
  return tactics ?? (loadout ? fitted(classes[name].pool_tactics, loadout) : classes[name].tactics);
}

/** Which of its class's builds a Dude has, or -1. @param {DudeSpec} dude */
export const buildNumber = ({ class: name, loadout, tactics }) =>
  classes[name].builds.findIndex((build) =>
    alike([build.loadout, build.tactics], [loadout, tactics]),
  );

/** @param {DudeSpec} dude */
export const isReadyMade = (dude) => buildNumber(dude) >= 0;

/** @param {Choice} dude @param {number} number @returns {Choice} */
export function withBuild(dude, number) {
  const { loadout, tactics } = classes[dude.class].builds[number] ?? {};
  return { ...dude, loadout, tactics };
}

/**
 * @param {Choice} dude
 * @param {Choice | undefined} own The same Dude with the rules that its player wrote, if any.
 * @param {(dude: Choice) => unknown} choose
 */
export function buildPicker(dude, own, choose) {
  const number = buildNumber(dude);
  /** @param {Choice} option @param {boolean} checked @param {string} title @param {string} [idea] */
  const optionView = (option, checked, title, idea) =>
    h(
      "label.option",
      h("input", { type: "radio", name: "build", checked, onchange: () => choose(option) }),
      h("b", title),
      h("span.loadout", effectsOf(option).map(glyph)),
      idea && h("small", idea),
    );
  const { builds } = classes[dude.class];
  return (
    builds.length > 0 &&
    h(
      "div.builds",
      { role: "radiogroup", "aria-label": t("dudes.builds") },
      builds.map(({ title, about }, index) =>
        optionView(withBuild(dude, index), index === number, localised(title), localised(about)),
      ),
      own && optionView(own, number < 0 && Boolean(dude.tactics), t("dudes.builds.own")),
    )
  );
}
