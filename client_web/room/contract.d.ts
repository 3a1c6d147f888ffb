/** What the layers above give a room's page: a game, a mode, and the slots that `app/` fills. */

import type { Lazy } from "../base/net/lazy.js";
import type { Changes, GameProtocol, Message, Settings, State } from "../base/net/protocol.js";
import type { Child } from "../base/ui/dom.js";
import type { RoomOpener } from "./page.js";
import type { Scene } from "./scene.js";
import type { RoomSession } from "./session.js";

/** The default export of `reducer.js`, which must run without a page. */
export interface Reducer<G extends GameProtocol = GameProtocol> {
  /** Change the state as a message says, once the room's own reducer has. */
  reduce(state: State<G>, message: Message<G>, you?: string | null): void;
  /** What the game adds to a player who has just joined it. A move of the same name sets each field. */
  playerFields?(): G["player"];
}

/** The default export of `game.js`. */
export interface Game<G extends GameProtocol = GameProtocol> {
  reducer: Reducer<G>;
  show?: Show<G>;
  /** Other folders whose sentences for errors it uses. */
  uses?: string[];
  /** Whether a round has many words, and so no one answer to show. */
  manyWords?: boolean;
  /** The events after which a player's typing goes to the game, and no longer to the chat. */
  takesKeysAfter?: string[];
  /** Fetch what it needs from the server, before it is first shown. */
  load?(): Promise<unknown>;
  /** Fetch what only its board needs. A first lobby is shown without it, and a countdown is not. */
  loadBoard?(): Promise<unknown>;
  createView(scene: Scene<G>): GameView<G>;
  fewestPlayers?(settings: G["settings"]): number;
  /** Another title, where the settings make the usual one unfit. */
  title?(settings: G["settings"]): string | null;
  /** The settings in plain words. */
  summary(settings: G["settings"]): (string | false)[];
  /** The host's usual controls. */
  fields(settings: G["settings"], change: Change<G>, scene: Scene<G>): Child;
  /** The rarer ones, which are one tap further. */
  moreFields?(settings: G["settings"], change: Change<G>, scene: Scene<G>): Child;
  /** Ask the host about what they have entered in those fields and not confirmed, and then go on. */
  settle?(scene: Scene<G>, goOn?: () => void): void;
  /** Send the player's usual choice while the room is still at another game. */
  chooseAhead?(scene: Scene): Promise<unknown>;
  /** Outside a room there are no settings. */
  help(settings: Partial<G["settings"]>): Child;
  /** Milliseconds for which a message has the screen to itself. */
  pauseAfter?(message: Message<G>, settings: Partial<G["settings"]>): number;
}

/** A game as it is shown in one room or replay. */
export interface GameView<G extends GameProtocol = GameProtocol> {
  /** The board, in play or finished. */
  board(): Child;
  /** Keep what the page shows beyond the state. It is also called while a replay seeks. */
  track?(message: Message<G>): void;
  /** Sounds and announcements, once the state has changed. */
  notify?(message: Message<G>): void;
  /** Whether the board wants a whole television just now, without the standings. */
  fillsScreen?(): boolean;
  /** Whether the round in play can do without being drawn at each tick of the clock. */
  showsNoTime?(): boolean;
  /** What a player chooses between rounds. */
  preparation?(): Child;
  /** A change of settings to offer the host, beside the button that starts. */
  suggestion?(): Child;
  /** A way to look back at the play, beside the result. */
  review?(): Child;
  /** What a finished round reveals. */
  recap?(): Child;
  /** The words of a finished round that had many. */
  answers?(): { answer: string; meaning?: string }[];
  /** A headline that says more than who won. */
  verdict?(): string | null;
  /** Whether the viewer did what the round asked, even if another did it first. */
  succeeded?(): boolean;
  /** The result as text to share. */
  shareText?(): string | null;
  close?(): void;
}

/** A game's part in a game night and on a television. */
export interface Show<G extends GameProtocol = GameProtocol> {
  /** The rules in three panels. */
  rules?(settings: G["settings"]): [picture: Child, caption: string][];
  /** A line for the television. It must use only what a spectator is sent. */
  comment?(scene: Scene<G>, message: Message<G>): Remark | null;
  /** How the round was won. */
  highlight?(scene: Scene<G>): Child;
  /** An emoji for each of its awards, whose texts are `award.NAME` and `award.NAME.detail`. */
  awards?: Record<string, string>;
}

/** A remark cuts short one of less weight. A game's weigh from 1 to 3. */
export type Remark = [text: string, weight: number];

export type Change<G extends GameProtocol = GameProtocol> = (changes: Changes<G>) => unknown;

/** A seat as the browser keeps it. A mode adds its own fields. */
export interface Seat {
  room: string;
  token: string;
  name: string;
  game: string;
  /** When it was last used. */
  at: number;
  /** A few of the other players' names, to know the room by. */
  others?: string[];
  /** Whether it was the host's when it was last used. Earlier releases did not say. */
  hosting?: boolean;
  /** When the server was found not to have its room. */
  missed?: number;
}

