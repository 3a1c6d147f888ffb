/** Sprint's part of docs/protocol.md. */

import type { PlayerId } from "../../base/net/protocol.js";
import type { Letters, WordGame } from "../words/protocol.js";

export type Colour = "green" | "orange" | "grey";
export type Mark = "solved" | "recovered" | "missed" | "open";

export interface Row {
  word: string;
  colours: Colour[];
}

/** All that a player is told of the word that they are at. */
export interface Prompt {
  /** In letters. */
  length: number;
  /** A space or a sign where the word has one. */
  pattern: (string | null)[];
  keys: string[][];
  letters?: Letters;
  clue?: string;
  /** Only for a word that has come back: the rows of its first chance. */
  earlier?: Row[];
}

export interface Board {
  total: number;
  guesses: number;
  challenged: boolean;
  solved: Record<PlayerId, number>;
  /** For each who has moved, the colours of their last guess at their present word. */
  latest: Record<PlayerId, Colour[]>;
  finished: PlayerId[];
  /** The viewer's own, while the round is played. */
  step?: number;
  rows?: Row[];
  prompt?: Prompt;
  /** Once it is over. */
  words?: { answer: string; meaning?: string; credit?: string }[];
  marks?: Record<PlayerId, Mark[]>;
  challenge?: string;
}

export interface Sprint extends WordGame<{ dictionary: boolean; challenge: string | null }> {
  board: Board;
  events: {
    guessed: { player: PlayerId; colours: Colour[]; word?: string; clue?: string };
    moved_on: {
      player: PlayerId;
      solved: boolean;
      finished: boolean;
      prompt?: Prompt;
      answer?: string;
    };
  };
  moves: {
    guess: { word: string; step?: number };
    skip: { step?: number };
  };
}
