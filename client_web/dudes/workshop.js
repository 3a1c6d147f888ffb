/** Where a player builds a Dude between rounds. */

/** @import { Message } from "../net/protocol.js" */
/** @import { Scene } from "../room/scene.js" */
/** @import { Choice, Dudes } from "./protocol.js" */
import { gameConnection } from "../room/scene.js";
import { localised, t } from "../text/language.js";
import { button, iconButton, textInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { closeSheet, redraw } from "../ui/screen.js";
import { classes, classTitle, effectIcon, effects, effectTitle, figure } from "./catalogue.js";
import { SavedDudes } from "./saved-dudes.js";
import { editTactics, tacticsView } from "./tactics.js";

const LONGEST_NAME = 24;
const STATS = /** @type {const} */ ([
  "health",
  "accuracy",
  "armor",
  "action_points",
  "regeneration",
]);

export class Workshop {
  /** @type {Choice | null} A choice on its way to the server, which the page already shows. */
  #unanswered = null;
  #recalled = false;
  #saved = new SavedDudes(() => this.#ownName);
  #scene;

  /** @param {Scene<Dudes>} scene */
  constructor(scene) {
    this.#scene = scene;
  }

  /**
   * Send the last saved Dude if this player has chosen none, as after a switch of game.
   * @param {Message<Dudes>} message
   */
  recall(message) {
    // While the page was offline, a switch to another game and back may have cleared the choice.
    if (message.type === "welcome") this.#recalled = false;
    const { you, state } = this.#scene;
    if (this.#recalled || !you || !["lobby", "finished"].includes(state.phase)) return;
    this.#recalled = true;
    const [last] = this.#saved.all();
    if (last && !this.#chosen) this.#choose(last);
  }

  view() {
    const dude = this.#dude;
    const kind = classes[dude.class];
    /** @param {{target: HTMLInputElement}} event */
    const rename = ({ target }) =>
      this.#choose({ ...this.#dude, name: target.value.trim() || this.#ownName });
    /** @param {Choice["tactics"]} tactics */
    const save = async (tactics) =>
      (await this.#choose({ ...this.#dude, tactics })) && closeSheet();
    return h(
      "section.card.workshop",
      h("h2", t("dudes.yours")),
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
          onchange: rename,
        }),
      ),
      h(
        "div.heading",
        h("h3", t("dudes.tactics")),
        button(t("dudes.tactics.edit"), () => editTactics(this.#dude, save)),
      ),
      dude.tactics || kind.tactics.length
        ? tacticsView(dude.tactics ?? kind.tactics)
        : h("p.quiet", t("dudes.instinct")),
      this.#savedView(),
    );
  }

  get #ownName() {
    return this.#scene.me?.name ?? "";
  }

  get #chosen() {
    return this.#scene.me?.dude;
  }

  /** @returns {Choice} */
  get #dude() {
    const chosen = this.#unanswered ?? this.#chosen;
    return chosen && chosen.class in classes
      ? chosen
      : { class: Object.keys(classes)[0], name: this.#ownName };
  }

  /** @param {Choice} dude */
  async #choose(dude) {
    this.#unanswered = dude;
    const accepted = await gameConnection(this.#scene)?.ask({ type: "dude", ...dude });
    if (accepted) this.#saved.keep(dude);
    if (this.#unanswered === dude) this.#unanswered = null;
    redraw();
    return accepted;
  }

  /** @param {string} name */
  #classOption(name) {
    const onchange = () => {
      const plain = { class: name, name: this.#dude.name };
      this.#choose(this.#saved.find(plain) ?? plain);
    };
    const radio = { type: "radio", name: "class", checked: name === this.#dude.class, onchange };
    return h("label", h("input", radio), figure(name), h("b", classTitle(name)));
  }

  /** Merely looking at a class is not worth a place here. */
  #savedView() {
    const others = this.#saved
      .allBut(this.#dude)
      .filter(({ name, tactics }) => tactics || name !== this.#dude.name);
    const entries = others.map((dude) =>
      h(
        "li",
        button([figure(dude.class), h("bdi", dude.name)], () => this.#choose(dude), {
          "aria-label": `${dude.name}, ${classTitle(dude.class)}`,
        }),
        iconButton("close", t("dudes.forget", { name: dude.name }), () => this.#saved.forget(dude)),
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
