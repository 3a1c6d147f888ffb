/** What can be read from Wordle's board. */

/** @import { Scene } from "../../room/scene.js" */
/** @import { Board, Colour, Guess, Wordle } from "./protocol.js" */
import { folded, tiles } from "../words/letters.js";

const WORTH = { grey: 0, orange: 1, green: 2 };
const SQUARES = { grey: "⬜", orange: "🟧", green: "🟩" };

/** A lesson sends pupils each other's boards under aliases. @param {string} player */
export const isAlias = (player) => player.startsWith("~");

/** @param {Guess[]} rows */
export const hasSolved = (rows) => rows.some(({ colours }) => colours.every((c) => c === "green"));

/** @param {Board} board @param {string} player */
export function isDone(board, player) {
  const rows = board.rows[player] ?? [];
  return hasSolved(rows) || rows.length >= board.guesses || board.gave_up.includes(player);
}

/**
 * The best that each folded letter has earned, so that a key never loses a colour.
 * @param {Board} board @param {Guess[]} rows
 */
export function keyColours({ letters }, rows) {
  /** @type {Map<string, Colour>} */
  const best = new Map();
  for (const { word = "", colours } of rows) {
    for (const [place, tile] of tiles(word).entries()) {
      const letter = folded(tile, letters);
      if (WORTH[colours[place]] >= WORTH[best.get(letter) ?? "grey"])
        best.set(letter, colours[place]);
    }
  }
  return best;
}

/** Solvers by place, and then the others by their best row. @param {Board} board */
export function leadersFirst({ rows, solved }) {
  const worth = (/** @type {Guess} */ guess) => guess.colours.reduce((sum, c) => sum + WORTH[c], 0);
  const progress = (/** @type {string} */ player) => Math.max(-1, ...rows[player].map(worth));
  const others = Object.keys(rows).filter((player) => !solved.includes(player));
  return [...solved, ...others.sort((one, other) => progress(other) - progress(one))];
}

/** @param {Board} board @param {Guess[]} rows */
export function emojiGrid(board, rows) {
  const score = `${hasSolved(rows) ? rows.length : "X"}/${board.guesses}`;
  const lines = rows.map(({ colours }) => colours.map((colour) => SQUARES[colour]).join(""));
  return [`Playhall Wordle ${score}`, ...lines].join("\n");
}

/** Those whose guesses the viewer may have analysed, the viewer first. @param {Scene<Wordle>} scene */
export function coached(scene) {
  const { state, playing, mode, competitor: me } = scene;
  if (mode.withholds?.(scene)) return [];
  const { board } = state;
  if (!board || (playing && !(me && isDone(board, me)))) return [];
  const others = mode.discreet ? [] : leadersFirst(board).filter((id) => id !== me);
  const isOpen = (/** @type {string} */ id) => board.rows[id]?.[0]?.word;
  return [me ?? "", ...others].filter(isOpen);
}
