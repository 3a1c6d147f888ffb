/** The end of a match, told in order: the last round, then third, second and first. */

import { listed, t } from "../../base/text/language.js";
import { button } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { announce, redraw } from "../../base/ui/screen.js";
import { sound } from "../../base/ui/sound.js";
/** @import { Message } from "../../base/net/protocol.js" */
/** @import { Scene } from "../../room/scene.js" */
/** @import { RoomSession } from "../../room/session.js" */
/** @import { Child } from "../../base/ui/dom.js" */
import { celebrateMatch } from "../../room/announcer.js";
import { isPlayedOut } from "../../room/match.js";
import {
  answerView,
  contenders,
  leads,
  matchVerdict,
  podium,
  roundVerdict,
} from "../../room/results.js";

const LAST_ROUND_MS = 6000;
const PLACE_MS = 2500;
const APPLAUSE_MS = 4000;
/** A step that is no more overdue than this is still announced. */
const LATE_MS = 1000;
const NO_PLACE = 4;

/** @param {number} count */
const pointsText = (count) => t("night.points", { count });

/** A session's finale, at the point that it has reached on every screen. @param {RoomSession} session */
export function finaleOf(session) {
  const finale = session.follower(Finale);
  if (session.scene) finale.follow(session.scene);
  return finale;
}

/** When the match ended whose finale this tab has left behind. @param {Scene} scene */
const told = (scene) => scene.draft("finale");

class Finale {
  /** @type {"last round" | "podium" | null} Null once all is told. */
  part = null;
  /** The best place that has been revealed. */
  #revealed = 1;
  /** @type {number | undefined} When the match ended, on the server's clock. */
  #ended;
  /** @type {[after: number, act: (aloud: boolean) => void][]} In milliseconds after that. */
  #steps = [];
  #timer = 0;

  /** @param {Scene} scene @param {Message} message */
  notify(scene, message) {
    this.follow(scene);
    return message.type === "match_ended" && this.part !== null;
  }

  /** @param {Scene} scene */
  follow(scene) {
    const { at, winners } = scene.state.match;
    if (at === this.#ended) return;
    // A rematch may be cancelled, which brings this match back.
    if (this.#ended) told(scene).set(this.#ended);
    this.close();
    this.#ended = at;
    if (!at || !winners?.length || told(scene).get() === at) return;
    if (scene.mode.picksGames || scene.onBigScreen) this.#begin(scene, at);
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
    const rows = contenders(scene).filter(({ place }) => place >= this.#revealed);
    const heading = this.#revealed === 1 ? matchVerdict(scene) : t("night.finale");
    const won = !!scene.state.match.winners?.length;
    return h(
      "div.finale",
      h(
        "section.results",
        h("h2", { vars: { letters: heading.length } }, heading),
        won && podium(scene, rows, (score) => h("small", pointsText(score))),
      ),
      this.part ? button(t("night.skip"), () => this.#skip(scene)) : beside,
    );
  }

  /** @param {Scene} scene @param {number} at */
  #begin(scene, at) {
    const { state } = scene;
    const rows = contenders(scene).filter(leads);
    const runnersUp = [3, 2].filter((place) => rows.some((row) => row.place === place));
    const reveal = (/** @type {number} */ place, /** @type {boolean} */ aloud) => {
      this.#revealed = place;
      if (!aloud) return;
      if (place === 1) return celebrateMatch(scene);
      const step = rows.filter((row) => row.place === place);
      const names = listed(step.map(({ player }) => scene.nameOf(player)));
      announce(`${t(`night.place.${place}`, { names })} ${pointsText(step[0].score)}`);
      sound("good");
    };
    const raiseCurtain = (/** @type {boolean} */ aloud) => {
      this.part = "podium";
      if (!aloud) return;
      announce(t("night.finale"));
      sound("drums");
    };
    const afterRound =
      state.phase === "finished" && (isPlayedOut(state) || state.result?.ending === "host");
    this.part = afterRound ? "last round" : "podium";
    this.#revealed = NO_PLACE;
    let after = afterRound ? LAST_ROUND_MS : 0;
    this.#steps = [[after, raiseCurtain]];
    for (const place of [...runnersUp, 1]) {
      after += PLACE_MS;
      this.#steps.push([after, (aloud) => reveal(place, aloud)]);
    }
    this.#steps.push([after + APPLAUSE_MS, () => this.close()]);

    // A page that comes in the middle catches up in silence.
    const elapsed = (scene.connection?.now() ?? at) - at;
    while (this.#steps[0]?.[0] < elapsed - LATE_MS) this.#steps.shift()?.[1](false);
    this.#waitForStep(performance.now() - elapsed);
  }

  /** @param {number} ended When the match ended, on the page's clock. */
  #waitForStep(ended) {
    if (!this.#steps.length) return;
    const wait = ended + this.#steps[0][0] - performance.now();
    this.#timer = setTimeout(() => {
      this.#steps.shift()?.[1](true);
      this.#waitForStep(ended);
      redraw();
    }, wait);
  }

  /** @param {Scene} scene */
  #skip(scene) {
    told(scene).set(this.#ended);
    while (this.#steps.length) this.#steps.shift()?.[1](true);
  }
}
