/** @import { Show } from "../../../room/contract.js" */
/** @import { Dudes } from "../protocol.js" */
import { t } from "../../../base/text/language.js";
import { h } from "../../../base/ui/dom.js";
import { icon } from "../../../base/ui/icons.js";
import { moveOf } from "../board.js";
import { classes } from "../catalogue.js";
import { dieView } from "../die.js";
import { figure } from "../drawings.js";

const LOW_HEALTH = 0.25;
const BEST_ROLL = 20;

/** @type {Show<Dudes>} */
export default {
  awards: { duels_won: "⚔️", luckiest_die: "🍀", unluckiest_die: "🌧️" },

  rules() {
    const names = Object.keys(classes);
    return [
      [
        h(
          "div.rule-dudes",
          names.slice(0, 3).map((name) => figure(name)),
        ),
        t("dudes.rule.choose"),
      ],
      [
        h("div.rule-dudes.facing", figure(names[0]), dieView(BEST_ROLL), figure(names[1])),
        t("dudes.rule.fight"),
      ],
      [h("div.rule-dudes", icon("crown")), t("dudes.rule.knockout")],
    ];
  },

  comment(scene, message) {
    const { board } = scene;
    if (message.type === "round_started" || message.type === "duel_started") {
      const [one, other] = Object.keys(board.dudes).map((id) => scene.nameOf(id));
      const final = board.bracket.length > 1 && board.duel[0] === board.bracket.length - 1;
      return [t(final ? "dudes.said.final" : "dudes.said.duel", { one, other }), 3];
    }
    // Paying for an attack follows its blow. Said any sooner, this would give away the rolling die.
    const move = message.type === "action_points" && message.change < 0 && moveOf(board);
    if (move && move.type === "attack" && move.roll === BEST_ROLL) {
      return [t("dudes.said.best_roll", { name: scene.nameOf(move.player) }), 1];
    }
    if (message.type === "health") {
      const { player, health, change } = message;
      const low = board.dudes[player].max_health * LOW_HEALTH;
      const blanks = { name: scene.nameOf(player), count: health };
      if (health > 0 && health <= low && change < 0) return [t("dudes.said.low", blanks), 1];
    }
    if (message.type === "duel_ended" && message.winner) {
      return [t("dudes.said.won", { name: scene.nameOf(message.winner) }), 2];
    }
    return null;
  },
};
