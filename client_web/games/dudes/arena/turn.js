/** What the board says of the present turn. Nothing here needs a page. */

/** @import { Board } from "../protocol.js" */

/** @typedef {{player: string, cause: string, own: boolean, change: number}} Change */

/** @param {Board} board @param {string} player */
export const healthChangesOf = ({ story, turn }, player) =>
  story
    .filter((line) => line.type === "health")
    .filter((line) => line.turn === turn && line.player === player);

/** One change for each cause, so that two poisons are one number. @param {Change[]} changes */
export function byCause(changes) {
  /** @type {Map<string, Change>} */
  const sums = new Map();
  for (const each of changes) {
    const key = `${each.cause} ${each.own} ${each.change > 0}`;
    sums.set(key, { ...each, change: each.change + (sums.get(key)?.change ?? 0) });
  }
  return [...sums.values()];
}

/**
 * Whether one more wound like a recent one would end a Dude. It goes by what the audience has
 * seen, so it gives away no loadout and nothing that is to come.
 * @param {Board} board @param {string} player
 */
export function isInDanger({ dudes, story, seed }, player) {
  const standing = !seed && Object.values(dudes).every(({ health }) => health > 0);
  const { health } = dudes[player];
  return (
    standing &&
    story.some((line) => line.type === "health" && line.player === player && -line.change >= health)
  );
}
