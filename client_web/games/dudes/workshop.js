/** Where a player builds a Dude between rounds, and changes it in a refit. */

import { lazy } from "../../base/net/lazy.js";
import { localised, t } from "../../base/text/language.js";
import { button, iconButton, textInput } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { icon } from "../../base/ui/icons.js";
import { confirm, redraw, toast } from "../../base/ui/screen.js";
/** @import { Message } from "../../base/net/protocol.js" */
/** @import { Draft } from "../../room/drafts.js" */
/** @import { Scene } from "../../room/scene.js" */
/** @import { Choice, Dudes } from "./protocol.js" */
import { LONGEST_NAME } from "../../room/frame.js";
import { byTeams } from "./board.js";
import { armed, buildPicker, effectsOf, isReadyMade, rulesOf } from "./builds.js";
import { classes, classTitle, fullName } from "./catalogue.js";
import { ChosenDude } from "./chosen-dude.js";
import { DudeDrafts } from "./drafts.js";
import { portrait } from "./drawings.js";
import { effectView } from "./effects.js";
import { SavedDudes, sameDude } from "./saved-dudes.js";
import { tacticsView } from "./tactics.js";
import { buildVoteView, classVotesView } from "./teams.js";
import { wardrobeView } from "./wardrobe.js";

const editor = lazy(() => import("./editor/tools.js"));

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
  #chosen;
  #drafts;
  #scene;

  /** @param {Scene<Dudes>} scene */
  constructor(scene) {
    this.#scene = scene;
    this.#chosen = new ChosenDude(scene, () => this.#saved.last());
    this.#drafts = new DudeDrafts(scene);
    this.#typedName = scene.draft("dude.name");
  }

  /** What to tell a player whose choice waits for the server to take it. */
  get delay() {
    if (!this.#chosen.delayed) return null;
    const { playing, connection, state, you } = this.#scene;
    if (!playing || connection?.status !== "online") return t("dudes.unsent");
    const { entrants, tactics } = this.#scene.board;
    const fightsOn = you && entrants[you]?.class === this.#chosen.dude.class && !tactics[you];
    return t(state.settings.refit && fightsOn ? "dudes.next_duel" : "dudes.next_round");
  }

  /** @param {Message<Dudes>} message */
  notify(message) {
    this.#chosen.notify(message);
    // A class that fights under a Dude's name was more than looked at.
    const fighter = message.type === "round_started" && this.#scene.me?.dude;
    if (fighter && fighter.class in classes && !this.#saved.find(fighter))
      this.#saved.place(armed(fighter));
    // A reload, a switch of game or a round's start takes the field away with no `change`.
    const typing = document.activeElement?.matches(".workshop [name=dude]");
    if (!typing || message.type === "round_started") this.#takeName();
  }

  view() {
    const { dude } = this.#chosen;
    const kind = classes[dude.class];
    /** @param {{target: HTMLInputElement}} event */
    const oninput = ({ target }) =>
      this.#typedName.set(target.value === dude.name ? null : target.value);
    /** @param {{target: HTMLInputElement}} event */
    const onchange = ({ target }) => {
      this.#takeName();
      target.value = this.#chosen.dude.name;
    };
    return h(
      "section.card.workshop",
      h("h2", t("dudes.yours")),
      classVotesView(this.#scene),
      this.delay && h("p.reminder", { role: "status" }, this.delay),
      h(
        "div.classes",
        { role: "radiogroup", "aria-label": t("dudes.class") },
        Object.keys(classes).map((name) => this.#classOption(name)),
      ),
      this.#buildsView(dude),
      this.#drafts.view((drafted) => this.#edit(sameDude(drafted, dude) ? dude : drafted)),
      h(
        "div.class-details",
        h("p", localised(kind.about)),
        statsView(dude.class),
        h("h3", t("dudes.loadout")),
        h(
          "ul.repertoire",
          effectsOf(dude).map((effect) => h("li", effectView(effect))),
        ),
        h("h3", t("dudes.tactics")),
        dude.tactics || kind.tactics.length
          ? tacticsView(dude.class, rulesOf(dude))
          : h("p.quiet", t("dudes.instinct")),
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
      wardrobeView(dude, (look) => this.#choose({ ...dude, look })),
      button([icon("share"), t("dudes.share")], () => this.#share()),
      this.#savedView(),
    );
  }

  /** The choices that are left in a refit. @param {Choice} entrant The class and name that fight. */
  refitView(entrant) {
    if (byTeams(this.#scene.board)) {
      const own = this.#saved
        .all()
        .find((dude) => dude.class === entrant.class && dude.tactics && !isReadyMade(dude));
      return buildVoteView(this.#scene, entrant, own);
    }
    const choices = [this.#chosen.dude, this.#scene.me?.dude];
    const dude = choices.find((dude) => dude?.class === entrant.class) ?? entrant;
    return dude.class in classes && this.#buildsView(dude);
  }

  /** @param {Choice} dude */
  #buildsView(dude) {
    const own =
      this.#saved.written(dude) ?? (dude.tactics && !isReadyMade(dude) ? dude : undefined);
    const spar = () => editor.use((tools) => tools.openSparring(this.#scene, dude));
    return [
      buildPicker(dude, own, (picked) => this.#choose(picked)),
      h(
        "div.actions",
        button(t("dudes.tactics.edit"), () => this.#edit(dude)),
        button(t("dudes.spar"), spar),
      ),
    ];
  }

  get #ownName() {
    return this.#scene.me?.name ?? "";
  }

  /** @param {Choice} dude @param {"keep" | "lookAt"} [remember] */
  async #choose(dude, remember = "keep") {
    // Rules that only the server has, as after the browser's data was cleared, are saved first.
    const present = this.#chosen.dude;
    if (present.tactics && !this.#saved.written(present)) this.#saved.keep(present);
    // Rules that were saved while the reply was on its way are later than these.
    if (await this.#chosen.choose(dude)) this.#saved[remember](this.#latest(dude));
    redraw();
  }

  /** @param {Choice} dude */
  #asSaved(dude) {
    return this.#saved.recalled(dude) ?? dude;
  }

  /** Another tab may have saved later rules than this seat has. @param {Choice} dude */
  #latest(dude) {
    const written = !isReadyMade(dude) && this.#saved.written(dude);
    return written ? { ...written, look: dude.look } : dude;
  }

  /** The name of a saved Dude of this class brings it out. Any other makes a copy of the present one. */
  #takeName() {
    const typed = this.#typedName.get();
    if (typed === null) return;
    this.#typedName.set(null);
    const { dude } = this.#chosen;
    const name = typed.normalize().replace(/\s+/g, " ").trim() || this.#ownName;
    const renamed = { ...dude, name };
    if (!this.#saved.find(renamed)) this.#drafts.move(dude, renamed);
    this.#choose(this.#asSaved(renamed));
  }

  /** @param {Choice} dude */
  #edit(dude) {
    const bench = { scene: this.#scene, drafts: this.#drafts, saved: this.#saved };
    editor.use((tools) => tools.openEditor(bench, this.#latest(dude), (made) => this.#save(made)));
  }

  #share() {
    const take = (/** @type {Choice} */ dude) => this.#save(dude);
    editor.use((tools) => tools.openSharing(this.#chosen.dude, this.#saved, take));
  }

  /** @param {Choice} dude */
  async #save(dude) {
    this.#saved.keep(dude);
    await this.#chosen.choose(dude);
    if (this.delay) toast(this.delay);
  }

  /** @param {Choice} dude */
  #forget(dude) {
    const forget = () => this.#saved.forget(dude);
    if (!dude.tactics) return forget();
    confirm("dudes.forget.title", t("dudes.forget.sure", { name: fullName(dude) }), forget);
  }

  /** @param {string} name */
  #classOption(name) {
    const { dude } = this.#chosen;
    // The class that a seat has by default is no vote, so it must be possible to tap it.
    const isOpen = this.#scene.me?.team !== undefined && !this.#scene.me.dude;
    const checked = name === dude.class && !isOpen;
    const option = () => this.#asSaved({ class: name, name: dude.name, look: dude.look });
    const onchange = () => this.#choose(option(), "lookAt");
    const radio = { type: "radio", name: "class", checked, onchange };
    return h(
      "label.option",
      h("input", radio),
      portrait(checked ? dude : option()),
      h("b", classTitle(name)),
    );
  }

  #savedView() {
    const present = this.#chosen.dude;
    const others = this.#saved.all().filter((dude) => !sameDude(dude, present));
    const label = (/** @type {Choice} */ dude) =>
      others.filter(({ name }) => name === dude.name).length > 1 ? fullName(dude) : dude.name;
    const items = others.map((dude) =>
      h(
        "li",
        button(
          [portrait(dude), h("bdi.dude-name", dude.name)],
          () => this.#choose(this.#asSaved(dude)),
          {
            "aria-label": `${dude.name}, ${classTitle(dude.class)}`,
          },
        ),
        iconButton("close", t("dudes.forget", { name: label(dude) }), () => this.#forget(dude)),
      ),
    );
    return others.length > 0 && [h("h3", t("dudes.remembered")), h("ul.saved-dudes", items)];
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
