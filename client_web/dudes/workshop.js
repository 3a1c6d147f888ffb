/** Where a player builds a Dude between rounds. */

/** @import { Message } from "../net/protocol.js" */
/** @import { Draft } from "../room/drafts.js" */
/** @import { Scene } from "../room/scene.js" */
/** @import { Choice, Dudes } from "./protocol.js" */
import { localised, t } from "../text/language.js";
import { confirm } from "../ui/confirm.js";
import { button, iconButton, textInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { redraw, toast } from "../ui/screen.js";
import {
  classes,
  classTitle,
  effectIcon,
  effects,
  effectTitle,
  figure,
  fullName,
} from "./catalogue.js";
import { DudeEntry } from "./entry.js";
import { SavedDudes, sameDude } from "./saved-dudes.js";
import { tacticsView } from "./tactics.js";
import { TacticsSheet } from "./tactics-sheet.js";

const LONGEST_NAME = 24;
const STATS = /** @type {const} */ ([
  "health",
  "accuracy",
  "armor",
  "action_points",
  "regeneration",
]);

export class Workshop {
  #saved = new SavedDudes(() => this.#ownName);
  /** @type {Draft<string>} What is in the name's field before it is left. */
  #typedName;
  #entry;
  #sheet;
  #scene;

  /** @param {Scene<Dudes>} scene */
  constructor(scene) {
    this.#scene = scene;
    this.#entry = new DudeEntry(scene, () => this.#saved.last());
    this.#sheet = new TacticsSheet(scene, (dude) => this.#saveTactics(dude));
    this.#typedName = scene.draft("dude.name");
  }

  /** Whether the player's choice waits for the server to take it. */
  get delayed() {
    return this.#entry.delayed;
  }

  /** @param {Message<Dudes>} message */
  notify(message) {
    this.#entry.notify(message);
    // A reload, a switch of game or a round's start takes the field away with no `change`.
    const typing = document.activeElement?.matches(".workshop [name=dude]");
    if (!typing || this.#scene.playing) this.#takeName();
  }

  view() {
    const { dude } = this.#entry;
    const kind = classes[dude.class];
    /** @param {{target: HTMLInputElement}} event */
    const oninput = ({ target }) =>
      this.#typedName.set(target.value === dude.name ? null : target.value);
    /** @param {{target: HTMLInputElement}} event */
    const onchange = ({ target }) => {
      this.#takeName();
      target.value = this.#entry.dude.name;
    };
    return h(
      "section.card.workshop",
      h("h2", t("dudes.yours")),
      this.delayed && h("p.reminder", { role: "status" }, t("dudes.unsent")),
      h(
        "div.classes",
        { role: "radiogroup", "aria-label": t("dudes.class") },
        Object.keys(classes).map((name) => this.#classOption(name)),
      ),
      h("p", localised(kind.about)),
      h(
        "div.class-details",
        statsView(dude.class),
        h("ul.repertoire", kind.effects.map(effectView)),
      ),
      h(
        "label.field",
        h("b", t("dudes.name")),
        textInput("dude", t("dudes.name"), {
          value: dude.name,
          maxlength: LONGEST_NAME,
          oninput,
          onchange,
        }),
      ),
      h(
        "div.heading",
        h("h3", t("dudes.tactics")),
        button(t("dudes.tactics.edit"), () => this.#edit(this.#entry.dude)),
      ),
      dude.tactics || kind.tactics.length
        ? tacticsView(dude.tactics ?? kind.tactics)
        : h("p.quiet", t("dudes.instinct")),
      this.#sheet.draftsView((drafted) => this.#edit(drafted)),
      this.#savedView(),
    );
  }

  get #ownName() {
    return this.#scene.me?.name ?? "";
  }

  /** @param {Choice} dude */
  async #choose(dude) {
    // Rules that only the server has, as after the browser's data was cleared, are saved first.
    const present = this.#entry.dude;
    if (present.tactics && !this.#saved.find(present)) this.#saved.keep(present);
    // Rules that were saved while the reply was on its way are later than these.
    if (await this.#entry.choose(dude)) this.#saved.keep(this.#withSavedRules(dude));
    redraw();
  }

  /** @param {Choice} dude */
  #withSavedRules(dude) {
    return { ...dude, tactics: this.#saved.find(dude)?.tactics ?? dude.tactics };
  }

  /** A saved Dude's name brings out that Dude. Any other name makes a copy of the present one. */
  #takeName() {
    const typed = this.#typedName.get();
    if (typed === null) return;
    this.#typedName.set(null);
    const { dude } = this.#entry;
    const name = typed.normalize().replace(/\s+/g, " ").trim() || this.#ownName;
    const renamed = { ...dude, name };
    if (!this.#saved.find(renamed)) this.#sheet.moveDraft(dude, renamed);
    this.#choose(this.#withSavedRules(renamed));
  }

  /** Another tab may have saved later rules than this seat has. @param {Choice} dude */
  #edit(dude) {
    this.#sheet.open(this.#withSavedRules(dude));
  }

  /** @param {Choice} dude */
  async #saveTactics(dude) {
    this.#saved.keep(dude);
    await this.#entry.choose(dude);
    const online = this.#scene.connection?.status === "online";
    if (this.delayed) toast(t(online ? "dudes.next_round" : "dudes.unsent"));
  }

  /** @param {Choice} dude */
  #forget(dude) {
    const forget = () => this.#saved.forget(dude);
    if (!dude.tactics) return forget();
    confirm("dudes.forget.title", t("dudes.forget.sure", { name: fullName(dude) }), forget);
  }

  /** @param {string} name */
  #classOption(name) {
    const onchange = () =>
      this.#choose(this.#withSavedRules({ class: name, name: this.#entry.dude.name }));
    const checked = name === this.#entry.dude.class;
    const radio = { type: "radio", name: "class", checked, onchange };
    return h("label", h("input", radio), figure(name), h("b", classTitle(name)));
  }

  #savedView() {
    const present = this.#entry.dude;
    const others = this.#saved
      .all()
      .filter((dude) => (dude.tactics ? !sameDude(dude, present) : dude.name !== present.name));
    const entries = others.map((dude) =>
      h(
        "li",
        button([figure(dude.class), h("bdi.dude-name", dude.name)], () => this.#choose(dude), {
          "aria-label": `${dude.name}, ${classTitle(dude.class)}`,
        }),
        iconButton("close", t("dudes.forget", { name: dude.name }), () => this.#forget(dude)),
      ),
    );
    return others.length > 0 && [h("h3", t("dudes.remembered")), h("ul.saved-dudes", entries)];
  }
}

/** @param {string} name A class's. */
function statsView(name) {
  const rows = STATS.map((stat) => {
    const best = Math.max(...Object.values(classes).map((kind) => kind[stat]));
    const value = classes[name][stat];
    return [h("dt", t(`dudes.${stat}`)), h("dd", { vars: { share: value / best } }, h("b", value))];
  });
  return h("dl.stats", rows);
}

/** @param {string} name */
function effectView(name) {
  const { cost, about } = effects[name];
  return h(
    "li",
    h("span", { "aria-hidden": true }, effectIcon(name)),
    h(
      "p",
      h("b", effectTitle(name)),
      " · ",
      t("dudes.cost", { count: cost }),
      h("small", localised(about)),
    ),
  );
}
