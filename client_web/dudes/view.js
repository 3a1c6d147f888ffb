/** @import { GameView } from "../games.js" */
/** @import { Message } from "../net/protocol.js" */
/** @import { Scene } from "../room/scene.js" */
/** @import { Board } from "./board.js" */
import { t } from "../text/language.js";
import { h } from "../ui/dom.js";
import { announce } from "../ui/screen.js";
import { sound } from "../ui/sound.js";
import { arenaView, logText, logView } from "./arena.js";
import { bracketView } from "./bracket.js";
import { figure } from "./catalogue.js";
import { tacticsView } from "./tactics.js";
import { Workshop } from "./workshop.js";

/** @implements {GameView} */
export class DudesView {
  #scene;
  #workshop;

  /** @param {Scene<Board>} scene */
  constructor(scene) {
    this.#scene = scene;
    this.#workshop = new Workshop(scene);
  }

  board() {
    const scene = this.#scene;
    const { board } = scene.state;
    const tournament = scene.playing && board.bracket.length > 1;
    return h(
      "div.dudes",
      { class: { tournament } },
      arenaView(scene),
      logView(board),
      tournament && bracketView(scene),
      scene.playing && h("p.commitment", `${t("dudes.commitment")} ${board.commitment}`),
    );
  }

  /** @param {Message} message */
  notify(message) {
    const { type, hit, change, health, winner } = message;
    const { board } = this.#scene.state;
    this.#workshop.recall();
    if (type === "attack") sound(hit ? "good" : "tap");
    // Turns come faster than speech, so only wounds and winners are read out. The log has the rest.
    if (type === "health") {
      if (change < 0) sound("hit");
      announce(`${logText(board, message)} ${t("dudes.left", { count: health })}`);
    } else if (type === "round_started" || type === "duel_started") {
      const [one, other] = Object.values(board.dudes).map(({ name }) => name);
      announce(t("dudes.versus", { one, other }));
    } else if (type === "duel_ended" && winner && board.bracket.length > 1) {
      announce(t("dudes.wins", board.entrants[winner]));
    }
  }

  preparation() {
    return this.#workshop.view();
  }

  verdict() {
    return this.#scene.state.result?.winners.length ? null : t("dudes.draw");
  }

  recap() {
    const { bracket, entrants, tactics, commitment, seed } = this.#scene.state.board;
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
