/**
 * The shapes of docs/protocol.md that every game shares. A game's own are in its folder.
 * A mode, and the word games, add theirs to these interfaces from their own `protocol.d.ts`.
 */

/** A union of messages, from their fields by `type`. */
export type Tagged<Fields> = {
  [Type in keyof Fields]: { type: Type } & Fields[Type];
}[keyof Fields];

export type NoFields = Record<never, never>;

/**
 * What a game adds to the protocol. Each game extends this, and the types below take it as `G`.
 * Code that serves every game leaves `G` out, and so cannot name one game's fields.
 */
export interface GameProtocol {
  /** As the server shows them. */
  settings: { countdown: number };
  /** What `configure` takes. */
  changes: { countdown?: number };
  board: unknown;
  /** Further fields of each player. */
  player: NoFields;
  events: NoFields;
  moves: NoFields;
  /** Further fields of an `ok`. */
  reply: NoFields;
  /** Further fields of its entry in `/api/games`. */
  catalogue: NoFields;
  /** Its parts of the state's `crowd`. */
  counts?: { round?: unknown; choices?: unknown };
}

// The state

export type PlayerId = string;
export type Phase = "lobby" | "countdown" | "playing" | "finished";
/** The occasion that a room serves. */
export type Mode = "plain" | "party" | "quick" | "night" | "lesson" | "club";
export type BotLevel = "easy" | "normal" | "hard";
export type Emoji = "👏" | "😂" | "😮" | "😭" | "🔥" | "❤️";

export interface RoomSettings {
  public: boolean;
  rounds: number | null;
  seats: number | null;
  locked: boolean;
  hide_code: boolean;
  host_role: "passes" | "returns" | "stays";
  chat: boolean;
  party: boolean;
  lesson: boolean;
  auto_start: number | null;
  scoring: "points" | "places";
  playlist: PlaylistEntry[] | null;
  daily: string | null;
  title: string | null;
  teams: string[] | null;
  names: "any" | "clean" | "friendly";
}

export interface PlaylistEntry {
  game: string;
  settings?: Record<string, unknown>;
}

export type Settings<G extends GameProtocol = GameProtocol> = RoomSettings & {
  /** The fewest and the most who can play each round of the playlist: 0 if its game is missing. */
  playlist_players?: number[][];
  /** How long each round of the playlist takes, with the wait after it. */
  playlist_minutes?: number[];
} & G["settings"];
export type Changes<G extends GameProtocol = GameProtocol> = Partial<RoomSettings> & {
  /** Have the server plan a game night of this length. */
  minutes?: number;
  /** Of the room's words. It is taken whatever the game is. */
  language?: string;
} & G["changes"];

export interface Identity {
  id: PlayerId;
  name: string;
  bot: BotLevel | null;
  /** Its place in the state's `teams`, if the room has any. */
  team?: number;
}

export interface Team {
  name: string;
  size: number;
  score: number;
}

/** What a team earned in a round, and how many played for it. */
export interface TeamResult {
  name: string;
  played: number;
  points: number;
}

export type Crowd<G extends GameProtocol = GameProtocol> = {
  /** Of the people who play. */
  online: number;
  ready: number;
  /** Of all who have a seat. */
  offline: number;
  /** In the lobby: the names of the latest to arrive. */
  latest?: string[];
} & NonNullable<G["counts"]>;

/** In a crowd, an event that changes much has these parts of the state as they are after it. */
export interface Restated<G extends GameProtocol = GameProtocol> {
  state?: Partial<State<G>>;
}

export interface Player extends Identity {
  online: boolean;
  /** A lesson tells a pupil only their own and the leaders'. */
  score: number | null;
  muted: boolean;
  out: boolean;
  ready: boolean;
}

export interface ChatMessage {
  player: PlayerId;
  name: string;
  text?: string;
  whisper: boolean;
  /** Of a whisper whose round has ended, so that everyone can read it. */
  opened?: boolean;
}

export type Ending = "finished" | "time" | "host" | "abandoned" | null;

export interface Result {
  winners: PlayerId[];
  points: Record<PlayerId, number>;
  /** In a lesson, only the host has it. */
  replay?: string;
  ending: Ending;
  answer?: string;
  meaning?: string;
  /** The dictionary that the meaning is from, unless it is the host's. */
  credit?: string;
  places?: Record<PlayerId, number>;
  teams?: TeamResult[];
  /** In a crowd, whose `winners` are only some. */
  winner_count?: number;
}

export interface Clocks {
  ends: number | null;
  started: number | null;
  deadline: number | null;
  starts: number | null;
  paused_at: number | null;
}

export interface Standing {
  player: PlayerId;
  score: number;
  /** In a lesson or a crowd, where a viewer gets only some of the standings. */
  place?: number;
  /** In a crowd: how many have this score. */
  tied?: number;
  /** Among the ended match's teams. */
  team?: number;
}

export interface Award {
  player: PlayerId;
  award: string;
  value: number;
  /** Whether nobody did better. Otherwise it is only this player's own best. */
  record: boolean;
}

