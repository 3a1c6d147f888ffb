/** Rows of tiles: the player's own, the rivals' small ones, and a spectator's view of them all. */

import { t } from "../../base/text/language.js";
import { range } from "../../base/ui/controls.js";
import { h, untranslated } from "../../base/ui/dom.js";
/** @import { Scene } from "../../room/scene.js" */
/** @import { GuessInput } from "./guess-input.js" */
/** @import { Board, Colour, Guess, Wordle } from "./protocol.js" */
import { nameTag } from "../../room/players.js";
import { direction, tiles } from "../words/letters.js";
import { hasSolved, isAlias, isDone, leadersFirst } from "./board.js";

/** Past this length, tiles on a phone are too narrow for large letters. */
const LONG_WORD = 12;
const FEW_RIVALS = 6;
/** A lesson names only so many solvers. Naming them all would show who is not among them. */
const LEADERS = 3;
/** The room that a board's frame and name take, in tiles. */
const MARGIN = { across: 1.1, down: 2.05 };

/** @type {Record<string, Colour[]>} Each language's example words are chosen to give these. */
export const EXAMPLES = {
  counted: ["grey", "green", "orange", "grey", "green"],
  anywhere: ["grey", "green", "orange", "orange", "green"],
};

/** A guess as a screen reader says it. @param {Guess} guess */
export function spoken({ word = "", colours }) {
  const letters = tiles(word).map((letter, at) => `${letter} ${t(`words.row.${colours[at]}`)}`);
  return `${word}: ${letters.join(", ")}`;
}

/** @param {Board} board @param {GuessInput} input */
export function ownGrid(board, input) {
  const { length, guesses } = board;
  const rows = range(0, guesses - 1).map((row) => {
    const guess = input.rows[row];
    const letters = guess ? tiles(guess.word ?? "") : input.lettersOf(row);
    const current = input.open && row === input.rows.length;
    const content = guess ? spoken(guess) : letters.join(" ") || t("words.row.empty");
    const won = guess?.colours.every((colour) => colour === "green");
    return h(
      "div.row",
      {
        role: "img",
        "aria-label": t("words.row", { row: row + 1, content }),
        class: {
          current,
          won,
          sent: current && row === input.sentRow,
          shake: current && input.shaking,
        },
        onanimationend: (/** @type {AnimationEvent} */ { animationName }) => {
          if (animationName === "shake") input.shaking = false;
        },
      },
      range(0, length - 1).map((place) => {
        const letter = letters[place];
        const face = { "data-letter": letter, "data-colour": guess?.colours[place] };
        return h("div.cell", { id: `${row}_${place}`, vars: { place }, ...face }, letter);
      }),
    );
  });
  return h(
    "div.grid",
    {
      ...untranslated,
      dir: direction(board),
      class: { long: length > LONG_WORD },
      vars: { length },
    },
    rows,
  );
}

/** @param {Guess} guess */
export function tileRow({ word = "", colours }) {
  const letters = tiles(word);
  return colours.map((colour, place) =>
    h("i", { ...untranslated, "data-colour": colour, vars: { place } }, letters[place]),
  );
}

/** @param {Scene<Wordle>} scene @param {string} player @param {number} [height] In rows. */
export function smallBoard(scene, player, height) {
  const { board } = scene;
  // Whoever sits out in mid-round may be projecting, so the letters that they know are kept back.
  const secret = scene.playing && scene.you !== null && !scene.competitor;
  const { selfPaced } = scene.mode;
  // A teacher is sent every guess, but her screen may be on the wall.
  const open = (/** @type {Guess} */ row) =>
    !scene.mode.discreet || player === scene.competitor || hasSolved([row]);
  /** @type {Guess[]} */
  const rows = (board.rows[player] ?? []).map((row) =>
    !secret && open(row) ? row : { colours: row.colours },
  );
  const place = board.solved.indexOf(player) + 1;
  const done = isDone(board, player);
  const typed = scene.playing && !done ? (scene.typing[player] ?? 0) : 0;
  const blanks = range(0, ((height ?? board.guesses) - rows.length) * board.length - 1);
  const standing = t(place ? "wordle.solved_in" : "wordle.guessed", { count: rows.length });
  const words = rows.flatMap(({ word }) => word ?? []);
  const leading = place > 0 && place <= LEADERS;
  const alias = isAlias(player);
  const named = !alias && (!scene.mode.discreet || leading || player === scene.competitor);
  return h(
    "li.board",
    {
      key: player,
      class: {
        solved: place > 0,
        nameless: alias,
        absent: !selfPaced && !alias && !scene.player(player)?.online,
      },
    },
    h(
      "div.tiles",
      {
        role: "img",
        dir: direction(board),
        "aria-label": [standing, ...words].join(", "),
        vars: { length: board.length },
      },
      rows.flatMap(tileRow).concat(blanks.map((at) => h("i", { class: { typed: at < typed } }))),
    ),
    h("p", place > 0 && !selfPaced && h("b.medal", place), named && nameTag(scene, player)),
  );
}

