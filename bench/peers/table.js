/**
 * What a room of any game does: seat players and number events.
 *
 * `wire` is the peer's own way to send: `all(type, message)`, `only(viewer, type, message)` and
 * `except(viewer, type, message)`. A viewer is the peer's socket or client.
 */
export class Table {
  players = new Map();
  spectators = new Set();
  seq = 0;
  #arrivals = 0;

  constructor(code, wire) {
    this.code = code;
    this.wire = wire;
  }

  admit(viewer, { type, name }) {
    let you = null;
    if (type === "watch") this.spectators.add(viewer);
    else {
      you = `p${++this.#arrivals}`;
      this.players.set(viewer, { id: you, name, score: 0, rows: [] });
      this.wire.except(viewer, "player_joined", { seq: ++this.seq, player: you, name, bot: null });
    }
    const players = [...this.players.values()].map(({ id, name, score }) => ({ id, name, score }));
    this.wire.only(viewer, "welcome", { room: this.code, you, seq: this.seq, state: { players } });
  }

  leave(viewer) {
    this.spectators.delete(viewer);
    const player = this.players.get(viewer);
    if (!player) return;
    this.players.delete(viewer);
    this.tell("player_left", { player: player.id, kicked: false });
  }

  tell(type, fields) {
    this.wire.all(type, { seq: ++this.seq, ...fields });
  }

  isHost(viewer) {
    return this.players.keys().next().value === viewer;
  }
}
