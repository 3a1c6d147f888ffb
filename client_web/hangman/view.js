/** @import { GameView } from "../contract.js" */
/** @import { Message } from "../net/protocol.js" */
/** @import { Scene } from "../room/scene.js" */
/** @import { Hangman } from "./protocol.js" */

import { t } from "../text/language.js";
import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { announce, redraw } from "../ui/screen.js";
import { sound } from "../ui/sound.js";
import { keyboardView } from "../words/keyboard.js";
import { unmarked } from "../words/letters.js";
import { PhysicalKeyboard } from "../words/physical-keyboard.js";
import { RoundDraft } from "../words/round-draft.js";
import { asPressed, TRIES } from "./board.js";
import { gallowsView } from "./gallows.js";
import { MissingSetter } from "./missing-setter.js";
import { MoveInput } from "./move-input.js";
import { movesView, spelled, tallyView, timerView, wordView } from "./parts.js";

/** @implements {GameView<Hangman>} */
export class HangmanView {
  #physicalKeyboard = new PhysicalKeyboard((key) => this.#press(key));
  /** @type {RoundDraft<boolean>} Whether the field for the whole word is in the keyboard's place. */
  #solving;
  #missingSetter;
  #input;
  #scene;

  /** @param {Scene<Hangman>} scene */
  constructor(scene) {
    this.#scene = scene;
    this.#input = new MoveInput(scene);
    this.#solving = new RoundDraft(scene, "hangman.solving");
    this.#missingSetter = new MissingSetter(scene);
  }

  board() {
    const scene = this.#scene;
    const { board } = scene;
    const { result, round } = scene.state;
    const setting = scene.playing && scene.you !== null && board.setter === scene.you;
    // A replay's board has the setter's word too.
    const answer = setting ? board.word : result?.answer;
    const spelling = this.#guessing && !this.#solving.get();
    const note = this.#missingSetter.note();
    return h(
      "div.hangman",
      { key: round, class: { setting } },
      h("div.scenery", gallowsView(board.tries, this.#found)),
      h("div.progress", tallyView(board), movesView(scene)),
      h(
        "div.word-space",
        note && h("p.note", note),
        board.pattern.length > 0 && wordView(board.pattern, answer),
      ),
      h(
        "div.prompt",
        h("p.info", { id: "infoBox", role: "status" }, this.#info()),
        timerView(scene),
        spelling && button(t("hangman.solve"), () => this.#solving.set(true)),
      ),
      setting && !board.pattern.length && this.#setterForm(),
      this.#guessing && !spelling && this.#solveForm(),
      spelling && [this.#keyboard(), this.#physicalKeyboard.view(t("hangman.type"))],
    );
  }

  /** @param {Message<Hangman>} message */
  track(message) {
    this.#missingSetter.track(message);
  }

  /** @param {Message<Hangman>} message */
  notify(message) {
    const { type } = message;
    const { board } = this.#scene;
    if (type === "welcome") this.#input.problem = null;
    const note = type === "word_set" && this.#missingSetter.note();
    if (note) announce(note);
    if (type === "round_started" || type === "word_set" || type === "turn_changed") {
      this.#input.problem = null;
      if (type !== "turn_changed" && board.pattern.length) announce(spelled(board.pattern));
    } else if (type === "revealed" || type === "missed") {
      const who = { name: this.#scene.nameOf(message.player), move: asPressed(message) };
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
    this.#input.close();
  }

  get #found() {
    const { board } = this.#scene;
    return board.pattern.length > 0 && board.remaining === 0;
  }

  get #guessing() {
    const { playing, you, board } = this.#scene;
    return playing && you !== null && you !== board.setter && board.pattern.length > 0;
  }

  /** A round with tries left ends only by the clock, or because every guesser has gone. */
  get #outOfTime() {
    const { board, state } = this.#scene;
    const guessers = Object.keys(state.result?.points ?? {}).filter((id) => id !== board.setter);
    return !this.#found && board.tries > 0 && guessers.some((id) => this.#scene.player(id));
  }

  #info() {
    const scene = this.#scene;
    const { connection, you } = scene;
    const { setter, player, pattern } = scene.board;
    if (!scene.playing) return this.#outOfTime && t("words.time_up");
    if (connection?.stalled) return t("words.held");
    if (this.#input.problem) return this.#input.problem();
    if (setter && !pattern.length) {
      return setter === you
        ? t("hangman.set")
        : t("hangman.setting", { name: scene.nameOf(setter) });
    }
    if (player && player === you) return t("hangman.your_turn");
    if (player) return t("hangman.turn", { name: scene.nameOf(player) });
    if (you === setter) return you && t("hangman.watch");
    return you && t(this.#solving.get() ? "hangman.solve" : "hangman.pick");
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
        return this.#input.isPending(key) ? { colour: "sent", meaning: "" } : undefined;
      },
    });
  }

  /** @param {string} key */
  #press(key) {
    if (key !== "Enter" && key !== "Backspace") this.#input.play({ type: "letter", letter: key });
  }

  #setterForm() {
    const give = (/** @type {string} */ word) => this.#input.play({ type: "set_word", word });
    return h("div.whole-word", this.#input.forms.set_word.view(give));
  }

  #solveForm() {
    const close = () => {
      this.#solving.set(false);
      redraw();
    };
    const solve = (/** @type {string} */ word) => {
      close();
      this.#input.play({ type: "solve", word });
    };
    const onkeydown = (/** @type {KeyboardEvent} */ { key }) => {
      if (key === "Escape") close();
    };
    return h(
      "div.whole-word",
      { onkeydown },
      this.#input.forms.solve.view(solve, iconButton("close", t("close"), close)),
      h("small", t("hangman.solve.hint")),
    );
  }
}
