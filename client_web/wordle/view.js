/** @import { GameView } from "../contract.js" */
/** @import { Message } from "../net/protocol.js" */
/** @import { Scene } from "../room/scene.js" */
/** @import { Wordle } from "./protocol.js" */
import { startButton } from "../room/start.js";
import { language, t } from "../text/language.js";
import { celebrate } from "../ui/celebrate.js";
import { h } from "../ui/dom.js";
import { announce } from "../ui/screen.js";
import { sound } from "../ui/sound.js";
import { keyboardView } from "../words/keyboard.js";
import { PhysicalKeyboard } from "../words/physical-keyboard.js";
import { RoundDraft } from "../words/round-draft.js";
import { emojiGrid, hasSolved, isDone, keyColours } from "./board.js";
import { allBoardsView, everyonesWords, ownGrid, rivalsView, spoken } from "./grids.js";
import { GuessInput } from "./guess-input.js";

/** @param {number} place */
function ordinal(place) {
  const form = new Intl.PluralRules(language(), { type: "ordinal" }).select(place);
  return t(`wordle.ordinal.${form}`, { place });
}

/** @implements {GameView<Wordle>} */
export class WordleView {
  #scene;
  #input;
  #physicalKeyboard;
  /** @type {RoundDraft<string>} The word that was given up to begin this round. */
  #givenUp;

  /** @param {Scene<Wordle>} scene */
  constructor(scene) {
    this.#scene = scene;
    this.#input = new GuessInput(scene);
    this.#givenUp = new RoundDraft(scene, "wordle.given_up");
    this.#physicalKeyboard = new PhysicalKeyboard((key) => this.#input.press(key));
  }

  board() {
    const scene = this.#scene;
    if (!scene.you) return allBoardsView(scene);
    const { board, state } = scene;
    const racing = scene.playing && !scene.alone;
    const { problem } = this.#input;
    return h(
      "div.wordle",
      { class: { racing } },
      racing && rivalsView(scene),
      scene.playing && scene.alone && this.#soloView(),
      h(
        "p.info",
        { id: "infoBox", role: "status" },
        h("span", { key: problem?.key }, this.#info()),
      ),
      h("div.own", { key: state.round }, ownGrid(board, this.#input)),
      scene.playing && this.#keyboard(),
      this.#physicalKeyboard.view(t("wordle.type")),
    );
  }

  /** @param {Message<Wordle>} message */
  notify(message) {
    const scene = this.#scene;
    this.#input.follow();
    if (message.type === "round_started")
      announce(t("words.length", { count: scene.board.length }));
    if (message.type === "round_ended" && message.answer && scene.alone && this.#cutShort)
      this.#givenUp.set(message.answer, message.round + 1);
    if (message.type === "guessed") delete scene.typing[message.player];
    if (message.type === "guessed" && message.player === scene.you) {
      announce(spoken(message));
      sound("good");
    }
    if (message.type !== "player_finished" || !message.solved) return;
    const { player } = message;
    // Of the rivals, only the one who wins the round is worth an interruption.
    if (player === scene.you) celebrate();
    else if (scene.board.solved[0] === player) {
      announce(t("wordle.first", { name: scene.nameOf(player) }));
    }
  }

  verdict() {
    const { rows } = this.#input;
    if (!this.#scene.alone || this.#scene.board.solved.length > 1) return null;
    return hasSolved(rows) ? t("wordle.solved_in", { count: rows.length }) : null;
  }

  recap() {
    return this.#scene.you && everyonesWords(this.#scene);
  }

  shareText() {
    const { rows } = this.#input;
    return rows.length ? emojiGrid(this.#scene.board, rows) : null;
  }

  close() {
    this.#physicalKeyboard.close();
    this.#input.close();
  }

  /** Whether the round has ended while this player still had rows to fill. */
  get #cutShort() {
    const { playing, you, board } = this.#scene;
    return !playing && you !== null && you in board.rows && !isDone(board, you);
  }

  #soloView() {
    const word = this.#givenUp.get();
    return h(
      "div.solo",
      word && h("p", t("wordle.given_up"), " ", h("b", word)),
      startButton(this.#scene),
    );
  }

  #info() {
    const { connection, you, board } = this.#scene;
    const { rows, open, problem } = this.#input;
    if (open) return connection?.stalled ? t("words.held") : problem?.text();
    if (!you || !(you in board.rows)) return null;
    if (this.#cutShort) return t("words.time_up");
    if (!hasSolved(rows)) return t("wordle.lost");
    // The place comes in the event after the guess.
    const place = board.solved.indexOf(you) + 1 || board.solved.length + 1;
    return place === 1 ? t("wordle.won") : t("wordle.placed", { place: ordinal(place) });
  }

  #keyboard() {
    const colours = keyColours(this.#input.rows);
    return keyboardView(this.#scene.board.keys, {
      editing: true,
      resting: !this.#input.open,
      press: (key) => this.#input.press(key),
      known(letter) {
        const colour = colours.get(letter);
        return colour && { colour, meaning: t(`wordle.${colour}`) };
      },
    });
  }
}
