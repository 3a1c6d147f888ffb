/** @import { GameView } from "../../room/contract.js" */
/** @import { Message } from "../../base/net/protocol.js" */
/** @import { Scene } from "../../room/scene.js" */
/** @import { Director } from "./arena/director.js" */
/** @import { Arena } from "./load-arena.js" */
/** @import { Dudes } from "./protocol.js" */
import { lazy } from "../../base/net/lazy.js";
import { t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { icon } from "../../base/ui/icons.js";
import { announce, redraw } from "../../base/ui/screen.js";
import { byTeams, crowned, duelEnding, ownSide } from "./board.js";
import { arena } from "./load-arena.js";
import { Witness } from "./witness.js";
import { Workshop } from "./workshop.js";

const ringside = lazy(() => import("./ringside/views.js"));
/** It has come by the time that the state has a board. */
const loadedArena = () => /** @type {Arena} */ (arena.get());

/** A screen with room for a finished bracket beside the results, rather than below them. */
const large = matchMedia("(min-width: 52rem) and (min-height: 32rem)");
large.addEventListener("change", redraw);

/** @implements {GameView<Dudes>} */
export class DudesView {
  #scene;
  #workshop;
  #witness;
  /** @type {Director | undefined} */
  #director;

  /** @param {Scene<Dudes>} scene */
  constructor(scene) {
    this.#scene = scene;
    this.#workshop = new Workshop(scene);
    this.#witness = new Witness(scene.state);
  }

  board() {
    const scene = this.#scene;
    const { board } = scene;
    const { arenaView, bracketView, logView } = loadedArena();
    const director = this.#direct();
    const stages = board.bracket.length;
    const tournament = stages > 1 && (scene.playing || large.matches);
    const [more, witness, workshop] = [this.#ringside(), this.#witness, this.#workshop];
    const refit = board.refit && more?.refitView(scene, witness, workshop);
    const sealed = h("p.dice-mark", icon("lock"), t("dudes.sealed"));
    const mark = board.seed ? more?.diceMark(scene, witness) : sealed;
    const tale = (scene.playing || large.matches) && more?.presentHighlights(scene);
    const fighting = scene.playing && !board.refit;
    return h(
      "div.dudes",
      {
        class: { tournament, over: !scene.playing, refitting: refit, fighting },
        "data-stages": stages,
      },
      refit || [arenaView(scene, director, mark, tale), logView(scene, director.lag)],
      tournament && bracketView(scene),
      scene.playing &&
        h(
          "div.footnotes",
          !refit && more?.splitView(scene, witness),
          more?.waitView(scene, workshop),
          workshop.delay && h("p.next-round", workshop.delay),
        ),
    );
  }

  /** @param {Message<Dudes>} message */
  track(message) {
    this.#witness.track(this.#scene.state, message);
    if (this.#scene.state.board) this.#direct().track(message);
  }

  /** @param {Message<Dudes>} message */
  notify(message) {
    const { type } = message;
    const { board } = this.#scene;
    this.#workshop.notify(message);
    if (!board) return;
    if (this.#scene.playing) this.#ringside()?.notify(this.#scene, message);
    this.#direct().notify(message);
    // Turns come faster than speech, so only wounds and winners are read out. The log has the rest.
    if (type === "health") {
      const wound = loadedArena().logText(board, message, board.dudes[message.player].name);
      announce(`${wound} ${t("dudes.left", { count: message.health })}`);
    } else if (type === "round_started" || type === "duel_started") {
      const [one, other] = Object.values(board.dudes).map(({ name }) => name);
      announce(t("dudes.versus", { one, other }));
    } else if (type === "duel_ended" && board.bracket.length > 1) {
      const winner = crowned(this.#scene);
      if (winner) announce(t("dudes.wins", board.entrants[winner]));
    }
  }

  /** The bracket and the standings come back in a refit, or else after each duel but the last. */
  fillsScreen() {
    const { board, state } = this.#scene;
    const interval =
      board.seed && !state.settings.refit && board.duel[0] < board.bracket.length - 1;
    return !board.refit && !interval;
  }

  showsNoTime() {
    return !this.#scene.board.refit && !this.#scene.board.seed;
  }

  close() {
    this.#director?.close();
  }

  preparation() {
    return this.#workshop.view();
  }

  verdict() {
    const ending = duelEnding(this.#scene);
    if (this.#scene.state.result?.ending === "host") return t("result.stopped");
    const champion = byTeams(this.#scene.board) && crowned(this.#scene);
    if (champion)
      return t("result.winners", { names: this.#scene.board.entrants[champion].name, count: 1 });
    return ending === "draw" || ending === "abandoned" ? t(`dudes.${ending}`) : null;
  }

  recap() {
    return ringside.get()?.recapView(this.#scene, this.#witness, large.matches);
  }

  #direct() {
    this.#director ??= new (loadedArena().Director)(this.#scene);
    return this.#director;
  }

  /** Until the first duel has ended, only a refit or a latecomer needs more than the arena. */
  #ringside() {
    const [{ board }, side] = [this.#scene, ownSide(this.#scene)];
    const late = side && !board.entrants[side];
    const wanted = late || board.seed || board.records.length || this.#scene.state.settings.refit;
    return wanted ? ringside.get() : null;
  }
}
