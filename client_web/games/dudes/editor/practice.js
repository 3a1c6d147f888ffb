/** One practice duel, played back in the room's own arena. It counts for nothing. */

/** @import { Message } from "../../../base/net/protocol.js" */
/** @import { Arena } from "../load-arena.js" */
/** @import { Board, Choice, Dudes, Practice } from "../protocol.js" */
import { sleep } from "../../../base/net/connection.js";
import { t } from "../../../base/text/language.js";
import { button } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { announce, openSheetOver, redraw, watchSheet } from "../../../base/ui/screen.js";
import { newPlayer } from "../../../room/reducer.js";
import { gameConnection, Scene } from "../../../room/scene.js";
import { pauseAfter, USUAL_PACE } from "../beats.js";
import { loadoutOf, rulesOf } from "../builds.js";
import { arena } from "../load-arena.js";
import { tacticsView } from "../tactics.js";

const OWN = "dude";

/** @param {Scene<Dudes>} room @param {Choice} dude @param {Choice} against */
export function openPractice(room, dude, against) {
  const isStillInFront = watchSheet();
  arena.use(async (views) => {
    const ask = async () => {
      const reply = await gameConnection(room)?.ask({
        type: "spar",
        dude,
        against,
        practice: true,
      });
      const { practice, wins = [] } = reply ?? {};
      return practice && new PracticeDuel(views, room, dude, against, practice, wins);
    };
    let duel = await ask();
    if (!duel || !isStillInFront()) return;
    const again = async () => {
      duel = (await ask()) ?? duel;
      redraw();
    };
    openSheetOver("dudes.practice", () => duel?.view(again));
  });
}

class PracticeDuel {
  #views;
  #scene;
  #director;
  #events;
  #rules;
  #seed;

  /**
   * @param {Arena} views @param {Scene<Dudes>} room @param {Choice} dude @param {Choice} against
   * @param {Practice} practice @param {number[]} wins
   */
  constructor(views, room, dude, against, { dudes, seed, events }, wins) {
    const entrants = { dude, against };
    const ids = Object.keys(entrants);
    const players = Object.entries(entrants).map(([id, entrant]) => {
      return {
        ...newPlayer({ id, name: entrant.name, bot: null }, room.game.reducer),
        dude: entrant,
      };
    });
    /** @type {Board} */
    const board = {
      ...{ duel: [0, 0], dudes, entrants, bracket: [[{ players: ids, winner: null }]] },
      ...{ turn: 0, player: null, commitment: "", seed: null, tactics: {}, records: [] },
      ...{ story: [], forfeit: false, refit: null, predictions: {}, fired: {} },
      used: { against: loadoutOf(against) },
    };
    /** @type {Scene<Dudes>} */
    this.#scene = new Scene(room.game, { ...room.state, board, players, result: null }, OWN, null);
    this.#views = views;
    this.#director = new views.Director(this.#scene);
    const winner = ids[wins.indexOf(1)] ?? null;
    const loadouts = { dude: loadoutOf(dude), against: loadoutOf(against) };
    this.#events = events.concat({
      type: "duel_ended",
      ...{ winner, seed, bracket: [[{ players: ids, winner }]], forfeit: false, fault: false },
      ...{ tactics: {}, fired: {} },
      record: {
        duel: [0, 0],
        loadouts,
        winner,
        commitment: "",
        seed,
        rolls: [],
        seers: [],
        tale: null,
      },
    });
    this.#rules = rulesOf(dude);
    this.#seed = seed;
  }

  /** @param {() => unknown} again */
  view(again) {
    const scene = this.#scene;
    const { dudes, seed, fired } = scene.board;
    const skip = () => {
      scene.speed = 0;
      while (this.#events.length) this.#step();
    };
    return [
      h(
        "div.practice",
        { key: this.#seed, mounted: (/** @type {Element} */ stage) => this.#play(stage) },
        this.#views.arenaView(scene, this.#director),
        this.#views.logView(scene, this.#director.lag),
      ),
      this.#rules.length > 0 &&
        tacticsView(dudes[OWN].class, this.#rules, Object.values(fired).at(-1)),
      h(
        "div.actions.sheet-foot",
        seed ? button(t("dudes.practice.again"), again) : button(t("dudes.practice.skip"), skip),
      ),
    ];
  }

  /** It stops when its sheet is closed. @param {Element} stage */
  async #play(stage) {
    await sleep(USUAL_PACE / 2);
    while (stage.isConnected && this.#events.length) {
      const pause = this.#step();
      redraw();
      if (pause) await sleep(pause);
    }
    this.#director.close();
  }

  /** Show the next event, and say for how long. */
  #step() {
    const event = /** @type {Message<Dudes>} */ (this.#events.shift());
    const scene = this.#scene;
    scene.apply(/** @type {any} */ (event));
    this.#director.track(event);
    this.#director.notify(event);
    if (event.type === "duel_ended" && event.winner) {
      announce(t("dudes.wins", scene.board.entrants[event.winner]));
    }
    return pauseAfter(event, {});
  }
}
