/** @import { GameView } from "../contract.js" */
/** @import { Message, Move } from "../net/protocol.js" */
/** @import { Scene } from "../room/scene.js" */
/** @import { Hangman } from "./protocol.js" */

import { refusedAs } from "../net/refusal.js";
import { gameConnection } from "../room/scene.js";
import { t } from "../text/language.js";
import { button, form, textInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { announce, closeSheet, openSheet, redraw, toast } from "../ui/screen.js";
import { sound } from "../ui/sound.js";
import { keyboardView } from "../words/keyboard.js";
import { unmarked } from "../words/letters.js";
import { PhysicalKeyboard } from "../words/physical-keyboard.js";
import { TRIES, textOf } from "./board.js";
import { gallowsView } from "./gallows.js";
import { movesView, spelled, tallyView, wordView } from "./parts.js";

const LONGEST_WORD = 24;

/** @implements {GameView<Hangman>} */
export class HangmanView {
  /** @type {Set<string>} Moves that await their answer. */
  #sent = new Set();
  /** @type {(() => string) | null} Why the last move was refused. */
  #problem = null;
  #physicalKeyboard = new PhysicalKeyboard((key) => this.#press(key));
  #scene;

  /** @param {Scene<Hangman>} scene */
  constructor(scene) {
    this.#scene = scene;
  }

  board() {
    const scene = this.#scene;
    const { board } = scene;
    const { result, round } = scene.state;
    const setting = scene.playing && scene.you !== null && board.setter === scene.you;
    const countdown = scene.connection && scene.playing && board.until !== null;
    return h(
      "div.hangman",
      { key: round, class: { setting } },
      h("div.scenery", gallowsView(board.tries, this.#found)),
      h("div.progress", tallyView(board), movesView(scene)),
      h(
        "div.word-space",
        board.pattern.length > 0 && wordView(board.pattern, result?.answer ?? board.word),
      ),
      h(
        "div.prompt",
        h("p.info", { id: "infoBox", role: "status" }, this.#info()),
        countdown && this.#timer(),
        this.#guessing && button(t("hangman.solve"), () => this.#askForWord()),
      ),
      setting && !board.pattern.length && this.#wordForm("set_word"),
      this.#guessing && [this.#keyboard(), this.#physicalKeyboard.view(t("hangman.type"))],
    );
  }

  /** @param {Message<Hangman>} message */
  notify(message) {
    const { type } = message;
    const { board } = this.#scene;
    if (type === "round_started" || type === "word_set" || type === "turn_changed") {
      this.#problem = null;
      if (type !== "turn_changed" && board.pattern.length) announce(spelled(board.pattern));
    } else if (type === "revealed" || type === "missed") {
      const who = { name: this.#scene.nameOf(message.player), move: textOf(message) };
      const now =
        type === "missed" ? t("hangman.tries", { count: board.tries }) : spelled(board.pattern);
      announce(`${t(`hangman.${type}`, who)} ${now}`);
      sound(type === "missed" ? "bad" : "good");
    }
  }

  verdict() {
    const { board, state } = this.#scene;
    if (this.#found) return t("hangman.found");
    const winner = state.result?.winners[0];
    if (winner) return t("hangman.setter_won", { name: this.#scene.nameOf(winner) });
    return t(board.tries ? "hangman.unfinished" : "hangman.hanged");
  }

  shareText() {
    const { moves, tries } = this.#scene.board;
    const squares = moves.map(({ hit }) => (hit ? "🟩" : "🟥")).join("");
    return `Playhall Hangman ${"❤️".repeat(tries)}${"🖤".repeat(TRIES - tries)}\n${squares}`;
  }

  close() {
    this.#physicalKeyboard.close();
  }

  get #found() {
    const { board } = this.#scene;
    return board.pattern.length > 0 && board.remaining === 0;
  }

  get #guessing() {
    const { playing, you, board } = this.#scene;
    return playing && you !== null && you !== board.setter && board.pattern.length > 0;
  }

  #info() {
    const scene = this.#scene;
    const { connection, you } = scene;
    const { setter, player, pattern } = scene.board;
    if (!scene.playing) return null;
    if (this.#sent.size && (connection?.status !== "online" || connection.stalled))
      return t("words.held");
    if (this.#problem) return this.#problem();
    if (setter && !pattern.length) {
      return setter === you
        ? t("hangman.set")
        : t("hangman.setting", { name: scene.nameOf(setter) });
    }
    if (player && player === you) return t("hangman.your_turn");
    if (player) return t("hangman.turn", { name: scene.nameOf(player) });
    return you && t(you === setter ? "hangman.watch" : "hangman.pick");
  }

  #timer() {
    const { state, board } = this.#scene;
    const seconds = this.#scene.secondsTo((state.started ?? 0) + (board.until ?? 0));
    return h("p.clock", { role: "timer", "aria-label": t("clock") }, seconds);
  }

  #keyboard() {
    const { keys, moves, player } = this.#scene.board;
    return keyboardView(keys, {
      resting: player !== null && player !== this.#scene.you,
      press: (key) => this.#press(key),
      known: (key) => {
        const move = moves.find(({ letter }) => letter === unmarked(key));
        if (move?.hit) return { colour: "green", meaning: t("hangman.hit") };
        if (move) return { colour: "grey", meaning: t("hangman.miss") };
        return this.#sent.has(unmarked(key)) ? { colour: "sent", meaning: "" } : undefined;
      },
    });
  }

  /** @param {string} key */
  #press(key) {
    if (key !== "Enter" && key !== "Backspace") this.#play({ type: "letter", letter: key });
  }

  #askForWord() {
    openSheet("hangman.solve", () => [
      h("div.word-space", wordView(this.#scene.board.pattern)),
      h("p.quiet", t("hangman.solve.hint")),
      this.#wordForm("solve"),
    ]);
  }

  /** @param {"solve" | "set_word"} type */
  #wordForm(type) {
    const mounted = (/** @type {HTMLInputElement} */ box) => box.focus();
    const props = {
      maxlength: LONGEST_WORD,
      autocapitalize: "characters",
      autofocus: true,
      mounted,
    };
    return form(
      "form.inline",
      ({ word }) => {
        closeSheet();
        this.#play({ type, word: word.trim() });
      },
      textInput("word", t(`hangman.${type}.word`), props),
      h("button.button.primary", t(`hangman.${type}.send`)),
    );
  }

  /**
   * A letter or a word can be tried only once in a round, so sending it again is safe.
   * @param {Move<Hangman>} move
   */
  async #play(move) {
    const scene = this.#scene;
    const { round } = scene.state;
    const tried = move.type === "letter" ? move.letter : move.word.toUpperCase();
    const plain = unmarked(tried);
    if (this.#sent.has(plain)) return;
    const movesBefore = scene.board.moves.length;
    this.#sent.add(plain);
    this.#problem = null;
    try {
      await gameConnection(scene)?.move({ ...move, round });
    } catch (refusal) {
      const now = scene.state.round === round ? scene.state.board : null;
      const mine = now?.moves.slice(movesBefore).filter(({ player }) => player === scene.you);
      const given = move.type === "set_word" && now?.word && now.setter === scene.you;
      const counted = given || mine?.some((made) => unmarked(textOf(made)) === plain);
      if (!counted) this.#refused(refusal, tried);
    } finally {
      this.#sent.delete(plain);
      redraw();
    }
  }

  /** @param {unknown} refusal @param {string} tried */
  #refused(refusal, tried) {
    sound("bad");
    if (refusedAs(refusal, "stale", "wrong_phase")) toast(t("words.too_late", { move: tried }));
    else this.#problem = () => this.#scene.explain(refusal, { tried });
  }
}
