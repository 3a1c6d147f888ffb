/** The end of a match, told in order: the last round, then third, second and first. */

import { listed, t } from "../../base/text/language.js";
import { button } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { announce, redraw } from "../../base/ui/screen.js";
import { sound } from "../../base/ui/sound.js";
/** @import { Message } from "../../base/net/protocol.js" */
/** @import { Scene } from "../../room/scene.js" */
/** @import { Child } from "../../base/ui/dom.js" */
import { announceEvent } from "../../room/announcer.js";
import {
  answerView,
  matchVerdict,
  placed,
  podium,
  roundVerdict,
  standings,
} from "../../room/results.js";

const LAST_ROUND_MS = 6000;
const PLACE_MS = 2500;
const APPLAUSE_MS = 4000;
/** A match that ends sooner than this after a round was ended by that round. */
const TOGETHER_MS = 1000;
const NO_PLACE = 4;

/** @param {number} count */
const pointsText = (count) => t("night.points", { count });

export class Finale {
  /** @type {"last round" | "podium" | null} Null once all is told, and after a reload. */
  part = null;
  /** The best place that has been revealed. */
  #revealed = 1;
  #roundEnded = -Infinity;
  /** @type {[wait: number, act: () => void][]} */
  #steps = [];
  #timer = 0;

  /** @param {Scene} scene @param {Message} message */
  notify(scene, message) {
    const { match } = scene.state;
    if (!match.winners || message.type === "configured") this.close();
    if (message.type === "round_ended") this.#roundEnded = performance.now();
    if (message.type !== "match_ended" || !message.winners.length) return false;
    if (!scene.mode.picksGames && !scene.onBigScreen) return false;
    this.#begin(scene, message);
    return true;
  }

  close() {
    clearTimeout(this.#timer);
    this.#steps = [];
    this.part = null;
    this.#revealed = 1;
  }

  /** @param {Scene} scene */
  lastRoundView(scene) {
    return [
      h("section.results.last-round", h("h2", roundVerdict(scene)), answerView(scene)),
      h("div.game-area", scene.view.board()),
    ];
  }

  /** @param {Scene} scene @param {Child} [beside] What is shown once all is told. */
  podiumView(scene, beside) {
    const rows = placed(standings(scene)).filter(({ place }) => place >= this.#revealed);
    const won = !!scene.state.match.winners?.length;
    return h(
      "div.finale",
      h(
        "section.results",
        h("h2", this.#revealed === 1 ? matchVerdict(scene) : t("night.finale")),
        won && podium(scene, rows, (score) => h("small", pointsText(score))),
      ),
      this.part ? button(t("night.skip"), () => this.#skip()) : beside,
    );
  }

  /** @param {Scene} scene @param {Message} ended */
  #begin(scene, ended) {
    const rows = placed(standings(scene));
    const runnersUp = [3, 2].filter((place) => rows.some((row) => row.place === place));
    const reveal = (/** @type {number} */ place) => {
      const step = rows.filter((row) => row.place === place);
      const names = listed(step.map(({ player }) => scene.nameOf(player)));
      this.#revealed = place;
      announce(`${t(`night.place.${place}`, { names })} ${pointsText(step[0].score)}`);
      sound("good");
    };
    const raiseCurtain = () => {
      this.part = "podium";
      announce(t("night.finale"));
      sound("drums");
    };
    const crown = () => {
      this.#revealed = 1;
      announceEvent(scene, ended);
    };
    const afterRound =
      scene.state.phase === "finished" && performance.now() - this.#roundEnded < TOGETHER_MS;
    this.part = afterRound ? "last round" : "podium";
    this.#revealed = NO_PLACE;
    this.#steps = [[afterRound ? LAST_ROUND_MS : 0, raiseCurtain]];
    for (const place of runnersUp) this.#steps.push([PLACE_MS, () => reveal(place)]);
    this.#steps.push([PLACE_MS, crown], [APPLAUSE_MS, () => this.close()]);
    this.#waitForStep();
  }

  #waitForStep() {
    if (!this.#steps.length) return;
    this.#timer = setTimeout(() => {
      this.#steps.shift()?.[1]();
      this.#waitForStep();
      redraw();
    }, this.#steps[0][0]);
  }

  #skip() {
    while (this.#steps.length) this.#steps.shift()?.[1]();
  }
}
