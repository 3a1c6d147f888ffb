/** Wordle's part of docs/protocol.md. */

import type { NoFields, PlayerId } from "../../base/net/protocol.js";
import type { Letters, WordGame } from "../words/protocol.js";
import type { Analysis } from "./coach/protocol.js";

export type Colour = "green" | "orange" | "grey";

export interface Guess {
  colours: Colour[];
  word?: string;
}

export interface Board {
  length: number;
  guesses: number;
  keys: string[][];
  letters?: Letters;
  rows: Record<PlayerId, Guess[]>;
  solved: PlayerId[];
  gave_up: PlayerId[];
  clue?: string;
  /** In a crowd, whose `solved` has only some: the viewer's own place. */
  place?: number;
}

export interface Counts {
  /** How many have solved it with one guess, with two, and so on. */
  solved: number[];
  /** How many are still playing with no guess made, with one, and so on. */
  racing: number[];
  failed: number;
  first: PlayerId[];
}

interface OwnSettings {
  rules: "standard" | "classic";
  colouring: "counted" | "anywhere";
  dictionary: boolean;
  hard: boolean;
  grace: number | null;
  peek: boolean;
}

export interface Wordle extends WordGame<OwnSettings> {
  board: Board;
  events: {
    guessed: Guess & { player: PlayerId; row: number; clue?: string };
    player_finished: {
      player: PlayerId;
      solved: boolean;
      words?: Record<PlayerId, string[]>;
      place?: number;
    };
  };
  moves: {
    guess: { word: string; row?: number };
    give_up: NoFields;
    analyse: { player?: PlayerId };
  };
  counts: { round?: Counts; choices?: NoFields };
  reply: Partial<Analysis>;
}
