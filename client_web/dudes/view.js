/** @import { GameView } from "../contract.js" */
/** @import { Message } from "../net/protocol.js" */
/** @import { Scene } from "../room/scene.js" */
/** @import { LogEntry } from "./log.js" */
/** @import { Dudes } from "./protocol.js" */
import { t } from "../text/language.js";
import { h } from "../ui/dom.js";
import { announce } from "../ui/screen.js";
import { sound } from "../ui/sound.js";
import { arenaView } from "./arena.js";
import { bracketView } from "./bracket.js";
import { figure } from "./catalogue.js";
import { logAfter, logText, logView } from "./log.js";
import { tacticsView } from "./tactics.js";
import { Workshop } from "./workshop.js";

/** @implements {GameView<Dudes>} */
export class DudesView {
  #scene;
  #workshop;
  /** @type {LogEntry[]} */
  #log;

  /** @param {Scene<Dudes>} scene */
  constructor(scene) {
    this.#scene = scene;
    this.#workshop = new Workshop(scene);
    this.#log = scene.state.board?.log ?? [];
  }

  board() {
    const scene = this.#scene;
    const { board } = scene;
    const tournament = scene.playing && board.bracket.length > 1;
    return h(
      "div.dudes",
      { class: { tournament } },
      arenaView(scene, this.#log),
      logView(board, this.#log),
      tournament && bracketView(scene),
      scene.playing && h("p.commitment", `${t("dudes.commitment")} ${board.commitment}`),
    );
  }

  /** @param {Message<Dudes>} message */
  track(message) {
    const { board } = this.#scene.state;
    this.#log = board ? logAfter(this.#log, message, board) : [];
  }

  /** @param {Message<Dudes>} message */
  notify(message) {
    const { type } = message;
    const { board } = this.#scene;
    this.#workshop.recall(message);
    if (type === "attack") sound(message.hit ? "good" : "tap");
    // Turns come faster than speech, so only wounds and winners are read out. The log has the rest.
    if (type === "health") {
      if (message.change < 0) sound("hit");
      announce(`${logText(board, message)} ${t("dudes.left", { count: message.health })}`);
    } else if (type === "round_started" || type === "duel_started") {
      const [one, other] = Object.values(board.dudes).map(({ name }) => name);
      announce(t("dudes.versus", { one, other }));
    } else if (type === "duel_ended" && message.winner && board.bracket.length > 1) {
      announce(t("dudes.wins", board.entrants[message.winner]));
    }
  }

  preparation() {
    return this.#workshop.view();
  }

  verdict() {
    return this.#scene.state.result?.winners.length ? null : t("dudes.draw");
  }

  recap() {
    const { bracket, entrants, tactics, commitment, seed } = this.#scene.board;
    const revealed = Object.entries(tactics).map(([player, rules]) => [
      h("h3.entrant", figure(entrants[player].class), h("bdi", entrants[player].name)),
      tacticsView(rules),
    ]);
    return h(
      "section.card.recap",
      bracket.length > 1 && [h("h2", t("dudes.bracket")), bracketView(this.#scene)],
      h("details", h("summary", t("dudes.revealed")), revealed),
      h(
        "details",
        h("summary", t("dudes.proof")),
        h("p.quiet", t("dudes.proof.hint")),
        h("p", t("dudes.commitment"), " ", h("code", commitment)),
        h("p", t("dudes.seed"), " ", h("code", seed)),
      ),
    );
  }
}
