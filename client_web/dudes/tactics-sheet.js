/** The sheet in which tactics are written. What is not saved stays as a draft until it is discarded. */

/** @import { Draft } from "../room/drafts.js" */
/** @import { Scene } from "../room/scene.js" */
/** @import { Choice, Dudes, Rule } from "./protocol.js" */
import { t } from "../text/language.js";
import { confirm } from "../ui/confirm.js";
import { button, primaryButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { closeSheet, openSheet } from "../ui/screen.js";
import { classes, fullName } from "./catalogue.js";
import { sameDude } from "./saved-dudes.js";
import { addRuleButton, rulesEditor } from "./tactics.js";

export class TacticsSheet {
  /** @type {Draft<Choice[]>} */
  #drafts;
  #save;

  /** @param {Scene<Dudes>} scene @param {(dude: Choice) => unknown} save */
  constructor(scene, save) {
    this.#drafts = scene.draft("tactics");
    this.#save = save;
  }

  /** @param {Choice} dude With the tactics that it has now. */
  open(dude) {
    const kind = classes[dude.class];
    const before = dude.tactics ?? kind.tactics;
    const rules = structuredClone(this.#draftOf(dude) ?? before);
    const unsaved = () => JSON.stringify(rules) !== JSON.stringify(before);
    const keepDraft = () => this.#setDraft(dude, unsaved() ? rules : null);
    /** @param {Rule[] | null} tactics */
    const finish = (tactics) => {
      this.#setDraft(dude, null);
      closeSheet();
      this.#save({ ...dude, tactics });
    };
    const reset = () => {
      if (!dude.tactics && !unsaved()) return closeSheet();
      const question = t("dudes.tactics.reset.sure", { name: fullName(dude) });
      confirm("dudes.tactics.erase", question, () => finish(null));
    };
    // Every edit is a click or a change, which bubbles here once it has been made.
    const edits = { onclick: keepDraft, onchange: keepDraft };
    const view = () => [
      h("p.quiet", t("dudes.tactics.hint")),
      h("ol.rules", edits, rulesEditor(rules, kind)),
      h(
        "div.actions",
        addRuleButton(rules, kind, keepDraft),
        button(t("dudes.tactics.reset"), reset),
      ),
      primaryButton(t("dudes.tactics.save"), () => finish(rules)),
    ];
    openSheet("dudes.tactics", view, { unsaved });
  }

  /** Let a draft follow its Dude to a new name. @param {Choice} dude @param {Choice} renamed */
  moveDraft(dude, renamed) {
    if (this.#draftOf(renamed)) return;
    this.#setDraft(renamed, this.#draftOf(dude) ?? null);
    this.#setDraft(dude, null);
  }

  /** A reminder of each draft. @param {(dude: Choice) => unknown} edit */
  draftsView(edit) {
    return this.#all.map((draft) => {
      const dude = { class: draft.class, name: draft.name };
      const name = fullName(dude);
      const discard = () =>
        confirm("dudes.draft.discard", t("dudes.draft.sure", { name }), () =>
          this.#setDraft(dude, null),
        );
      return h(
        "div.reminder",
        h("p", t("dudes.draft", { name })),
        h(
          "div.actions",
          button(t("dudes.draft.discard"), discard),
          button(t("dudes.draft.continue"), () => edit(dude)),
        ),
      );
    });
  }

  get #all() {
    return (this.#drafts.get() ?? []).filter((draft) => draft.class in classes);
  }

  /** @param {Choice} dude */
  #draftOf(dude) {
    return this.#all.find((draft) => sameDude(draft, dude))?.tactics;
  }

  /** @param {Choice} dude @param {Rule[] | null} tactics */
  #setDraft(dude, tactics) {
    const others = this.#all.filter((draft) => !sameDude(draft, dude));
    this.#drafts.set(tactics ? [...others, { ...dude, tactics }] : others);
  }
}