export interface Match {
  played: number;
  winners: PlayerId[] | null;
  standings?: Standing[];
  skipped?: number[];
  awards?: Award[];
  teams?: Team[];
  /** When it ended. */
  at?: number;
}

export interface State<G extends GameProtocol = GameProtocol> extends Clocks {
  game: string;
  /** Whether the server has that game. If not, its settings, board and result are left out. */
  installed: boolean;
  mode: Mode;
  settings: Settings<G>;
  phase: Phase;
  round: number;
  host: PlayerId | null;
  /** Whom the host is standing in for. */
  absent_host: PlayerId | null;
  paused: boolean;
  players: (Player & G["player"])[];
  /** How many play: all but those who sit out. A crowd's `players` are only some of them. */
  player_count: number;
  teams: Team[] | null;
  crowd: Crowd<G> | null;
  /** In a crowd, the viewer's own place once they have scored, and how it changed in the last round. */
  standing: { place: number; of: number; climb: number } | null;
  spectators: number;
  board: G["board"] | null;
  result: (Result & { scores: Record<PlayerId, number> }) | null;
  match: Match;
  /** Who has left since the last round began. */
  former: Record<PlayerId, Omit<Identity, "id">>;
  barred: boolean;
  quick: boolean;
  bot_offered: boolean;
  chat: ChatMessage[];
}

// What the server sends

export interface Welcome<G extends GameProtocol = GameProtocol> {
  type: "welcome";
  protocol: number;
  room: string;
  you: PlayerId | null;
  token: string | null;
  seq: number;
  now: number;
  build: string;
  state: State<G>;
}

export interface RoomEvents<G extends GameProtocol = GameProtocol> {
  player_joined: Omit<Identity, "id"> & { player: PlayerId; nameless?: true };
  player_moved: { player: PlayerId; team: number };
  teams_changed: Restated<G> & { teams: Team[] | null; players: Record<PlayerId, number> };
  player_left: Restated<G> & {
    player: PlayerId;
    kicked: boolean;
    barred?: true;
    traceless?: true;
    nameless?: true;
  };
  readmitted: NoFields;
  host_changed: Restated<G> & { player: PlayerId | null; absent_host?: PlayerId };
  sat_out: { player: PlayerId; out: boolean; nameless?: true };
  readied: { player: PlayerId; ready: boolean };
  renamed: { player: PlayerId; name: string };
  token_added: { player: PlayerId; by: PlayerId };
  tokens_cancelled: { player: PlayerId };
  seat_recovered: { player: PlayerId };
  pause_changed: { paused: boolean };
  configured: Restated<G> &
    Pick<State<G>, "game" | "installed" | "mode" | "settings"> & {
      players?: Record<PlayerId, G["player"]>;
    };
  rounds_skipped: { skipped: number[] };
  starting: { starts: number | null };
  bot_offered: NoFields;
  match_started: Restated<G>;
  countdown: { ends: number };
  countdown_cancelled: Restated<G> &
    Pick<State<G>, "phase" | "board" | "result" | "match"> & {
      scores: Record<PlayerId, number>;
      teams?: Team[];
    };
  round_started: Restated<G> & {
    round: number;
    started: number;
    deadline: number | null;
    board: G["board"];
  };
  round_ended: Restated<G> & Result & { round: number; board: G["board"]; whispers?: string[] };
  match_ended: Restated<G> & {
    winners: PlayerId[];
    standings: Standing[];
    awards?: Award[];
    teams?: Team[];
    at: number;
  };
  board_changed: { board: G["board"] };
  chat: ChatMessage;
  muted: { player: PlayerId; muted: boolean };
}

export interface News<G extends GameProtocol = GameProtocol> {
  refresh: { state: State<G> };
  /** The parts that have changed. Its `players` may lack the viewer. */
  crowd: { state: Partial<State<G>> };
  presence: { player: PlayerId; online: boolean };
  spectators: { count: number };
  typing: { player: PlayerId; length: number };
  reaction: { player: PlayerId | null; emoji: Emoji; count: number };
  clock: Clocks;
  /** How the spectators have voted, by option. */
  poll: { round: number; poll: string; votes: Record<string, number> };
}

/** An event, less the `seq` that it has in a room or the `at` that it has in a replay. */
export type AnyEvent<G extends GameProtocol = GameProtocol> =
  Tagged<RoomEvents<G>> | Tagged<G["events"]>;

/** All that can change a state. */
export type Message<G extends GameProtocol = GameProtocol> =
  Welcome<G> | AnyEvent<G> | Tagged<News<G>>;

/** The same as it arrives on the socket. */
export type LiveMessage<G extends GameProtocol = GameProtocol> =
  Welcome<G> | (AnyEvent<G> & { seq: number }) | Tagged<News<G>>;

export interface OkFields {
  type: "ok";
  id: number;
  now?: number;
  token?: string;
  qr?: string[];
  day?: string;
  calendar?: string;
  answer?: string;
  meaning?: string;
  /** The answer to `search`: some who fit, and how many do. */
  players?: Player[];
  count?: number;
}

