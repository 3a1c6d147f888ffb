/** What a game's folder must offer. */

import type { Changes, GameProtocol, Message, State } from "./net/protocol.js";
import type { Scene } from "./room/scene.js";
import type { Child } from "./ui/dom.js";

/** The default export of `reducer.js`, which must run without a page. */
export interface Reducer<G extends GameProtocol = GameProtocol> {
  /** Change the state as a message says, once the room's own reducer has. */
  reduce(state: State<G>, message: Message<G>, you?: string | null): void;
  /** What the game adds to a player who has just joined it. A move of the same name sets each field. */
  playerFields?(): G["player"];
}

/** The default export of `game.js`. */
export interface Game<G extends GameProtocol = GameProtocol> {
  /** Other folders whose texts and style it needs. */
  uses?: string[];
  /** Fetch what it needs from the server, before it is first shown. */
  load?(): Promise<unknown>;
  createView(scene: Scene<G>): GameView<G>;
  fewestPlayers?(settings: G["settings"]): number;
  /** Another title and poster, where the settings make the usual ones unfit. */
  billing?(settings: G["settings"]): { title: string; poster: string } | null;
  /** The settings in plain words. */
  summary(settings: G["settings"]): (string | false)[];
  /** The host's usual controls. */
  fields(settings: G["settings"], change: Change<G>, scene: Scene<G>): Child;
  /** The rarer ones, which are one tap further. */
  moreFields?(settings: G["settings"], change: Change<G>, scene: Scene<G>): Child;
  /** Outside a room there are no settings. */
  help(settings: Partial<G["settings"]>): Child;
  /** Milliseconds for which a message has the screen to itself. */
  pauseAfter?(message: Message<G>, settings: Partial<G["settings"]>): number;
}

export type LoadedGame = Game & { reducer: Reducer };

/** A game as it is shown in one room or replay. */
export interface GameView<G extends GameProtocol = GameProtocol> {
  /** The board, in play or finished. */
  board(): Child;
  /** Keep what the page shows beyond the state. It is also called while a replay seeks. */
  track?(message: Message<G>): void;
  /** Sounds and announcements, once the state has changed. */
  notify?(message: Message<G>): void;
  /** What a player chooses between rounds. */
  preparation?(): Child;
  /** A change of settings to offer the host, beside the button that starts. */
  suggestion?(): Child;
  /** A way to look back at the play, beside the result. */
  review?(): Child;
  /** What a finished round reveals. */
  recap?(): Child;
  /** A headline that says more than who won. */
  verdict?(): string | null;
  /** The result as text to share. */
  shareText?(): string | null;
  close?(): void;
}

/** The default export of `show/show.js`, if there is one: a game's part in a game night. */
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
