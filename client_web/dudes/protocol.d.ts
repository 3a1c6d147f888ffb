/** The Dudes' part of docs/protocol.md. */

import type { GameProtocol, PlayerId, Tagged } from "../net/protocol.js";

export interface Condition {
  who: "me" | "enemy";
  what: "health" | "action_points" | "effects";
  is: "at_least" | "at_most";
  value: number;
}

export interface Rule {
  use: string;
  when: Condition[];
}

export interface Choice {
  class: string;
  name: string;
  tactics?: Rule[] | null;
}

export interface Dude {
  class: string;
  name: string;
  health: number;
  max_health: number;
  action_points: number;
  max_action_points: number;
  accuracy: number;
  armor: number;
  effects: string[];
}

export interface Pairing {
  players: (PlayerId | null)[];
  winner: PlayerId | null;
}

export interface Roll {
  roll: number;
  accuracy: number;
  armor: number;
  hit: boolean;
}

/** What a Dude can do with its turn. */
interface Actions {
  attack: Roll & { player: PlayerId; target: PlayerId; effect: string };
  passed: { player: PlayerId };
}

interface HealthChange {
  player: PlayerId;
  health: number;
  change: number;
  cause: string;
}

export type LogEntry = Tagged<Actions & { health: HealthChange }>;
export type StoryLine = LogEntry & { turn: number };

interface Duel {
  duel: [stage: number, index: number];
  dudes: Record<PlayerId, Dude>;
  commitment: string;
}

export interface Board extends Duel {
  turn: number;
  player: PlayerId | null;
  bracket: Pairing[][];
  entrants: Record<PlayerId, { class: string; name: string }>;
  seed: string | null;
  tactics: Record<PlayerId, Rule[]>;
  log: Tagged<Actions>[];
  /** A board that the first release stored has neither of these two. */
  story?: StoryLine[];
  forfeit?: boolean;
}

/** By language. */
export type Text = Record<string, string>;

export interface DudeClass {
  title: Text;
  about: Text;
  health: number;
  accuracy: number;
  armor: number;
  action_points: number;
  regeneration: number;
  effects: string[];
  tactics: Rule[];
  art: { path: string; fill: string }[];
}

export interface Dudes extends GameProtocol {
  settings: { countdown: number; pace: number };
  changes: Partial<Dudes["settings"]>;
  board: Board;
  player: { dude: Choice | null };
  events: Actions & {
    dude_chosen: Choice & { player: PlayerId };
    duel_started: Duel;
    turn_started: { player: PlayerId; turn: number };
    health: HealthChange;
    action_points: { player: PlayerId; action_points: number; change: number; cause: string };
    effect_applied: { player: PlayerId; effect: string };
    effect_expired: { player: PlayerId; effect: string };
    duel_ended: {
      winner: PlayerId | null;
      forfeit: boolean;
      fault: boolean;
      seed: string;
      bracket: Pairing[][];
      tactics: Record<PlayerId, Rule[]>;
    };
  };
  moves: {
    dude: { class: string; name?: string; tactics?: Rule[] | null };
  };
  catalogue: {
    classes: Record<string, DudeClass>;
    effects: Record<string, { title: Text; about: Text; cost: number; icon: string }>;
  };
}
