/** @import { GameView } from "../contract.js" */
/** @import { Message } from "../net/protocol.js" */
/** @import { Scene } from "../room/scene.js" */
/** @import { Board, Dudes } from "./protocol.js" */
import { t } from "../text/language.js";
import { h } from "../ui/dom.js";
import { announce, redraw } from "../ui/screen.js";
import { sound } from "../ui/sound.js";
import { arenaView } from "./arena.js";
import { crowned, duelEnding } from "./board.js";
import { bracketView } from "./bracket.js";
import { figure } from "./catalogue.js";
import { logText, logView } from "./log.js";
import { ownerTag } from "./owner.js";
import { tacticsView } from "./tactics.js";
import { Workshop } from "./workshop.js";

/** A screen with room for a finished bracket beside the results, rather than below them. */
const large = matchMedia("(min-width: 52rem) and (min-height: 32rem)");
large.addEventListener("change", redraw);

/** @implements {GameView<Dudes>} */
export class DudesView {
  #scene;
  #workshop;
  /** @type {Board | null} */
  #previousBoard = null;

  /** @param {Scene<Dudes>} scene */
  constructor(scene) {
    this.#scene = scene;
    this.#workshop = new Workshop(scene);
  }

  board() {
    const scene = this.#scene;
    const { board } = scene;
    const stages = board.bracket.length;
    const tournament = stages > 1 && (scene.playing || large.matches);
    return h(
      "div.dudes",
      { class: { tournament, over: !scene.playing }, "data-stages": stages },
      arenaView(scene),
      logView(scene),
      tournament && bracketView(scene),
      scene.playing && [
        this.#workshop.delayed && h("p.next-round", t("dudes.next_round")),
        h("p.commitment", `${t("dudes.commitment")} ${board.commitment}`),
      ],
    );
  }

  /** @param {Message<Dudes>} message */
  track(message) {
    const { board } = this.#scene.state;
    // The last board of a replay from the first release lacks what its events have just told.
    if (board && message.type === "round_ended") board.story ??= this.#previousBoard?.story;
    this.#previousBoard = board;
  }

  /** @param {Message<Dudes>} message */
  notify(message) {
    const { type } = message;
    const { board } = this.#scene;
    this.#workshop.notify(message);
    if (type === "attack") sound(message.hit ? "good" : "tap");
    // Turns come faster than speech, so only wounds and winners are read out. The log has the rest.
    if (type === "health") {
      if (message.change < 0) sound("hit");
      const wound = logText(message, board.dudes[message.player].name);
      announce(`${wound} ${t("dudes.left", { count: message.health })}`);
    } else if (type === "round_started" || type === "duel_started") {
      const [one, other] = Object.values(board.dudes).map(({ name }) => name);
      announce(t("dudes.versus", { one, other }));
    } else if (type === "duel_ended" && board.bracket.length > 1) {
      const winner = crowned(this.#scene);
      if (winner) announce(t("dudes.wins", board.entrants[winner]));
    }
  }

  preparation() {
    return this.#workshop.view();
  }

  verdict() {
    const ending = duelEnding(this.#scene);
    return ending === "draw" || ending === "abandoned" ? t(`dudes.${ending}`) : null;
  }

  recap() {
    const { bracket, entrants, tactics, commitment, seed } = this.#scene.board;
    const revealed = Object.entries(tactics).map(([player, rules]) => [
      h(
        "h3.entrant",
        figure(entrants[player].class),
        h("bdi.dude-name", entrants[player].name),
        ownerTag(this.#scene, player),
      ),
      tacticsView(rules),
    ]);
    return h(
      "section.card.recap",
      bracket.length > 1 &&
        !large.matches && [h("h2", t("dudes.bracket")), bracketView(this.#scene)],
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
