/** The sheet in which a loadout is chosen and tactics are written. */

/** @import { Scene } from "../../../room/scene.js" */
/** @import { DudeDrafts } from "../drafts.js" */
/** @import { Choice, Dudes } from "../protocol.js" */
/** @import { SavedDudes } from "../saved-dudes.js" */
/** @import { Plan } from "./rules.js" */
import { listed, t } from "../../../base/text/language.js";
import { button, primaryButton } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { closeSheet, confirm, openSheetOver } from "../../../base/ui/screen.js";
import { refitting, secondsOfRefit } from "../board.js";
import { alike, fitted, isReadyMade, loadoutOf, rulesOf } from "../builds.js";
import { classes, effectOf, effectTitle, fullName } from "../catalogue.js";
import { effectView } from "../effects.js";
import { addRuleButton, rulesEditor, unusedEffects } from "./rules.js";
import { openSparring } from "./sparring.js";

/**
 * @param {{scene: Scene<Dudes>, drafts: DudeDrafts, saved: SavedDudes}} bench
 * @param {Choice} dude As it is now.
 * @param {(dude: Choice) => unknown} save
 */
export function openEditor({ scene, drafts, saved }, dude, save) {
  const plan = structuredClone(planOf(drafts.of(dude) ?? dude));
  const name = fullName(dude);
  const unsaved = () => !alike(plan, planOf(dude));
  const keepDraft = () => (unsaved() ? drafts.keep({ ...dude, ...plan }) : drafts.discard(dude));
  /** @param {Choice} made */
  const finish = (made) => {
    drafts.discard(dude);
    closeSheet();
    save({ ...made, look: dude.look });
  };
  const submit = () => {
    const made = choiceOf(plan, dude.name);
    const replaces = isReadyMade(dude) && !isReadyMade(made) && saved.written(dude);
    if (!replaces) return finish(made);
    confirm("dudes.tactics.replace", t("dudes.tactics.replace.sure", { name }), () => finish(made));
  };
  const reset = () => {
    const bare = () => finish({ class: dude.class, name: dude.name, tactics: null });
    const written = unsaved() || saved.written(dude) || (dude.tactics && !isReadyMade(dude));
    if (!written) return bare();
    confirm("dudes.tactics.erase", t("dudes.tactics.reset.sure", { name }), bare);
  };
  const spar = () => openSparring(scene, choiceOf(plan, dude.name));
  const isEmpty = () => plan.loadout.length === 0;
  const openedInRefit = refitting(scene);
  const lateNote = () =>
    openedInRefit &&
    !refitting(scene) &&
    h("p.reminder", { role: "alert" }, t("dudes.editor.late"));
  const view = () => [
    h(
      "div.plan",
      // Every edit is a click or a change, which bubbles here once it has been made.
      { onclick: keepDraft, onchange: keepDraft },
      poolView(plan),
      h("h3", t("dudes.tactics")),
      h("p.quiet", t("dudes.tactics.hint")),
      h("ol.rules", rulesEditor(plan)),
      unusedView(plan),
      addRuleButton(plan),
    ),
    button(t("dudes.tactics.reset"), reset),
    h(
      "div.actions.sheet-foot",
      refitClock(scene) || lateNote(),
      isEmpty() && h("p.reminder", { role: "alert" }, t("dudes.loadout.empty")),
      button(t("dudes.spar"), spar, { disabled: isEmpty() }),
      primaryButton(t("dudes.tactics.save"), submit, { disabled: isEmpty() }),
    ),
  ];
  openSheetOver("dudes.editor", view, { unsaved });
}

/** @param {Choice} dude @returns {Plan} */
const planOf = (dude) => ({ class: dude.class, loadout: loadoutOf(dude), tactics: rulesOf(dude) });

/** @param {Plan} plan @param {string} name @returns {Choice} */
function choiceOf({ class: kind, loadout, tactics }, name) {
  const dude = { class: kind, name, tactics: fitted(tactics, loadout) };
  return alike(loadout, classes[kind].effects) ? dude : { ...dude, loadout };
}

/** @param {Plan} plan */
function poolView(plan) {
  const { pool, slots } = classes[plan.class];
  const count = plan.loadout.length;
  const choices = pool.map((name) => {
    const checked = plan.loadout.includes(name);
    const box = { type: "checkbox", checked, disabled: !checked && count >= slots };
    return h(
      "label.option",
      h("input", { ...box, onchange: () => toggle(plan, name) }),
      effectView(effectOf(plan.class, name)),
    );
  });
  const heading = t("dudes.loadout.taken", { taken: count, slots: Math.min(slots, pool.length) });
  return [
    h("div.heading", h("h3", t("dudes.loadout")), h("small", { role: "status" }, heading)),
    h("div.pool", { role: "group", "aria-label": t("dudes.loadout") }, choices),
  ];
}

/** Rules that are still the class's own follow the loadout. @param {Plan} plan @param {string} name */
function toggle(plan, name) {
  const { class: kind, loadout, tactics } = plan;
  const usual = [{ class: kind }, { class: kind, loadout }].map(rulesOf);
  plan.loadout = classes[kind].pool.filter((one) => loadout.includes(one) !== (one === name));
  if (usual.some((rules) => alike(rules, tactics))) {
    plan.tactics = structuredClone(rulesOf({ class: kind, loadout: plan.loadout }));
  }
}

/** @param {Plan} plan */
function unusedView(plan) {
  const unused = unusedEffects(plan).map((name) => effectTitle(effectOf(plan.class, name)));
  return unused.length > 0 && h("p.quiet", t("dudes.unused", { effects: listed(unused) }));
}

/** The sheet hides the refit's own clock. @param {Scene<Dudes>} scene */
function refitClock(scene) {
  const { board } = scene.state;
  if (!board?.refit || !refitting(scene)) return null;
  return h("b.clock", { role: "timer" }, secondsOfRefit(scene, board.refit));
}
