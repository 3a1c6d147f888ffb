/** Hangman's part of docs/protocol.md. */

import type { PlayerId } from "../net/protocol.js";
import type { WordGame } from "../words/protocol.js";

/** A character for each place, or `null` where it is hidden. */
export type Pattern = (string | null)[];

/** It has either a letter or a word. */
export interface Attempt {
  player: PlayerId;
  letter?: string;
  /** The letter as it was given, if it had marks. */
  pressed?: string;
  word?: string;
}

export interface Board {
  pattern: Pattern;
  remaining: number;
  tries: number;
  missed: string[];
  moves: (Attempt & { hit: boolean })[];
  keys: string[][];
  turn: number;
  player: PlayerId | null;
  setter: PlayerId | null;
  until: number | null;
  word?: string;
}

export interface Hangman extends WordGame<{ turns: boolean; setter: boolean }> {
  board: Board;
  events: {
    revealed: Attempt & { pattern: Pattern; remaining: number; tries: number };
    missed: Attempt & { tries: number };
    word_set: {
      player: PlayerId | null;
      pattern: Pattern;
      remaining: number;
      keys: string[][];
      word?: string;
    };
    turn_changed: { player: PlayerId | null; turn: number; until: number | null };
  };
  moves: {
    letter: { letter: string; turn?: number };
    solve: { word: string; turn?: number };
    set_word: { word: string };
  };
}
