/** @import { Command, Ok } from "../../../base/net/protocol.js" */
/** @import { Scene } from "../../../room/scene.js" */
import { redraw } from "../../../base/ui/screen.js";

/** The answer to a command, which is asked for when a view next needs it. */
export class Fetched {
  /** @type {Ok | null} */
  #reply = null;
  #fresh = false;
  #asking = false;
  #command;

  /** @param {Command} command */
  constructor(command) {
    this.#command = command;
  }

  /** The last answer, until a new one has come. @param {Scene} scene */
  get({ connection }) {
    if (!this.#fresh && !this.#asking && connection?.status === "online") {
      this.#fresh = this.#asking = true;
      connection.ask(this.#command).then((reply) => {
        this.#reply = reply ?? this.#reply;
        this.#asking = false;
        redraw();
      });
    }
    return this.#reply;
  }

  outdate() {
    this.#fresh = false;
  }
}
