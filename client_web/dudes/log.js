/**
 * The duel's log as the page shows it. The board's own has only the last attacks and passes. This
 * one is longer, and has the changes in health and the forfeits that were seen as they happened.
 */

/** @import { AnyEvent, Message } from "../net/protocol.js" */
/** @import { Board, Dudes, Roll } from "./protocol.js" */
import { t } from "../text/language.js";
import { h } from "../ui/dom.js";
import { effectIcon, effectTitle } from "./catalogue.js";

/**
 * @typedef {Extract<AnyEvent<Dudes>, {type: "attack" | "passed" | "health" | "duel_ended"}>} Logged
 * @typedef {Logged & {turn?: number}} LogEntry Only what was seen as it happened has its `turn`.
 */

const LOG_KEPT = 40;

/**
 * @param {LogEntry[]} log @param {Message<Dudes>} message @param {Board} board After the message.
 * @returns {LogEntry[]}
 */
export function logAfter(log, message, board) {
  const adding = (/** @type {Logged} */ event) =>
    [...log, { ...event, turn: board.turn }].slice(-LOG_KEPT);
  switch (message.type) {
    case "welcome":
    case "round_started":
    case "duel_started":
    case "round_ended":
      return board.log;
    case "attack":
    case "passed":
    case "health":
      return adding(message);
    case "duel_ended":
      return message.forfeit && message.winner ? adding(message) : log;
    default:
      return log;
  }
}

/** @param {Roll} roll */
export function sum({ roll, accuracy, armor, hit }) {
  return `${roll} + ${accuracy} = ${roll + accuracy} ${hit ? "≥" : "<"} ${armor}`;
}

/** One line of the log. @param {Board} board @param {Logged} entry */
export function logText({ dudes }, entry) {
  if (entry.type === "duel_ended") {
    return t("dudes.log.forfeit", { name: entry.winner && dudes[entry.winner]?.name });
  }
  const { name } = dudes[entry.player];
  if (entry.type === "passed") return t("dudes.log.passed", { name });
  if (entry.type === "health") {
    const blanks = { name, effect: effectTitle(entry.cause), count: Math.abs(entry.change) };
    return t(entry.change < 0 ? "dudes.log.hurt" : "dudes.log.healed", blanks);
  }
  const outcome = `${entry.target === entry.player ? "self_" : ""}${entry.hit ? "hit" : "miss"}`;
  return t(`dudes.log.${outcome}`, { name, effect: effectTitle(entry.effect) });
}

/** The latest first. @param {Board} board @param {LogEntry[]} log */
export function logView(board, log) {
  const lines = log.map((entry) =>
    h(
      "li",
      { class: { outcome: entry.type !== "attack" } },
      h("span", { "aria-hidden": true }, entry.type === "attack" && effectIcon(entry.effect)),
      h("span", logText(board, entry)),
      entry.type === "attack" && h("small", sum(entry)),
    ),
  );
  return h("ol.log", { tabindex: 0, "aria-label": t("dudes.log") }, lines.reverse());
}
