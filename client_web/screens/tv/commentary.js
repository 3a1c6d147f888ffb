/** One line about what has just happened, made from what any spectator is sent. */

import { listed, t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { sound } from "../../base/ui/sound.js";
import { showOf } from "../../games/load.js";
/** @import { Remark } from "../../room/contract.js" */
/** @import { Message } from "../../base/net/protocol.js" */
/** @import { Scene } from "../../room/scene.js" */
import { roundAtHand } from "../../room/match.js";
import { ranking, teamRanking } from "./scoreboard.js";

/** Time to read a line, or to hear it, however much fifty players do. */
const READING_MS = 2500;
/** More than any game's remark. */
const MATCH_WEIGHT = 4;
const MOST_NAMED = 3;
const FRESH_STARTS = ["configured", "countdown", "round_started", "round_ended"];

export class Commentary {
  /** @type {{text: string, weight: number, at: number} | null} */
  #line = null;

  /** @param {Scene} scene @param {Message} message */
  notify(scene, message) {
    const removal = message.type === "player_left" && message.kicked;
    if (removal || FRESH_STARTS.includes(message.type)) this.#line = null;
    if (!scene.onBigScreen) return;
    const remark = onMatch(scene, message) ?? showOf(scene.state.game).comment?.(scene, message);
    if (!remark) return;
    const [text, weight] = remark;
    const at = performance.now();
    if (message.type === "crowd" && text === this.#line?.text) return;
    if (this.#line && weight <= this.#line.weight && at - this.#line.at < READING_MS) return;
    this.#line = { text, weight, at };
    if (scene.playing) sound("chat");
  }

  view() {
    return this.#line && h("span", { key: this.#line.at }, this.#line.text);
  }
}

/** @param {Scene} scene @param {Message} message @returns {Remark | null} */
function onMatch(scene, message) {
  const { state } = scene;
  if (message.type === "player_joined" && state.phase !== "lobby") {
    return [t("player.joined", { name: message.name }), 0];
  }
  if (message.type === "round_started" && roundAtHand(state)?.double) return [t("tv.double"), 0];
  // Who leads after the last round is the finale's to tell.
  if (message.type !== "round_ended" || (state.settings.rounds && !roundAtHand(state))) return null;
  const [before, now] = [leaders(scene, true), leaders(scene, false)];
  if (!now.length || now.length > MOST_NAMED) return null;
  const names = listed(now.map((id) => scene.nameOf(id)));
  const change = `${before}` === `${now}` ? "tv.keeps_lead" : "tv.takes_lead";
  const key = now.length > 1 ? "tv.shared_lead" : change;
  return [t(state.teams ? `${key}.team` : key, { names }), MATCH_WEIGHT];
}

/** @param {Scene} scene @param {boolean} before */
function leaders(scene, before) {
  const rows = teamRanking(scene, before) ?? ranking(scene, before);
  return rows.flatMap(({ player, place, score }) => (place === 1 && score > 0 ? player : []));
}
