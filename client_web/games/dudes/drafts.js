/** Loadouts and tactics that were edited and not saved. They stay until they are discarded. */

/** @import { Draft } from "../../room/drafts.js" */
/** @import { Scene } from "../../room/scene.js" */
/** @import { Choice, Dudes } from "./protocol.js" */
import { t } from "../../base/text/language.js";
import { button } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { confirm } from "../../base/ui/screen.js";
import { classes, fullName } from "./catalogue.js";
import { sameDude } from "./saved-dudes.js";

export class DudeDrafts {
  /** @type {Draft<Choice[]>} */
  #drafts;

  /** @param {Scene<Dudes>} scene */
  constructor(scene) {
    this.#drafts = scene.draft("tactics");
  }

  /** @param {Choice} dude */
  of(dude) {
    return this.#all.find((draft) => sameDude(draft, dude));
  }

  /** @param {Choice} draft */
  keep(draft) {
    this.#drafts.set([...this.#without(draft), draft]);
  }

  /** @param {Choice} dude */
  discard(dude) {
    this.#drafts.set(this.#without(dude));
  }

  /** Let a draft follow its Dude to a new name. @param {Choice} dude @param {Choice} renamed */
  move(dude, renamed) {
    const draft = this.of(dude);
    if (!draft || this.of(renamed)) return;
    this.discard(dude);
    this.keep({ ...draft, name: renamed.name });
  }

  /** A reminder of each draft. @param {(dude: Choice) => unknown} edit */
  view(edit) {
    return this.#all.map((draft) => {
      const dude = { class: draft.class, name: draft.name };
      const name = fullName(dude);
      const discard = () =>
        confirm("dudes.draft.discard", t("dudes.draft.sure", { name }), () => this.discard(dude));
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
  #without(dude) {
    return this.#all.filter((draft) => !sameDude(draft, dude));
  }
}
