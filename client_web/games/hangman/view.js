/** @import { GameView } from "../../room/contract.js" */
/** @import { Message } from "../../base/net/protocol.js" */
/** @import { Scene } from "../../room/scene.js" */
/** @import { Attempt, Hangman } from "./protocol.js" */

import { t } from "../../base/text/language.js";
import { button, iconButton } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { announce, redraw } from "../../base/ui/screen.js";
import { sound } from "../../base/ui/sound.js";
import { RoundDraft } from "../../room/drafts.js";
import { announceClue, clueView } from "../words/clue.js";
import { keyboardView } from "../words/keyboard.js";
import { isMark, unmarked } from "../words/letters.js";
import { PhysicalKeyboard } from "../words/physical-keyboard.js";
import { asPressed } from "./board.js";
import { MissingSetter } from "./missing-setter.js";
import { MoveInput } from "./move-input.js";
import {
  isNamed,
  isWithheld,
  movesView,
  spelled,
  tallyView,
  timerView,
  wordView,
} from "./parts.js";
import { balloonsView, gallowsView } from "./pictures.js";
import { turnoutView, voteSuggestion, votesView } from "./vote.js";

/** @implements {GameView<Hangman>} */
export class HangmanView {
  #physicalKeyboard = new PhysicalKeyboard(
    (key) => this.#press(key),
    () => this.#scene.state.board?.letters,
  );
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
    const setting = scene.playing && scene.competitor !== null && board.setter === scene.you;
    // A replay's board has the setter's word too.
    const answer = setting ? board.word : result?.answer;
    const spelling = this.#guessing && (!this.#solving.get() || this.#input.vote !== null);
    const note = this.#missingSetter.note();
    return h(
      "div.hangman",
      { key: round, class: { setting, voting: board.voted || board.moves[0]?.votes } },
      h("div.scenery", this.#picture()),
      h("div.attempts", tallyView(board, scene.playing), votesView(board), movesView(scene)),
      h(
        "div.word-space",
        note && h("p.note", note),
        clueView(board),
        board.pattern.length > 0 && wordView(board, answer),
      ),
      h(
        "div.prompt",
        h("div.info", h("p", { id: "infoBox", role: "status" }, this.#info()), turnoutView(scene)),
        timerView(scene),
        spelling &&
          button(t("hangman.solve"), () => this.#solving.set(true), {
            disabled: this.#input.resting,
          }),
      ),
      setting && !board.pattern.length && this.#setterForm(),
      this.#guessing && !spelling && this.#solveForm(),
      spelling && [this.#keyboard(), this.#physicalKeyboard.view(t("hangman.type"))],
    );
  }

  suggestion() {
    return voteSuggestion(this.#scene);
  }

  /** @param {Message<Hangman>} message */
  track(message) {
    this.#missingSetter.track(message);
  }

  /** @param {Message<Hangman>} message */
  notify(message) {
    const { type } = message;
    const { board } = this.#scene;
    if (type === "welcome" || type === "pause_changed") this.#input.problem = null;
    const note = type === "word_set" && this.#missingSetter.note();
    if (note) announce(note);
    if (type === "round_started" || type === "word_set" || type === "turn_changed") {
      this.#input.problem = null;
      if (type !== "turn_changed" && board.pattern.length) announce(spelled(board.pattern));
    } else if (type === "revealed" || type === "missed") {
      const now =
        type === "missed" ? t("hangman.tries", { count: board.tries }) : spelled(board.pattern);
      announce(`${this.#told(message)} ${now}`);
      sound(type === "missed" ? "bad" : "good");
    }
    announceClue(message, board);
  }

  verdict() {
    const { board, state } = this.#scene;
    if (this.#found) return t("hangman.found");
    const winner = state.result?.winners[0];
    if (winner) return t("hangman.setter_won", { name: this.#scene.nameOf(winner) });
    return t(board.tries ? "hangman.unfinished" : "hangman.hanged");
  }

  shareText() {
    const { board, state } = this.#scene;
    const { moves, tries } = board;
    const squares = moves.map(({ hit }) => (hit ? "🟩" : "🟥")).join("");
    const title = state.settings.picture === "balloons" ? "Balloons" : "Hangman";
    const hearts = "❤️".repeat(tries) + "🖤".repeat(board.all_tries - tries);
    return `Playhall ${title} ${hearts}\n${squares}`;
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
    const { playing, competitor: you, board } = this.#scene;
    return playing && you !== null && you !== board.setter && board.pattern.length > 0;
  }

  get #cutShort() {
    const ending = this.#scene.state.result?.ending;
    return ending === "time" || ending === "host";
  }

  #picture() {
    const { board, state } = this.#scene;
    const draw = state.settings.picture === "balloons" ? balloonsView : gallowsView;
    return draw(
      board.tries,
      board.all_tries,
      this.#found ? "saved" : board.tries ? "worried" : "lost",
    );
  }

  /** A move as a screen reader says it. @param {Attempt & {type: "revealed" | "missed"}} attempt */
  #told(attempt) {
    const { type, player, letter, votes } = attempt;
    const hit = type === "revealed";
    if (isWithheld(this.#scene, { letter, hit })) return `${t("hangman.wrong_word")}.`;
    const move = asPressed(attempt);
    if (player && isNamed(this.#scene, { votes, hit }))
      return t(`hangman.${type}`, { name: this.#scene.nameOf(player), move });
    const count = letter && votes?.letters[letter];
    const played = t(`hangman.${type}.unnamed`, { move });
    return count ? `${played} ${t("hangman.votes.won", { count })}` : played;
  }

  #info() {
    const scene = this.#scene;
    const { connection, competitor: you } = scene;
    const { setter, player, pattern, voted } = scene.board;
    if (!scene.playing) return this.#cutShort && t("words.cut_short");
    if (connection?.stalled) return t("words.held");
    if (this.#input.problem) return this.#input.problem();
    if (setter && !pattern.length) {
      return setter === you
        ? t("hangman.set")
        : t("hangman.setting", { name: scene.nameOf(setter) });
    }
    if (player && player === you) return t("hangman.your_turn");
    if (player) return t("hangman.turn", { name: scene.nameOf(player) });
    if (!you) return voted && t("hangman.voting");
    if (you === setter) return t("hangman.watch");
    if (this.#input.vote) return t("hangman.voted", { move: this.#input.vote });
    if (this.#solving.get()) return t("hangman.solve");
    return t(voted ? "hangman.vote" : "hangman.pick");
  }

  #keyboard() {
    const { board } = this.#scene;
    const { letters, moves, player, vote } = board;
    return keyboardView(board, {
      resting: this.#input.resting || (player !== null && player !== this.#scene.you),
      press: (key) => this.#press(key),
      known: (key) => {
        const move = moves.find(({ letter }) => letter === unmarked(key, letters));
        if (move?.hit) return { colour: "green", meaning: t("hangman.hit") };
        if (move) return { colour: "grey", meaning: t("hangman.miss") };
        if (vote?.letter && unmarked(vote.letter, letters) === unmarked(key, letters))
          return { colour: "chosen", meaning: t("hangman.chosen") };
        return this.#input.isPending(key) ? { colour: "sent", meaning: "" } : undefined;
      },
    });
  }

  /** @param {string} key */
  #press(key) {
    if (key === "Enter" || key === "Backspace" || isMark(key)) return;
    this.#input.play({ type: "letter", letter: key });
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
      if (this.#input.resting) return;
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
      h("small", t(this.#scene.board.voted ? "hangman.solve.vote_hint" : "hangman.solve.hint")),
    );
  }
}
