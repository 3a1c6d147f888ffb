/** The check of a duel's dice, as docs/games.md describes it. */

/** @import { Scene } from "../../../room/scene.js" */
/** @import { FinishedDuel, Dudes } from "../protocol.js" */
/** @import { Sighting, Witness } from "../witness.js" */
import { sha256 as digest } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { t } from "../../../base/text/language.js";
import { h } from "../../../base/ui/dom.js";
import { icon } from "../../../base/ui/icons.js";

/** @type {WeakMap<FinishedDuel, boolean>} Kept because the page is drawn several times a second. */
const verdicts = new WeakMap();

/** Browsers offer their own only over HTTPS, which a party's network lacks. @param {string} text */
const sha256 = (text) => bytesToHex(digest(utf8ToBytes(text)));

/** @param {string} seed @param {Sighting} told */
function follows(seed, { commitment, rolls }) {
  const roll = (/** @type {number} */ attack) =>
    Number(BigInt(`0x${sha256(`${seed}:${attack}`)}`) % 20n) + 1;
  return sha256(seed) === commitment && rolls.every((shown, attack) => shown === roll(attack));
}

/** Both the finished duel and what this page saw at the time must follow from the seed. @param {Scene<Dudes>} scene @param {Witness} witness @param {FinishedDuel} finished */
export function isFair(scene, witness, finished) {
  const seen = witness.sighting(scene.state.round, finished.duel) ?? finished;
  const fair =
    verdicts.get(finished) ?? (follows(finished.seed, finished) && follows(finished.seed, seen));
  verdicts.set(finished, fair);
  return fair;
}

/** @param {boolean} fair */
export const verdictView = (fair) =>
  h(
    "span.dice-mark",
    { class: { fair, unfair: !fair } },
    icon(fair ? "check" : "close"),
    t(fair ? "dudes.dice.fair" : "dudes.dice.unfair"),
  );

/** For all of the round's duels so far. @param {Scene<Dudes>} scene @param {Witness} witness */
export const diceMark = (scene, witness) =>
  verdictView(scene.board.records.every((finished) => isFair(scene, witness, finished)));
