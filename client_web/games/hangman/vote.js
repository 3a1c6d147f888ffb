/** Where moves are votes: how the room votes, and when the page proposes to play so. */

import { t } from "../../base/text/language.js";
import { button } from "../../base/ui/controls.js";
import { h, untranslated } from "../../base/ui/dom.js";
/** @import { Scene } from "../../room/scene.js" */
/** @import { Board, Hangman } from "./protocol.js" */
import { gameConnection } from "../../room/scene.js";

/** From this many players on, the quickest use up the tries before the rest have moved. */
const CROWD = 6;
const MOST_COLUMNS = 7;

/** @param {Scene<Hangman>} scene */
export function turnoutView({ playing, state, board: { voted, setter, pattern, turn } }) {
  if (!playing || !voted || !pattern.length) return null;
  if (state.crowd?.round) {
    const { round } = state.crowd;
    const count = Math.max(voted.length, round.turn === turn ? round.voted : 0);
    return h("span.turnout", t("hangman.turnout", { count, all: round.voters }));
  }
  const done = new Set(voted);
  const awaited = state.players.filter(
    ({ id, out, online }) => online && !out && id !== setter && !done.has(id),
  );
  const turnout = { count: voted.length, all: voted.length + awaited.length };
  return h("span.turnout", t("hangman.turnout", turnout));
}

/** A column for each choice, with the one that was played first. @param {Board} board */
export function votesView({ moves }) {
  const { votes, letter, hit } = moves.at(-1) ?? {};
  if (!votes) return null;
  const choices = Object.entries(votes.letters).map(([name, count]) => {
    return { name, count, played: name === letter };
  });
  if (votes.words)
    choices.push({ name: t("hangman.votes.word"), count: votes.words, played: !letter });
  choices.sort(
    (one, other) => Number(other.played) - Number(one.played) || other.count - one.count,
  );
  const rest = choices.length > MOST_COLUMNS ? choices.splice(MOST_COLUMNS - 1) : [];
  const others = rest.reduce((sum, { count }) => sum + count, 0);
  if (others) choices.push({ name: t("hangman.votes.others"), count: others, played: false });
  const most = Math.max(...choices.map(({ count }) => count));
  const columns = h(
    "ol.votes",
    { key: moves.length, "aria-label": t("hangman.votes") },
    choices.map(({ name, count, played }) =>
      h(
        "li",
        { class: { played, miss: played && !hit }, vars: { share: count / most } },
        h("b", { ...untranslated, class: { wordy: name.length > 2 } }, name),
        h("i"),
        h("span", count),
      ),
    ),
  );
  return [h("p.votes-title", { "aria-hidden": true }, t("hangman.votes")), columns];
}

/** @param {Scene<Hangman>} scene */
export function voteSuggestion(scene) {
  const { settings, player_count } = scene.state;
  if (settings.vote || player_count < CROWD) return null;
  const accept = () =>
    gameConnection(scene)?.ask({ type: "configure", settings: { vote: true, turns: false } });
  return h("div.suggestion", h("p", t("hangman.crowd")), button(t("settings.vote"), accept));
}
