/** Teams: their colours and signs, and their standings. A team has an id, as a player does. */

/** @import { Standing, State, Team } from "../base/net/protocol.js" */
import { h } from "../base/ui/dom.js";

export const MOST_TEAMS = 16;

/** Each is light enough for dark ink. The sign is a shape in a 24 by 24 box. */
const LOOKS = [
  ["#ff8f80", "M12 3l10 18H2z"],
  ["#8cc0ff", "M12 3a9 9 0 100 18 9 9 0 000-18"],
  ["#ffd84d", "M12 1l3.2 7.6 8.2.7-6.2 5.4 1.9 8-7.1-4.3-7.1 4.3 1.9-8L.6 9.3l8.2-.7z"],
  ["#7fdc9a", "M4 4h16v16H4z"],
  ["#cfa6ff", "M12 1l9 11-9 11-9-11z"],
  ["#ffb066", "M14 1L4 14h6l-1 9 11-14h-7z"],
  ["#ffa8d8", "M12 22C-7 10 6-3 12 7c6-10 19 3 0 15z"],
  ["#6fe0dc", "M12 1c10 11 9 21 0 21S2 12 12 1z"],
  ["#c9e86b", "M9 2h6v7h7v6h-7v7H9v-7H2V9h7z"],
  ["#b3b8ff", "M14 2a10 10 0 108 14A9 9 0 0114 2z"],
  ["#e0bd96", "M2 20L1 5l6.5 5L12 3l4.5 7L23 5l-1 15z"],
  ["#d9d9e3", "M4 2h18l-5 6 5 6H7v9H4z"],
  ["#f7c6b0", "M12 1l10 11h-6v10H8V12H2z"],
  ["#a9d8c2", "M3 21C1 7 9 2 22 2c0 14-5 21-19 19z"],
  ["#fff3b0", "M4 2h16l-6 10 6 10H4l6-10z"],
  ["#c2e6ff", "M12 2a10 10 0 100 20 10 10 0 000-20m0 5a5 5 0 110 10 5 5 0 010-10"],
];

/** @param {number} team */
export const teamColour = (team) => LOOKS[team][0];

/** @param {number} team */
export const teamSign = (team) =>
  h("svg.sign", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: LOOKS[team][1] }));

/** @param {number} team */
export const teamId = (team) => `t${team}`;

/** An ended match keeps its teams as they were, under other ids. @param {string} id */
export const isTeam = (id) => /^[tm]\d/.test(id);

/** @param {string} id */
export const teamOf = (id) => Number(id.slice(1));

/** @param {Pick<State, "teams" | "match">} state @param {string} id @returns {Team | undefined} */
export const teamNamed = ({ teams, match }, id) =>
  (id[0] === "m" ? match.teams : teams)?.[teamOf(id)];

/**
 * The host may move a player after the match, and a newcomer had no part in it.
 * @param {State} state @param {{id: string, team?: number}} player @param {string} id
 */
export function playsFor({ match }, player, id) {
  const then = match.standings?.find((each) => each.player === player.id);
  return (id[0] === "m" ? then : player)?.team === teamOf(id);
}

/**
 * As the last round or the match left them. A team that nobody is in, and has nothing, is left out.
 * @param {State} state @returns {(Standing & {gain: number})[] | null}
 */
export function teamStandings({ teams, match, result }) {
  const standing = match.winners ? match.teams : teams;
  const rows = standing?.map(({ name, size, score }, team) => {
    // A new name in the place of one that has gone is the same team, renamed.
    const renamed = (/** @type {{name: string}} */ was, /** @type {number} */ place) =>
      place === team && !standing.some((each) => each.name === was.name);
    const earned =
      result?.teams?.find((each) => each.name === name) ?? result?.teams?.find(renamed);
    const gain = (match.played && earned?.points) || 0;
    return size || score ? [{ player: `${match.winners ? "m" : "t"}${team}`, score, gain }] : [];
  });
  return rows?.flat() ?? null;
}
