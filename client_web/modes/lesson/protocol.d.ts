/** A class's part of docs/protocol.md. */

import type { PlayerId } from "../../base/net/protocol.js";
import type { WordGame } from "../../games/words/protocol.js";

export interface Entry {
  word: string;
  clue: string | null;
}

export interface ClassList {
  name: string;
  words: Entry[];
  practice: boolean;
}

/** How far a pupil is with a list. */
export interface Counts {
  total: number;
  due: number;
  known: number;
  /** When the first word that is not due will be. */
  next_due: number | null;
}

export interface Tally {
  right: number;
  wrong: number;
}

export interface Pupil {
  name: string;
  /** When they last answered in practice. */
  practised: number | null;
  known: number;
  left: boolean;
  removed: boolean;
}

/** What the answer to `practise` has besides the counts. */
export interface Turn {
  clue: string | null;
  /** Whether the word that is now asked was missed in a lesson. */
  missed: boolean;
  letters: string[];
  /** Only when nothing is due. */
  learnt: Entry[];
  right: boolean;
  /** Whether the answer was another word with the same meaning, so that it did not count. */
  synonym: true;
  /** What was typed and what was wanted, in pieces that line up. */
  differences: string[][];
}

declare module "../../base/net/protocol.js" {
  interface State<G extends GameProtocol> {
    list_count?: number;
    practice_count?: number;
  }
  interface RoomEvents<G extends GameProtocol> {
    lists_changed: { list_count: number; practice_count: number };
  }
  interface RoomCommands<G extends GameProtocol> {
    save_list: Pick<WordGame["changes"], "words_file" | "words_layout"> & {
      name: string;
      words?: WordGame["changes"]["words"] | Entry[];
      language?: string;
      practice?: boolean;
      was?: string;
      preview?: boolean;
    };
    delete_list: { name: string };
    lists: NoFields;
    practice_lists: NoFields;
    practise: { list: string; answer?: string; clue?: string };
    delete_pupil: { player: PlayerId };
    delete_class: NoFields;
  }
  interface OkFields extends Partial<Counts>, Partial<Turn> {
    lists?: ClassList[];
    list_languages?: Record<string, string>;
    practice_lists?: (Counts & { name: string })[];
    progress?: Record<PlayerId, Record<string, Tally>>;
    pupils?: Record<PlayerId, Pupil>;
  }
  interface Found {
    class?: { title: string | null };
  }
}

declare module "../../room/contract.js" {
  interface Seat {
    /** Whether it is a lesson's teacher's. */
    teaching?: boolean;
    /** Of a teacher's or a pupil's seat. */
    class?: { title: string | null };
  }
}
