/** The Dudes' part of docs/protocol.md. */

import type { GameProtocol, NoFields, PlayerId, Tagged } from "../../base/net/protocol.js";

export interface Condition {
  who: "me" | "enemy";
  what: "health" | "action_points" | "effects" | "turn" | "class";
  is: "at_least" | "at_most" | "equal" | "not_equal";
  /** A number, or the name of a class. */
  value: number | string;
  /** The only effect to count. */
  effect?: string;
}

export interface Rule {
  use: string;
  when: Condition[];
}

export interface Choice {
  class: string;
  name: string;
  tactics?: Rule[] | null;
  loadout?: string[] | null;
  /** Without one, the look comes from the name. */
  look?: number | null;
}

/** A Dude as it is sent or shared. */
export type DudeSpec = Omit<Choice, "name"> & { name?: string };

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
  /** Those of `effects` that it put on itself. */
  own_effects: string[];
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
  /** Whether the cause is an effect of this player's, rather than of the rival's. */
  own: boolean;
}

export type LogLine = Tagged<Actions & { health: HealthChange }>;
export type StoryLine = LogLine & { turn: number };

export type Place = [stage: number, index: number];

/** How a Dude did in an earlier duel. */
export interface Showing {
  class: string;
  loadout: string[];
  against: string;
  won: boolean;
  turns: number;
}

export interface Refit {
  /** Milliseconds from the round's start. */
  until: number;
  ready: PlayerId[];
  earlier: Record<PlayerId, Showing[]>;
}

export interface Highlights {
  biggest_hit: {
    target: PlayerId;
    effect: string;
    damage: number;
    turn: number;
    own: boolean;
  } | null;
  luck: Record<PlayerId, { attacks: number; hits: number; expected: number }>;
  turning_point: number | null;
}

/** A duel that is over. */
export interface FinishedDuel {
  duel: Place;
  loadouts: Record<PlayerId, string[]>;
  winner: PlayerId | null;
  commitment: string;
  seed: string;
  rolls: number[];
  seers: PlayerId[];
  /** In a crowd, where `seers` has at most the viewer. */
  seer_count?: number;
  tale: Highlights | null;
}

/** The number of the rule that fired, by turn. With 0, none did. */
type Fired = Record<string, number>;

interface Duel {
  duel: Place;
  dudes: Record<PlayerId, Dude>;
  commitment: string;
  refit: Refit | null;
}

export interface Board extends Duel {
  turn: number;
  player: PlayerId | null;
  bracket: Pairing[][];
  entrants: Record<PlayerId, { class: string; name: string; look?: number | null }>;
  seed: string | null;
  tactics: Record<PlayerId, Rule[]>;
  story: StoryLine[];
  forfeit: boolean;
  predictions: Record<PlayerId, PlayerId>;
  used: Record<PlayerId, string[]>;
  fired: Fired;
  records: FinishedDuel[];
}

/** By language. */
export type Text = Record<string, string>;

export interface Build {
  title: Text;
  about: Text;
  loadout: string[];
  tactics: Rule[];
}

export interface Shape {
  path: string;
  fill: string;
  parts?: string[];
  stroke?: string;
  width?: string;
  opacity?: string;
}

export interface Effect {
  title: Text;
  about: Text;
  cost: number;
  icon: string;
  art: Shape[];
  animation: string;
  helps_caster: boolean;
  lasts: boolean;
}

export interface Tally {
  runs: number;
  wins: number[];
}

export interface Practice {
  dudes: Record<"dude" | "against", Dude>;
  seed: string;
  events: Tagged<Dudes["events"]>[];
}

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
  pool: string[];
  /** For each name in `pool`. Another class may have a different effect of the same name. */
  effect_details: Record<string, Effect>;
  slots: number;
  pool_tactics: Rule[];
  builds: Build[];
  art: Shape[];
}

export interface Dudes extends GameProtocol {
  settings: { countdown: number; pace: number; refit: number };
  changes: Partial<Dudes["settings"]>;
  board: Board;
  player: { dude: Choice | null };
  counts: {
    round?: { duel: Place; backers: Record<PlayerId, number>; ready: PlayerId[] };
    /** Each team's votes, by class. */
    choices?: { classes: Record<string, number>[] };
  };
  events: {
    attack: Actions["attack"] & { rule?: number };
    passed: Actions["passed"] & { rule?: number };
    predicted: { player: PlayerId; backs: PlayerId };
    refit_ready: { player: PlayerId; ready: boolean };
    refit_ended: NoFields;
    dude_chosen: Choice & { player: PlayerId };
    duel_started: Duel;
    turn_started: { player: PlayerId; turn: number };
    health: HealthChange;
    action_points: {
      player: PlayerId;
      action_points: number;
      change: number;
      cause: string;
      own: boolean;
    };
    effect_applied: { player: PlayerId; effect: string; own: boolean };
    effect_expired: { player: PlayerId; effect: string; own: boolean };
    duel_ended: {
      winner: PlayerId | null;
      forfeit: boolean;
      fault: boolean;
      seed: string;
      bracket: Pairing[][];
      tactics: Record<PlayerId, Rule[]>;
      record: FinishedDuel;
      fired: Fired;
    };
  };
  moves: {
    dude: DudeSpec;
    predict: { player: PlayerId };
    spar: { dude: DudeSpec; against?: DudeSpec; practice?: boolean };
  };
  reply: Partial<Tally> & {
    builds?: (Tally & { class: string; build: number })[];
    practice?: Practice;
  };
  catalogue: {
    classes: Record<string, DudeClass>;
    effects: Record<string, Effect>;
  };
}
