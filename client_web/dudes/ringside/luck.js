/** Whom the dice favoured in a duel. Nothing here needs a page. */

/** @import { Tale } from "../protocol.js" */

/** The dice favoured a side if it got at least this many hits more than its due, less the other's. */
const LUCKY_HITS = 1;

/** The page shows only hits and attacks, so those must bear it out. @param {Tale["luck"]} luck */
export function favoured(luck) {
  const [lucky, other] = Object.entries(luck)
    .map(([player, { hits, attacks, expected }]) => {
      return { player, rate: attacks && hits / attacks, surplus: hits - expected };
    })
    .sort((one, other) => other.surplus - one.surplus);
  const clear = lucky.surplus - other.surplus >= LUCKY_HITS && lucky.rate > other.rate;
  return clear ? lucky.player : null;
}
