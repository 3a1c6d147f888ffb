/** A room as one viewer sees it. Live play and replays draw the same scene. */

/** @import { Game } from "../games.js" */
/** @import { RoomConnection } from "../net/connection.js" */
/** @import { Message, State } from "../net/protocol.js" */
import { t } from "../text/language.js";
import { reduce } from "./state.js";

/** @template [Board=any] */
export class Scene {
  /** @type {Record<string, number>} How many letters each player has typed. */
  typing = {};
  /** @type {Promise<unknown> | null} The answer to `start`, while it is awaited. */
  starting = null;
  /** @type {Map<string, string>} Boards outlast their players' seats. */
  #formerNames = new Map();

  /**
   * @param {Game} game
   * @param {State<Board>} state
   * @param {string | null} you
   * @param {RoomConnection | null} connection A replay has none.
   */
  constructor(game, state, you, connection) {
    this.game = game;
    this.state = state;
    this.you = you;
    this.connection = connection;
    this.view = game.createView(this);
  }

  get me() {
    return this.player(this.you);
  }

  get hosting() {
    return this.you !== null && this.you === this.state.host;
  }

  get playing() {
    return this.state.phase === "playing";
  }

  get alone() {
    return this.you !== null && this.state.players.length === 1;
  }

  /** @param {string | null} id */
  player(id) {
    return this.state.players.find((player) => player.id === id);
  }

  /** @param {string} id */
  nameOf(id) {
    return this.player(id)?.name ?? this.#formerNames.get(id) ?? t("player.gone");
  }

  /** @param {number} time On the server's clock. */
  secondsTo(time) {
    return Math.max(0, Math.ceil((time - (this.connection?.now() ?? time)) / 1000));
  }

  /** @param {Message} event */
  apply(event) {
    const { type, player } = event;
    if (type === "player_left") this.#formerNames.set(player, this.nameOf(player));
    if (type === "typing") this.typing[player] = event.length;
    if (type === "round_started") this.typing = {};
    reduce(this.state, event);
    this.game.reduce(this.state, event);
  }

  start() {
    if (!this.connection || this.starting) return;
    this.starting = this.connection.ask({ type: "start" }).finally(() => {
      this.starting = null;
    });
  }
}
