/** Whom the dice favoured in a duel. Nothing here needs a page. */

/** @import { Highlights } from "../protocol.js" */

/** A side's surplus is its hits less those expected. A lucky side's is larger by at least this. */
const LUCKY_HITS = 1;

/**
 * The lucky player, or null. They must also have the better rate of hits, which the page shows.
 * @param {Highlights["luck"]} luck
 */
export function favoured(luck) {
  const [lucky, other] = Object.entries(luck)
    .map(([player, { hits, attacks, expected }]) => {
      return { player, rate: attacks && hits / attacks, surplus: hits - expected };
    })
    .sort((one, other) => other.surplus - one.surplus);
  const clear = lucky.surplus - other.surplus >= LUCKY_HITS && lucky.rate > other.rate;
  return clear ? lucky.player : null;
}
