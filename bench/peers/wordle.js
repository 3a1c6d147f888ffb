import { randomUUID } from "node:crypto";
import { batched, words } from "./setup.js";
import { Table } from "./table.js";

const GUESSES = 6;
const ROUND_MS = 180_000;
const TICK_MS = 100;
const WATCHERS_TICK_MS = 200;
const MOST_TYPISTS_ON_A_PHONE = 12;
const PLACE_POINTS = [10, 4, 2];
const KEYS = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"].map((row) => [...row]);
const DICTIONARY = new Set(words.guesses);

/** Playhall's race by the standard rules. A command returns its refusal, or nothing. */
export class Wordle extends Table {
  #round = 0;
  #answer = null;
  #racing = new Set();
  #solved = [];
  #clock;
  #typed = new Map();
  #tick;

  start(viewer) {
    if (!this.isHost(viewer)) return { code: "not_allowed" };
    if (this.#answer) return { code: "wrong_phase" };
    this.#answer = words.answers[Math.floor(Math.random() * words.answers.length)];
    this.#racing = new Set(this.players.values());
    this.#solved = [];
    for (const player of this.#racing) player.rows = [];
    this.#clock = setTimeout(() => this.#end(), ROUND_MS);
    const started = Date.now();
    const deadline = started + ROUND_MS;
    this.tell("round_started", { round: ++this.#round, started, deadline, board: this.#board() });
  }

  guess(viewer, command) {
    const player = this.players.get(viewer);
    if (!this.#answer) return { code: "wrong_phase" };
    if (!this.#racing.has(player)) return { code: "not_allowed" };
    if (typeof command?.word !== "string") return { code: "bad_message" };
    const word = command.word.toUpperCase();
    const row = player.rows.length;
    if ((command.row ?? row) !== row) return { code: "stale" };
    if (!DICTIONARY.has(word)) return { code: "not_a_word" };
    if (player.rows.some((tried) => tried.word === word)) return { code: "already_tried" };

    const colours = colour(this.#answer, word);
    player.rows.push({ colours, word });
    const guessed = { seq: ++this.seq, player: player.id, row, colours };
    if (this.#typed.size && this.#isLarge) this.#tellTyped();
    if (this.#typed.size) {
      const typed = this.#takeTyped();
      const event = { type: "guessed", ...guessed };
      this.wire.except(viewer, "tick", { events: [...typed, event] });
      this.wire.only(viewer, "tick", { events: [...typed, { ...event, word }] });
    } else {
      this.wire.except(viewer, "guessed", guessed);
      this.wire.only(viewer, "guessed", { ...guessed, word });
    }
    if (word === this.#answer || row + 1 === GUESSES) this.#finish(player, word === this.#answer);
  }

  /** Passed on at once, or with `--batched` by Playhall's tick and to the screens that draw it. */
  typing(viewer, command) {
    const player = this.players.get(viewer);
    if (!this.#racing.has(player) || !Number.isInteger(command?.length)) return;
    const typing = { player: player.id, length: command.length };
    if (!batched) return void this.wire.except(viewer, "typing", typing);
    this.#typed.set(player, { type: "typing", ...typing });
    this.#tick ??= setTimeout(() => this.#tellTyped(), this.#isLarge ? WATCHERS_TICK_MS : TICK_MS);
  }

  get #isLarge() {
    return this.players.size > MOST_TYPISTS_ON_A_PHONE;
  }

  #tellTyped() {
    const tick = { events: this.#takeTyped() };
    if (this.#isLarge) for (const screen of this.spectators) this.wire.only(screen, "tick", tick);
    else this.wire.all("tick", tick);
  }

  #takeTyped() {
    const typed = [...this.#typed.values()];
    this.#typed.clear();
    clearTimeout(this.#tick);
    this.#tick = null;
    return typed;
  }

  leave(viewer) {
    const wasRacing = this.#racing.delete(this.players.get(viewer));
    super.leave(viewer);
    if (wasRacing && this.#racing.size === 0) this.#end();
  }

  #finish(player, solved) {
    this.#racing.delete(player);
    if (solved) this.#solved.push(player);
    this.tell("player_finished", { player: player.id, solved });
    if (this.#racing.size === 0) this.#end();
  }

  #end() {
    clearTimeout(this.#clock);
    this.#racing.clear();
    const points = {};
    for (const player of this.players.values()) {
      const place = this.#solved.indexOf(player);
      const earned = GUESSES + 1 - player.rows.length + (PLACE_POINTS[place] ?? 0);
      points[player.id] = place < 0 ? 0 : earned;
      player.score += points[player.id];
    }
    this.tell("round_ended", {
      round: this.#round,
      winners: this.#solved.slice(0, 1).map(({ id }) => id),
      points,
      board: this.#board(),
      replay: randomUUID(),
      answer: this.#answer,
    });
    this.#answer = null;
  }

  #board() {
    const rows = {};
    for (const player of this.players.values()) rows[player.id] = player.rows;
    const solved = this.#solved.map(({ id }) => id);
    return { length: this.#answer.length, guesses: GUESSES, keys: KEYS, rows, solved };
  }
}

function colour(answer, guess) {
  const spare = [...answer].filter((letter, place) => letter !== guess[place]);
  return [...guess].map((letter, place) => {
    if (letter === answer[place]) return "green";
    const found = spare.indexOf(letter);
    if (found < 0) return "grey";
    spare.splice(found, 1);
    return "orange";
  });
}
