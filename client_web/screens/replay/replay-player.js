/** A finished round that can be set to any moment, and played from there. */

import { redraw } from "../../base/ui/screen.js";
/** @import { Game, Reducer } from "../../room/contract.js" */
/** @import { AnyEvent, Recording, State } from "../../base/net/protocol.js" */
import { USUAL_SEATS } from "../../room/crowd.js";
import { newPlayer, recount } from "../../room/reducer.js";
import { Scene } from "../../room/scene.js";

/** Nobody wants to watch a player think. */
const LONGEST_WAIT_MS = 2000;
const SHORTEST_WAIT_MS = 300;
/** A crowd's moves are shown together, so many milliseconds' worth at a time. */
const CROWD_STEP_MS = 500;
/** A recording has only the game's settings. */
const ROOM_SETTINGS = /** @type {const} */ ({
  public: false,
  rounds: null,
  seats: null,
  locked: false,
  hide_code: false,
  host_role: "returns",
  chat: false,
  party: false,
  lesson: false,
  auto_start: null,
  playlist: null,
  daily: null,
  title: null,
  teams: null,
  names: "any",
});

/** @typedef {{wait: number, events: AnyEvent[]}} Moment What happens together, after a wait. */

/** @param {Recording} recording @param {Game} game */
function intoMoments({ events, players }, game) {
  const step =
    players.length + events.filter(({ type }) => type === "player_joined").length > USUAL_SEATS
      ? CROWD_STEP_MS
      : 1;
  const timeOf = (/** @type {{at: number}} */ { at }) => at - (at % step);
  /** @type {Moment[]} */
  const moments = [];
  for (const [index, event] of events.entries()) {
    const before = events[index - 1];
    const pause = before && game.pauseAfter?.(before, {});
    const gap = before ? timeOf(event) - timeOf(before) : 0;
    const wait = pause || Math.min(LONGEST_WAIT_MS, gap && Math.max(gap, SHORTEST_WAIT_MS));
    // The opening board is a moment of its own, however soon the first move came.
    if (index > 1 && !wait) moments[moments.length - 1].events.push(event);
    else moments.push({ wait: wait || SHORTEST_WAIT_MS, events: [event] });
  }
  return moments;
}

/** @param {Recording} recording @param {Reducer} reducer @returns {State} */
function openingState({ game, settings, players, teams, events }, reducer) {
  const byPlace = events.some((event) => event.type === "round_ended" && event.places);
  const clocks = { ends: null, started: null, deadline: null, starts: null, paused_at: null };
  const room = {
    host: null,
    absent_host: null,
    paused: false,
    spectators: 0,
    bot_offered: false,
    former: {},
    barred: false,
    quick: false,
    chat: [],
    player_count: 0,
    crowd: null,
    standing: null,
  };
  const play = { round: 0, board: null, result: null, match: { played: 0, winners: null } };
  return recount({
    game,
    installed: true,
    mode: "plain",
    settings: { ...ROOM_SETTINGS, ...settings, scoring: byPlace ? "places" : "points" },
    phase: "lobby",
    players: players.map((player) => newPlayer(player, reducer)),
    ...clocks,
    ...room,
    ...play,
    teams: teams?.map((name) => ({ name, size: 0, score: 0 })) ?? null,
  });
}

export class ReplayPlayer {
  position = 0;
  speed = 1;
  playing = false;
  #timer = 0;
  #recording;
  #moments;

  /** @param {Recording} recording @param {Game} game */
  constructor(recording, game) {
    this.#recording = recording;
    this.#moments = intoMoments(recording, game);
    this.last = this.#moments.length - 1;
    this.scene = new Scene(game, openingState(recording, game.reducer), null, null);
    this.#show(0);
  }

  /** @param {number} position */
  seek(position) {
    this.pause();
    const wanted = Math.max(0, Math.min(this.last, position));
    if (wanted < this.position) {
      this.scene.state = openingState(this.#recording, this.scene.game.reducer);
      this.#show(0);
    }
    while (this.position < wanted) this.#show(this.position + 1, wanted === this.position + 1);
  }

  play() {
    if (this.position === this.last) this.seek(0);
    this.playing = true;
    this.#schedule();
  }

  pause() {
    this.playing = false;
    this.scene.speed = 0;
    clearTimeout(this.#timer);
  }

  #schedule() {
    const next = this.#moments[this.position + 1];
    if (!next) return this.pause();
    this.scene.speed = this.speed;
    this.#timer = setTimeout(() => {
      this.#show(this.position + 1, true);
      this.#schedule();
    }, next.wait / this.speed);
  }

  /** @param {number} position */
  #show(position, aloud = false) {
    this.position = position;
    // The state takes over the boards in events and changes them, so it is given copies.
    for (const event of structuredClone(this.#moments[position].events)) {
      this.scene.apply(event);
      if (aloud) this.scene.view.notify?.(event);
    }
    redraw();
  }
}
