/** A room as one viewer sees it. Live play and replays draw the same scene. */

import { catalogue } from "../base/net/api.js";
import { explain } from "../base/net/refusal.js";
import { t } from "../base/text/language.js";
import { redraw } from "../base/ui/screen.js";
import { USUAL_SEATS } from "./crowd.js";
import { Draft } from "./drafts.js";
import { gameTitle, poster } from "./games.js";
import { reduce } from "./reducer.js";
/** @import { Game, GameView, Mode } from "./contract.js" */
/** @import { RoomConnection } from "../base/net/connection.js" */
/** @import { GameProtocol, Identity, Message, Player, State } from "../base/net/protocol.js" */
import { slots } from "./slots.js";
import { isTeam, playsFor, teamNamed, teamOf } from "./teams.js";

/** The page's idea of the server's time lags a little, which would begin a minute at 61. */
const LAG_MS = 250;

const large = matchMedia("(min-width: 52rem) and (min-height: 30rem)");
large.addEventListener("change", redraw);

/** @template {GameProtocol} [G=GameProtocol] */
export class Scene {
  /** @type {Record<string, number>} How many letters each player has typed. */
  typing = {};
  /** @type {Promise<unknown> | null} The answer to `start`, while it is awaited. */
  starting = null;
  /** @type {Mode} */
  mode = {};
  /** @type {Player[]} Those of a crowd whom the host has searched for. */
  found = [];
  /** How fast its events come. A replay's is 0 while it stands or seeks. */
  speed = 1;

  /**
   * @param {Game} game
   * @param {State<G>} state
   * @param {string | null} you
   * @param {RoomConnection | null} connection A replay has none.
   * @param {string} [code] The room's.
   */
  constructor(game, state, you, connection, code = "") {
    this.code = code;
    this.game = game;
    this.state = state;
    this.you = you;
    this.connection = connection;
    /** @type {GameView} */
    this.view = game.createView(this);
  }

  /** The board, for the views that are drawn only once there is one. */
  get board() {
    return /** @type {G["board"]} */ (this.state.board);
  }

  get me() {
    return this.player(this.you);
  }

  /** The viewer's id, if they play. Whoever sits out or has left sees the game as a spectator does. */
  get competitor() {
    return this.me && !this.me.out ? this.you : null;
  }

  get hosting() {
    return this.you !== null && this.you === this.state.host;
  }

  /** A host who sits out has a screen that the whole room may be looking at. */
  get presenting() {
    return this.hosting && !this.competitor;
  }

  /** Whether this is a large screen that a party watches. */
  get onBigScreen() {
    return large.matches && (!this.you || this.presenting) && !this.mode.discreet;
  }

  get betweenRounds() {
    return this.state.phase === "lobby" || this.state.phase === "finished";
  }

  get playing() {
    return this.state.phase === "playing";
  }

  get alone() {
    return this.you !== null && this.state.players.length === 1 && !this.state.crowd;
  }

  /** The players who use a seat: all but those who sit out. Of a crowd they are only some. */
  get competitors() {
    return this.state.players.filter(({ out }) => !out);
  }

  get full() {
    return this.state.player_count >= this.capacity;
  }

  /** How many can play here. The host's limit may have been set for a game with more seats. */
  get capacity() {
    const { game, settings } = this.state;
    return Math.min(
      settings.seats ?? this.usualSeats,
      catalogue.games[game]?.most_seats ?? Infinity,
    );
  }

  get usualSeats() {
    const { game, settings } = this.state;
    const own = !settings.teams && !settings.playlist && catalogue.games[game]?.seats;
    return own || USUAL_SEATS;
  }

  /** The game's title in this room. */
  get gameTitle() {
    return this.game.title?.(this.state.settings) ?? gameTitle(this.state.game);
  }

  get poster() {
    return poster(this.state.game);
  }

  get draftPrefix() {
    return `${this.code}.${this.you}.`;
  }

  /** @param {string | null} id */
  player(id) {
    const fits = (/** @type {Player} */ player) => player.id === id;
    return (
      this.state.players.find(fits) ?? /** @type {State<G>["players"]} */ (this.found).find(fits)
    );
  }

  /**
   * A team, or a player, who may have left: boards and podiums outlast seats.
   * @param {string} id @returns {Identity}
   */
  identity(id) {
    if (isTeam(id)) {
      const name = teamNamed(this.state, id)?.name ?? t("team");
      return { id, name, bot: null, team: teamOf(id) };
    }
    const who = this.player(id) ?? this.state.former[id];
    return { id, name: who?.name ?? t("player.gone"), bot: who?.bot ?? null, team: who?.team };
  }

  /** Whether this is the viewer, or the team that they play for. @param {string} id */
  isOwn(id) {
    if (!isTeam(id)) return id === this.you;
    return this.competitor !== null && !!this.me && playsFor(this.state, this.me, id);
  }

  /** Whether this is a player who has given up their seat. @param {string} id */
  hasLeft(id) {
    // A crowd's page lists only a few of those who are there.
    if (this.state.crowd) return id in this.state.former;
    return !isTeam(id) && !this.player(id);
  }

  /** @param {string} id */
  nameOf(id) {
    return this.identity(id).name;
  }

  /** This seat's draft of that name. @template T @param {string} name @returns {Draft<T>} */
  draft(name) {
    return new Draft(this.draftPrefix + name);
  }

  /** It stands still during a pause. @param {number} time On the server's clock. */
  secondsTo(time) {
    const { paused_at, started } = this.state;
    const now = Math.max((paused_at ?? this.connection?.now() ?? time) + LAG_MS, started ?? 0);
    return Math.max(0, Math.ceil((time - now) / 1000));
  }

  /**
   * Say what went wrong, in this game's own words where it has any.
   * @param {unknown} error @param {Record<string, unknown>} [blanks]
   */
  explain(error, blanks) {
    return explain(error, blanks, [this.state.game, ...(this.game.uses ?? [])]);
  }

  /** @param {Message} message Any that keeps the game the same. */
  apply(message) {
    if (message.type === "typing") this.typing[message.player] = message.length;
    if (message.type === "round_started") this.typing = {};
    this.state = /** @type {State<G>} */ (
      reduce(this.state, message, this.game.reducer, slots.reduceModes, this.you)
    );
    this.view.track?.(message);
  }

  start() {
    if (this.game.settle) this.game.settle(this, () => this.#start());
    else this.#start();
  }

  #start() {
    if (!this.connection || this.starting) return;
    this.starting = this.connection.ask({ type: "start" }).finally(() => {
      this.starting = null;
    });
  }
}

/**
 * A scene's connection, typed to take its game's moves and settings too. If `Scene` itself said so,
 * the room's views could not be given one game's scene.
 * @template {GameProtocol} G
 * @param {Scene<G>} scene
 */
export const gameConnection = (scene) => /** @type {RoomConnection<G> | null} */ (scene.connection);
