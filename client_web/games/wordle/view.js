/** @import { GameView } from "../../room/contract.js" */
/** @import { Message } from "../../base/net/protocol.js" */
/** @import { Scene } from "../../room/scene.js" */
/** @import { Wordle } from "./protocol.js" */

import { hasText, language, t } from "../../base/text/language.js";
import { h, untranslated } from "../../base/ui/dom.js";
import { announce, confirm } from "../../base/ui/screen.js";
import { sound } from "../../base/ui/sound.js";
import { celebrate } from "../../room/announcer.js";
import { reactionsView } from "../../room/chat.js";
import { RoundDraft } from "../../room/drafts.js";
import { gameConnection } from "../../room/scene.js";
import { startButton } from "../../room/start.js";
import { announceClue, clueView } from "../words/clue.js";
import { keyboardView } from "../words/keyboard.js";
import { folded } from "../words/letters.js";
import { PhysicalKeyboard } from "../words/physical-keyboard.js";
import { emojiGrid, hasSolved, isAlias, isDone, keyColours } from "./board.js";
import { coachButton } from "./coach-button.js";
import {
  allBoardsView,
  everyonesWords,
  finishedView,
  ownGrid,
  rivalsView,
  spoken,
} from "./grids.js";
import { GuessInput } from "./guess-input.js";

/** @param {number} place */
function ordinal(place) {
  const form = new Intl.PluralRules(language(), { type: "ordinal" }).select(place);
  return t(`wordle.ordinal.${hasText(`wordle.ordinal.${form}`) ? form : "other"}`, { place });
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
    this.#physicalKeyboard = new PhysicalKeyboard(
      (key) => this.#input.press(key),
      () => scene.state.board?.letters,
    );
  }

  board() {
    const scene = this.#scene;
    const { board, state } = scene;
    if (!scene.competitor) {
      return h("div.wordle-watched", clueView(board), allBoardsView(scene), finishedView(scene));
    }
    // A club's round goes on all day, but it is over for whoever has finished.
    const live = scene.playing && !scene.mode.isOver?.(scene);
    const racing = live && !scene.alone;
    const { problem, open } = this.#input;
    const info = this.#info();
    const waiting = racing && isDone(board, scene.competitor);
    return h(
      "div.wordle",
      { class: { racing: racing && !waiting, waiting } },
      racing && !waiting && rivalsView(scene),
      live && scene.alone && !scene.mode.selfPaced && this.#soloView(),
      clueView(board),
      h("p.info", { id: "infoBox", role: "status" }, h("span", { key: problem?.key }, info)),
      open && !info && !state.paused && this.#giveUpButton(),
      h("div.own", { key: state.round }, ownGrid(board, this.#input)),
      waiting ? this.#waitingView() : live && [coachButton(scene), this.#keyboard()],
      this.#physicalKeyboard.view(t("words.row.type")),
    );
  }

  /** @param {Message<Wordle>} message */
  notify(message) {
    const scene = this.#scene;
    this.#input.follow();
    if (message.type === "pause_changed") this.#input.problem = null;
    if (message.type === "round_started")
      announce(t("words.length", { count: scene.board.length }));
    if (message.type === "round_ended" && message.answer && scene.alone && this.#cutShort)
      this.#givenUp.set(message.answer, message.round + 1);
    if (message.type === "guessed") delete scene.typing[message.player];
    if (message.type === "guessed" && message.player === scene.you) {
      announce(spoken(message));
      sound("good");
    }
    announceClue(message, scene.board);
    if (message.type !== "player_finished" || !message.solved) return;
    const { player } = message;
    // Of the rivals, only the one who wins the round is worth an interruption.
    if (player === scene.you) celebrate();
    else if (scene.board.solved[0] === player && !scene.mode.selfPaced) {
      const name = scene.nameOf(player);
      announce(isAlias(player) ? t("wordle.first.unnamed") : t("wordle.first", { name }));
    }
  }

  verdict() {
    const { rows } = this.#input;
    if (!this.#scene.alone || this.#scene.board.solved.length > 1) return null;
    return hasSolved(rows) ? t("wordle.solved_in", { count: rows.length }) : null;
  }

  succeeded() {
    return hasSolved(this.#input.rows);
  }

  review() {
    return coachButton(this.#scene);
  }

  recap() {
    return this.#scene.competitor && everyonesWords(this.#scene);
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

  /** What takes the keyboard's place for someone who has finished before the others. */
  #waitingView() {
    const scene = this.#scene;
    const { connection, me } = scene;
    return [
      coachButton(scene),
      allBoardsView(scene),
      connection && !me?.muted && reactionsView(connection),
    ];
  }

  #soloView() {
    const word = this.#givenUp.get();
    return h(
      "div.solo",
      word && h("p", t("wordle.given_up"), " ", h("b", untranslated, word)),
      startButton(this.#scene),
    );
  }

  #giveUpButton() {
    // The question may stay open into the next round, which is not the one to give up.
    const { round } = this.#scene.state;
    const giveUp = () => gameConnection(this.#scene)?.ask({ type: "give_up", round });
    const note = () => this.#scene.mode.giveUpNote?.(this.#scene);
    const onclick = () => confirm("wordle.give_up", t("wordle.give_up.sure"), giveUp, note);
    return h("button.link-button.give-up", { type: "button", onclick }, t("wordle.give_up"));
  }

  #info() {
    const { connection, you, board, state, mode } = this.#scene;
    const { rows, open, problem } = this.#input;
    if (open) return connection?.stalled ? t("words.held") : problem?.text();
    if (!you || !(you in board.rows)) return null;
    if (this.#cutShort) return t("words.cut_short");
    if (board.gave_up.includes(you)) return t("wordle.gave_up");
    const oneOfMany = mode.led || (state.settings.rounds ?? 1) > 1;
    if (!hasSolved(rows)) return t(oneOfMany ? "wordle.missed" : "wordle.lost");
    // The place comes in the event after the guess.
    const place = board.solved.indexOf(you) + 1 || board.solved.length + 1;
    return place === 1 || mode.selfPaced
      ? t("wordle.won")
      : t("wordle.placed", { place: ordinal(place) });
  }

  #keyboard() {
    const { board } = this.#scene;
    const colours = keyColours(board, this.#input.rows);
    return keyboardView(board, {
      row: { typed: () => this.#input.typed, length: board.length },
      resting: !this.#input.open || this.#scene.state.paused,
      press: (key) => this.#input.press(key),
      known(letter) {
        const colour = colours.get(folded(letter, board.letters));
        return colour && { colour, meaning: t(`words.row.${colour}`) };
      },
    });
  }
}