export type Ok<G extends GameProtocol = GameProtocol> = OkFields &
  Partial<Found> &
  Partial<HostReport> &
  G["reply"];

/** The answer to `report`. */
export interface HostReport {
  /** The oldest first. */
  rounds: ReportedRound[];
  csv: string;
  /** In place of those two, if it was asked for: an .xlsx file in Base64. */
  workbook?: string;
  /** What to send as `before`, if there are rounds before these. */
  earlier?: number;
}

export interface ReportedRound {
  game: string;
  round: number;
  day: string;
  at: number;
  ending: Ending;
  /** Left out once the server no longer keeps it. */
  replay?: string;
  answer?: string;
  meaning?: string;
  credit?: string;
  teams?: TeamResult[];
  /** In place of `answer`, in a round of many words. */
  words?: { answer: string; meaning?: string; credit?: string }[];
  players: Record<PlayerId, Effort>;
}

/** What one player did in a round. */
export interface Effort {
  name: string;
  played: boolean;
  points: number;
  solved?: boolean;
  guesses?: number;
  /** Of those guesses, where each is right or wrong. */
  right?: number;
  /** Whether they gave the whole word. */
  named?: boolean;
  team?: number;
  /** Whether they no longer have a seat. */
  left?: boolean;
  /** In a round of many words: how often they solved and missed each that they came to. */
  words?: Record<string, { right: number; wrong: number; guesses: number }>;
}

/** The answer to `find`. */
export interface Found {
  game: string;
  locked: boolean;
  full: boolean;
  /** Of the members of a club or a class that is not locked. */
  names?: string[];
  teams?: string[];
  friendly_names?: true;
}

export interface ErrorBody {
  code: string;
  message: string;
  details?: Record<string, string | number>;
}

export type Reply<G extends GameProtocol = GameProtocol> =
  Ok<G> | (ErrorBody & { type: "error"; id?: number });

// What a client sends

export interface EnterCommands<G extends GameProtocol = GameProtocol> {
  create: { game: string; name: string; settings?: Changes<G>; device?: string; password?: string };
  quick: { game: string; name: string; device?: string; password?: string };
  join: { room: string; name: string; device?: string; team?: number };
  watch: { room: string };
  resume: { room: string; token: string };
}

export interface RoomCommands<G extends GameProtocol = GameProtocol> {
  ping: NoFields;
  find: { room: string };
  sync: NoFields;
  start: NoFields;
  configure: { settings?: Changes<G>; game?: string };
  leave: NoFields;
  kick: { player: PlayerId };
  readmit: NoFields;
  sit_out: { out?: boolean };
  ready: { ready?: boolean };
  end_round: NoFields;
  end_match: NoFields;
  pause: { paused?: boolean };
  pass_host: { player: PlayerId };
  rename: { player: PlayerId; name: string };
  move_player: { player: PlayerId; team: number };
  shuffle_teams: NoFields;
  search: { text?: string; team?: number };
  clear_offline: NoFields;
  show_answer: NoFields;
  report: {
    zone?: string;
    before?: number;
    workbook?: Record<string, string>;
    part?: "rounds" | "progress";
  };
  calendar: { player?: PlayerId };
  seat_token: { player?: PlayerId; link?: string };
  cancel_tokens: NoFields;
  add_bot: { level?: BotLevel };
  chat: { text: string };
  react: { emoji: Emoji };
  mute: { player: PlayerId; muted?: boolean };
  typing: { length: number };
}

/** A command that takes a connection into a room. */
export type EnterCommand<G extends GameProtocol = GameProtocol> = Tagged<EnterCommands<G>>;
export type Move<G extends GameProtocol> = Tagged<G["moves"]> & { round?: number };
export type Command<G extends GameProtocol = GameProtocol> = Tagged<RoomCommands<G>> | Move<G>;

// HTTP

export type CatalogueEntry<G extends GameProtocol = GameProtocol> = {
  seats: number;
  most_seats: number;
} & G["catalogue"];

export interface Catalogue {
  /** In `/api/hall`, `version` changes with the game's own entry. */
  games: Record<string, CatalogueEntry & { version?: string }>;
  /** Those that have words: the lengths to offer, the letters beyond A to Z, and Hangman's `own`. */
  languages: Record<string, { lengths: number[]; letters: string; own: string }>;
  lan: string | null;
  /** Whether making a room takes a password. */
  password: boolean;
  /** Whether there are public rooms and quick play. */
  public: boolean;
}

/** A public room. */
export interface Listing {
  room: string;
  game: string;
  phase: Phase;
  players: number;
  spectators: number;
  seats: number;
  locked: boolean;
  waiting: boolean;
  quick: boolean;
}

export interface Recording<G extends GameProtocol = GameProtocol> {
  game: string;
  settings: G["settings"];
  players: Identity[];
  teams?: string[];
  events: (AnyEvent<G> & { at: number })[];
}
