import { batched, recordedDuels } from "./setup.js";
import { Table } from "./table.js";

const PAUSE_BEFORE_DUEL = 1.5;

/** Sends the events of duels that Playhall fought, a turn at a time. It runs no rules. */
export class Duel extends Table {
  #duels = recordedDuels();
  #round = 0;
  #pace;
  #timer;

  constructor(code, wire, { pace }) {
    super(code, wire);
    this.#pace = pace;
  }

  start(viewer) {
    if (!this.isHost(viewer)) return { code: "not_allowed" };
    this.#play(this.#duels[this.#round++ % this.#duels.length], PAUSE_BEFORE_DUEL * this.#pace);
  }

  leave(viewer) {
    if (!this.players.has(viewer)) return;
    clearTimeout(this.#timer);
    super.leave(viewer);
    this.tell("round_ended", {});
  }

  #play([turn, ...rest], pause) {
    if (rest.length > 0) this.#timer = setTimeout(() => this.#play(rest, this.#pace), pause);
    // The first event tells when the turn was played, as Playhall's replay does.
    const stamped = turn.with(0, { ...turn[0], at: Date.now() });
    if (batched) {
      this.wire.all("turn", { events: stamped.map((event) => ({ seq: ++this.seq, ...event })) });
    } else {
      for (const { type, ...fields } of stamped) this.tell(type, fields);
    }
  }
}