/** Most of a club is elsewhere at any one time. @param {Scene<Wordle>} scene @param {string} id */
function competes(scene, id) {
  const player = scene.player(id);
  const here = !scene.mode.selfPaced || player?.online || scene.board.rows[id].length > 0;
  return isAlias(id) || (player?.out === false && here);
}

/**
 * An alias comes with its first guess. Until then, an empty board keeps its place.
 * @param {Scene<Wordle>} scene @param {string[]} others Whose boards are known, but the viewer's.
 */
function withEmptyBoards(scene, others) {
  if (!scene.mode.discreet || scene.hosting) return others;
  const missing = scene.competitors.length - others.length - (scene.competitor ? 1 : 0);
  return [...others, ...Array.from({ length: missing }, (_, at) => `~${at}`)];
}

/** @param {Scene<Wordle>} scene */
export function rivalsView(scene) {
  const known = leadersFirst(scene.board).filter((id) => id !== scene.you && competes(scene, id));
  const rivals = withEmptyBoards(scene, known);
  return h(
    "ol.rivals",
    {
      tabindex: 0,
      "aria-label": t("wordle.rivals"),
      class: { crowd: rivals.length > FEW_RIVALS },
      vars: { length: scene.board.length },
    },
    rivals.map((player) => smallBoard(scene, player)),
  );
}

/** Everyone else's board, as large as fits. @param {Scene<Wordle>} scene */
export function allBoardsView(scene) {
  const { board } = scene;
  const known = leadersFirst(board).filter(
    (id) => id !== scene.competitor && (competes(scene, id) || board.rows[id].length),
  );
  const players = withEmptyBoards(scene, known);
  const below = players.every(isAlias) ? MARGIN.across : MARGIN.down;
  // Only the browser knows the space, so it is given every way to fill it and takes the best.
  const fits = range(1, players.length).map((columns) => {
    const across = columns * (board.length + MARGIN.across);
    const down = Math.ceil(players.length / columns) * (board.guesses + below);
    return `min(var(--free-width) / ${across}, var(--free-height) / ${down})`;
  });
  return h(
    "div.all-boards",
    { tabindex: 0, role: "group", "aria-label": t("wordle.boards") },
    h(
      "ol",
      { vars: { fit: `max(${["0px", ...fits].join(", ")})` } },
      players.map((player) => smallBoard(scene, player)),
    ),
  );
}

/** How far a class has come, since its boards have no names. @param {Scene<Wordle>} scene */
export function finishedView(scene) {
  const { board, playing } = scene;
  if (!playing || !scene.mode.discreet) return null;
  const players = Object.keys(board.rows).filter((id) => competes(scene, id));
  const count = players.filter((id) => isDone(board, id)).length;
  const all = Math.max(count, scene.competitors.length);
  return h("p.finished-count", t("wordle.finished", { count, all }));
}

/** @param {Scene<Wordle>} scene */
export function everyonesWords(scene) {
  const { board } = scene;
  if (scene.mode.discreet) return null;
  const players = leadersFirst(board).filter((id) => board.rows[id].length);
  if (!players.some((id) => id !== scene.you)) return null;
  const needed = (/** @type {string} */ id) =>
    hasSolved(board.rows[id]) ? board.rows[id].length : board.guesses + 1;
  if (scene.mode.selfPaced) players.sort((one, other) => needed(one) - needed(other));
  return h(
    "section.card.everyone",
    h("h2", t("wordle.everyone")),
    h(
      "ol",
      players.map((player) => smallBoard(scene, player, board.rows[player].length)),
    ),
  );
}
