/** @import { Table } from "../games.js" */
/** @import { Message } from "../net/protocol.js" */
/** @import { Scene } from "../room/scene.js" */
/** @import { Board } from "./board.js" */
import { startButton } from "../room/start.js";
import { t } from "../text/language.js";
import { h } from "../ui/dom.js";
import { celebrate, sound } from "../ui/fanfare.js";
import { announce } from "../ui/screen.js";
import { keyboardView } from "../words/keyboard.js";
import { Typing } from "../words/typing.js";
import { emojiGrid, hasSolved, keyColours } from "./board.js";
import { everyonesWords, ownGrid, rivalsView, spoken, wallView } from "./grids.js";
import { Typist } from "./typist.js";

/** @implements {Table} */
export class WordleTable {
  #scene;
  #typist;
  #typing;

  /** @param {Scene<Board>} scene */
  constructor(scene) {
    this.#scene = scene;
    this.#typist = new Typist(scene);
    this.#typing = new Typing((key) => this.#typist.press(key));
  }

  view() {
    const scene = this.#scene;
    if (!scene.you) return wallView(scene);
    const { board, round } = scene.state;
    const racing = scene.playing && !scene.alone;
    const { complaint } = this.#typist;
    return h(
      "div.wordle",
      { class: { racing } },
      racing && rivalsView(scene),
      scene.playing && scene.alone && h("div.solo", startButton(scene)),
      h(
        "p.info",
        { id: "infoBox", role: "status" },
        h("span", { key: complaint?.key }, this.#info()),
      ),
      h("div.own", { key: round }, ownGrid(board, this.#typist)),
      scene.playing && this.#keyboard(),
      this.#typing.view(t("wordle.type")),
    );
  }

  /** @param {Message} message */
  heard(message) {
    const { type, player, solved, colours, word } = message;
    const scene = this.#scene;
    this.#typist.follow();
    if (type === "round_started") announce(t("words.length", { count: scene.state.board.length }));
    if (type === "guessed") delete scene.typing[player];
    if (type === "guessed" && player === scene.you) {
      announce(spoken({ word, colours }));
      sound("good");
    }
    if (type !== "player_finished" || !solved) return;
    // Of the rivals, only the one who wins the round is worth an interruption.
    if (player === scene.you) celebrate();
    else if (scene.state.board.solved[0] === player) {
      announce(t("wordle.first", { name: scene.nameOf(player) }));
    }
  }

  verdict() {
    const { rows } = this.#typist;
    if (!this.#scene.alone || this.#scene.state.board.solved.length > 1) return null;
    return hasSolved(rows) ? t("wordle.solved_in", { count: rows.length }) : null;
  }

  recap() {
    return this.#scene.you && everyonesWords(this.#scene);
  }

  boast() {
    const { rows } = this.#typist;
    return rows.length ? emojiGrid(this.#scene.state.board, rows) : null;
  }

  close() {
    this.#typing.close();
    this.#typist.close();
  }

  #info() {
    const { line, you, state } = this.#scene;
    const { rows, open, sentRow, complaint } = this.#typist;
    if (hasSolved(rows)) return t("wordle.won");
    if (!open) return you && you in state.board.rows && t("wordle.lost");
    if (sentRow !== null && (line?.status !== "online" || line.stalled)) return t("words.held");
    return complaint?.text();
  }

  #keyboard() {
    const colours = keyColours(this.#typist.rows);
    return keyboardView(this.#scene.state.board.keys, {
      editing: true,
      resting: !this.#typist.open,
      press: (key) => this.#typist.press(key),
      known(letter) {
        const colour = colours.get(letter);
        return colour && { colour, meaning: t(`wordle.${colour}`) };
      },
    });
  }
}
