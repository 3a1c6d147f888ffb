/** A seat's Dude, and its way to the server, which takes one between rounds and in its own refit. */

/** @import { RoomConnection } from "../../base/net/connection.js" */
/** @import { Message } from "../../base/net/protocol.js" */
/** @import { Draft } from "../../room/drafts.js" */
/** @import { Scene } from "../../room/scene.js" */
/** @import { Choice, Dudes } from "./protocol.js" */
import { Refusal, refusedAs } from "../../base/net/refusal.js";
import { redraw, toast } from "../../base/ui/screen.js";
import { gameConnection } from "../../room/scene.js";
import { byTeams, refitting } from "./board.js";
import { armed } from "./builds.js";
import { classes, loadClasses } from "./catalogue.js";
import { SavedDudes } from "./saved-dudes.js";

const RESEND_MS = 1000;
/** After these the server may be able to take a Dude, or may have forgotten one. */
const OPENINGS = ["welcome", "configured", "round_ended", "countdown_cancelled"];
const DUEL_STARTS = ["round_started", "duel_started"];

/** @param {Pick<Scene, "draft">} scene @returns {Draft<Choice>} */
const unsentOf = (scene) => scene.draft("dude.unsent");
/** @param {Pick<Scene, "draft">} scene @returns {Draft<Choice>} */
const acceptedOf = (scene) => scene.draft("dude.accepted");

/** Send the Dude before Dudes comes up, when the page may be closed. @param {Scene} scene Of another game. */
export async function chooseAhead(scene) {
  await loadClasses();
  const chosen = unsentOf(scene).get() ?? acceptedOf(scene).get();
  const dude = known(chosen) ?? new SavedDudes(() => scene.me?.name ?? "").last();
  const connection = /** @type {RoomConnection<Dudes> | null} */ (scene.connection);
  if (dude) await connection?.send({ type: "dude", ...dude });
}

export class ChosenDude {
  /** @type {Draft<Choice>} A choice that the server does not have yet. */
  #unsent;
  /** @type {Draft<Choice>} The last one that it took, which a switch of game may make it forget. */
  #accepted;
  #sends = 0;
  #awaitingReply = false;
  /** Whether the host's link has put another device in the seat, which a choice here would put out. */
  #superseded = false;
  #playerName;
  #scene;
  #usual;

  /**
   * @param {Scene<Dudes>} scene
   * @param {() => Choice | undefined} usual The Dude for a seat that has never chosen.
   */
  constructor(scene, usual) {
    this.#scene = scene;
    this.#usual = usual;
    this.#playerName = scene.me?.name;
    this.#unsent = unsentOf(scene);
    this.#accepted = acceptedOf(scene);
  }

  /** @returns {Choice} What fights next, unless it is `delayed`. */
  get dude() {
    const { me } = this.#scene;
    const fallback = { class: Object.keys(classes)[0], name: me?.name ?? "" };
    return known(this.#unsent.get()) ?? known(me?.dude) ?? fallback;
  }

  /** Whether the server could not take the choice, which therefore waits. */
  get delayed() {
    return !this.#awaitingReply && known(this.#unsent.get()) !== null;
  }

  /** @param {Choice} dude @returns {Promise<boolean>} False if there is a fault in the Dude. */
  async choose(dude) {
    const send = ++this.#sends;
    this.#unsent.set(dude);
    this.#awaitingReply = true;
    const error = await gameConnection(this.#scene)
      ?.send({ type: "dude", ...dude })
      .then(() => null)
      .catch((/** @type {unknown} */ why) => why);
    const faulty = refusedAs(error, "bad_name", "bad_tactics", "bad_loadout");
    if (faulty) toast(this.#scene.explain(error));
    if (send === this.#sends) {
      this.#awaitingReply = false;
      if (!error || faulty) this.#unsent.set(null);
      else if (error instanceof Refusal && error.temporary) this.#resendSoon();
    }
    redraw();
    return !faulty;
  }

  /** @param {Message<Dudes>} message */
  notify(message) {
    const { type } = message;
    if (type === "seat_recovered" && message.player === this.#scene.you) {
      this.#superseded = true;
      this.#resume();
    }
    const dude = this.#scene.me?.dude;
    if (dude && (type === "welcome" || type === "dude_chosen")) this.#accepted.set(dude);
    if ([...OPENINGS, ...DUEL_STARTS].includes(type)) this.#resume();
    if (type === "renamed" || type === "welcome") this.#followName();
  }

  /** A Dude that has its player's name would go on showing one that the host has taken away. */
  #followName() {
    const [before, now] = [this.#playerName, this.#scene.me?.name];
    this.#playerName = now;
    if (now && now !== before && this.dude.name === before)
      this.choose({ ...this.dude, name: now });
  }

  /** Send what waits, or what the server has forgotten. */
  #resume() {
    const { me, playing } = this.#scene;
    if (!me || (playing && (!refitting(this.#scene) || byTeams(this.#scene.board)))) return;
    // The player is here if anyone is looking. A tab that was left open must not take the seat back.
    if (this.#superseded && document.hidden) return;
    const lacking = !me.dude || me.dude.loadout?.length === 0;
    const forgotten = lacking && (known(this.#accepted.get()) ?? this.#usual());
    const dude = known(this.#unsent.get()) ?? forgotten;
    if (dude) this.choose(dude);
  }

  /** Offline there is no need, because the next welcome resumes. */
  #resendSoon() {
    if (this.#scene.connection?.status === "online") setTimeout(() => this.#resume(), RESEND_MS);
  }
}

/** A class can be uninstalled. @param {Choice | null | undefined} dude */
const known = (dude) => (dude && dude.class in classes ? armed(dude) : null);
