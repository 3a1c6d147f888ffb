/** Hangman's part of docs/protocol.md. */

import type { NoFields, PlayerId } from "../../base/net/protocol.js";
import type { Letters, WordGame } from "../words/protocol.js";

/** A character for each place, or `null` where it is hidden. */
export type Pattern = (string | null)[];

/** It has either a letter or a word. */
export interface Attempt {
  /** A lesson does not tell pupils who missed. */
  player: PlayerId | null;
  letter?: string;
  /** The letter as it was given, if it had marks. */
  pressed?: string;
  word?: string;
  /** How the room voted for it. */
  votes?: { letters: Record<string, number>; words: number };
}

export interface Board {
  pattern: Pattern;
  remaining: number;
  tries: number;
  /** How many tries the round began with. */
  all_tries: number;
  clue?: string;
  /** Where moves are votes: who has voted in this turn, and the viewer's own vote. */
  voted?: PlayerId[];
  vote?: { letter?: string; word?: string } | null;
  missed: string[];
  moves: (Attempt & { hit: boolean })[];
  keys: string[][];
  letters?: Letters;
  turn: number;
  player: PlayerId | null;
  setter: PlayerId | null;
  until: number | null;
  word?: string;
}

export interface Hangman
  extends WordGame<{
    turns: boolean;
    setter: boolean;
    vote: boolean;
    tries: number;
    picture: "gallows" | "balloons";
  }> {
  board: Board;
  counts: { round?: { turn: number; voted: number; voters: number }; choices?: NoFields };
  events: {
    revealed: Attempt & { pattern: Pattern; remaining: number; tries: number };
    missed: Attempt & { tries: number; clue?: string };
    voted: { player: PlayerId; turn: number; letter?: string; word?: string };
    word_set: {
      player: PlayerId | null;
      pattern: Pattern;
      remaining: number;
      keys: string[][];
      letters?: Letters;
      word?: string;
      clue?: string;
    };
    turn_changed: { player: PlayerId | null; turn: number; until: number | null };
  };
  moves: {
    letter: { letter: string; turn?: number };
    solve: { word: string; turn?: number };
    set_word: { word: string };
  };
}
