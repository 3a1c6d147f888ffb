/** A daily club's part of docs/protocol.md. */

import type { PlayerId } from "../../base/net/protocol.js";

export type Period = "today" | "week" | "month" | "all";

export interface Row {
  played: number;
  solved: number;
  streak: number;
  best_streak: number;
  guesses: number[];
  /** `today` is null until the member has finished. */
  points: { today: number | null; week: number; month: number; all: number };
}

export interface Solution {
  answer: string;
  meaning?: string;
  credit?: string;
}

export interface Club {
  day: string;
  ends: number;
  table: Record<PlayerId, Row>;
  champions: { player: PlayerId; name: string; points: number }[];
  previous: (Solution & { day: string; replay: string }) | null;
  /** Who has joined today. Losing shows them no letters until midnight. */
  newcomers: PlayerId[];
  /** For each seat that a host has made a token for. */
  links: Record<PlayerId, { by: PlayerId; day: string }>;
  /** Only for a member who has finished today. */
  solution?: Solution;
}

/** What `find` tells of a club. */
export interface FoundClub {
  title: string | null;
  finished: PlayerId[];
  ends: number;
}

/** What a browser keeps beside its seat in a club. */
export interface Membership {
  player: PlayerId;
  title: string | null;
  out?: boolean;
  /** When the day that it last saw finished ends, or 0. */
  finishedUntil: number;
}

declare module "../../base/net/protocol.js" {
  interface State<G extends GameProtocol> {
    club?: Club;
  }
  interface RoomEvents<G extends GameProtocol> {
    day_began: { club: Club };
    scored: { player: PlayerId; row: Row; solution?: Solution; whispers?: string[] };
  }
  interface Found {
    club?: FoundClub;
  }
}

declare module "../../room/contract.js" {
  interface Seat {
    club?: Membership;
  }
}
