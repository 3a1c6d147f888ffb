/** What the word games share of the protocol. */

import type { GameProtocol } from "../../base/net/protocol.js";

export interface WordSettings {
  language: string;
  order: "listed" | "shuffled";
  length: number | null;
  seconds: number | null;
  countdown: number;
  clues: "off" | "start" | "late";
}

/** A board has these rules where they are unusual. */
export interface Letters {
  /** What is written for a character in place of its usual capital. */
  written?: Record<string, string>;
  /** For a letter, the others that count as it. */
  same?: Record<string, string>;
  /** Marked letters that even Hangman tells from the plain ones. */
  own?: string;
  rtl?: boolean;
  /** Whether there are too many keys for a phone's screen. */
  device?: boolean;
}

/** The host's corrections. Columns count from 1; 0 is every cell, or no clues. */
export interface Layout {
  column?: number;
  clues?: number;
  header?: boolean;
  sheet?: number;
  articles?: boolean;
  encoding?: string;
}

/** What a list is kept with. Its language is a setting of the room, and no part of the layout. */
export type Corrections = Layout & { language?: string };

export interface WordKind {
  length: number;
  /** Whether it is of letters alone. */
  plain: boolean;
}

/** What the server made of a host's list. */
export interface ListReport {
  count: number;
  skipped: number;
  examples: { line: number; text: string; reason: string; message: string }[];
  notes: { code: string; detail: string; message: string }[];
  table: Required<Omit<Layout, "articles" | "encoding">> & {
    rows: { line: number; cells: string[]; above: boolean; unsure: boolean }[];
    sheets: string[];
  };
  accepted: (WordKind & { word: string; clue: string })[];
  kinds: (WordKind & { count: number })[];
  /** Those that suit the words equally well. None if their own letters settle it. */
  languages: string[];
  articles: "none" | "kept" | "left_out";
  /** Only for a file whose encoding was guessed or chosen. */
  encoding?: { used: string; choices: { name: string; languages: string[] }[] };
}

/** The host's list is sent but never shown, and its length is shown but never sent. */
export interface WordGame<Own = object> extends GameProtocol {
  settings: WordSettings & Own & { word_count: number | null; words_tag?: string };
  changes: Partial<WordSettings> &
    Partial<Own> & {
      words?: string | (string | { word: string; clue?: string })[] | null;
      first_words?: (string | { word: string; clue?: string })[];
      words_file?: string;
      words_layout?: Layout;
      words_tag?: string;
      skip?: number;
    };
}

declare module "../../base/net/protocol.js" {
  interface OkFields {
    /** A word list belongs to the room, so it is taken whatever the game is. */
    words?: ListReport;
  }
}