/** What a mode changes in a room's page. All of it is optional, and a plain room has none. */
export interface Mode {
  /** Only the leaders are named, and nobody's failure is shown to the others. */
  discreet?: boolean;
  /** The host leads the others from round to round, and does the inviting. */
  led?: boolean;
  /** Each plays a round in their own time, so it is no race. */
  selfPaced?: boolean;
  /** It chooses each round's game, and passes over those that need more players. */
  picksGames?: boolean;
  keepsGame?: boolean;
  /** Those who are offline are expected back, so their seats are not offered for clearing away. */
  keepsSeats?: boolean;
  /** How often the page's clocks are drawn. */
  tickMs?: number;
  /** The texts for a whisper that the viewer cannot read, and under one that they can. */
  whisperTexts?: [hidden: string, label: string];
  /** Further messages after which `seat` is asked again. */
  seatChanges?: string[];

  /** Whether the first round will start by itself once there are players. */
  isGathering?(scene: Scene): boolean;
  /** Whether the round is over for the viewer, although it goes on. */
  isOver?(scene: Scene): boolean;
  /** Whether a viewer who fails is shown no answer, and none of the others' moves. */
  withholds?(scene: Scene): boolean;
  /** What is said before giving up, besides the game's own warning. */
  giveUpNote?(scene: Scene): Child;
  /** What the viewer would lose by leaving, if that is so much that the arrow only goes home. */
  costOfLeaving?(scene: Scene): string | null;
  /** What the viewer would lose by starting a new round in the middle of this one. */
  costOfStarting?(scene: Scene): string | null;
  /** Whether the scores are being kept back. */
  inSuspense?(session: RoomSession): boolean;

  /** The whole page, in place of the usual one. */
  page?(session: RoomSession, scene: Scene, takeSeat: () => void): Child;
  /** In place of the game's, in the bar. */
  title?(scene: Scene): string | null;
  /** What has a player's whole screen just now, if anything. */
  interlude?(session: RoomSession, scene: Scene): Child;
  /** In place of the plain countdown. */
  opening?(scene: Scene): Child;
  /** In the lobby, in place of the game's summary. */
  summary?(scene: Scene): Child;
  /** What follows a round, above the button that starts it. */
  coming?(scene: Scene): Child;
  /** Under a round's result. */
  afterRound?(scene: Scene): Child;
  /** In place of what the room is waiting for. */
  waiting?(scene: Scene, tooFew: boolean): Child;
  /** Under that. */
  startHint?(scene: Scene): Child;
  /** Above the chat's field. */
  chatNote?(scene: Scene): Child;
  /** In the host's settings, in place of the choice of a game and a match. */
  programmeEditor?(scene: Scene, settings: Settings, change: Change): Child;
  /** What to send for the host's change of the settings. */
  amend?(state: State, changes: Changes): Changes;

  /** The room's page has come on the screen. */
  shown?(session: RoomSession, opener: RoomOpener): void;
  /** After every message. */
  notify?(scene: Scene, message: Message, seat: Partial<Seat>): void;
  /** In place of the room's own sounds and announcements. */
  announce?(scene: Scene, message: Message): void;
  /** What the browser keeps with the seat. */
  seat?(scene: Scene): Partial<Seat>;
}

/** The sheets and controls for running a room or a seat. */
export interface Tools {
  openControls(session: RoomSession): void;
  openPlayer(session: RoomSession, id: string): void;
  openSearch(session: RoomSession): void;
  openSettings(session: RoomSession): void;
  openTeams(session: RoomSession): void;
  deviceButton(session: RoomSession, player: string): Child;
  pauseButton(scene: Scene): Child;
  reportButton(session: RoomSession, scene: Scene): Child;
  presenterView(session: RoomSession, scene: Scene): Child;
  presenterControls(session: RoomSession, scene: Scene): Child;
}

/** What every room takes from the layers above. */
export interface Slots {
  loadGame(name: string, how?: { withBoard?: boolean }): Promise<Game>;
  /** The mode that the room has after a message, or null if that message cannot change it. */
  loadMode(state: State | undefined, message: Message, seat: Partial<Seat>): Promise<Mode> | null;
  /** Change the modes' parts of the state. */
  reduceModes(state: State, message: Message): void;
  /** Which of a browser's seats it goes on keeping. They come with the latest first. */
  keptSeats(seats: Seat[]): Seat[];
  /** The ways into other modes, among the host's usual settings and the rarer ones. */
  modeOffers(scene: Scene): Child;
  modeFields(settings: Settings, change: Change): Child;
  tools: Lazy<Tools>;
  /** The room, where `scene.onBigScreen`. */
  bigScreen(session: RoomSession, scene: Scene): Child;
  awards(scene: Scene): Child;
}
