/** The check of a duel's dice, as docs/games.md describes it. */

/** @import { Scene } from "../../room/scene.js" */
/** @import { DuelRecord, Dudes } from "../protocol.js" */
/** @import { Sighting, Witness } from "../witness.js" */
import { t } from "../../text/language.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { sha256 } from "./sha256.js";

/** @typedef {Pick<DuelRecord, "duel" | "commitment" | "seed" | "rolls">} Proof */

/** @type {WeakMap<Proof, boolean>} Kept because the page is drawn several times a second. */
const verdicts = new WeakMap();

/** @param {string} seed @param {Sighting} told */
function follows(seed, { commitment, rolls }) {
  const roll = (/** @type {number} */ attack) =>
    Number(BigInt(`0x${sha256(`${seed}:${attack}`)}`) % 20n) + 1;
  return sha256(seed) === commitment && rolls.every((shown, attack) => shown === roll(attack));
}

/** Every duel that has ended. An earlier release kept only the last one's seed. @param {Scene<Dudes>} scene @returns {Proof[]} */
export function proofsOf({ board: { records, duel, commitment, seed } }) {
  return records?.length ? records : seed ? [{ duel, commitment, seed, rolls: [] }] : [];
}

/** Both the record and what this page saw at the time must follow from the seed. @param {Scene<Dudes>} scene @param {Witness} witness @param {Proof} proof */
export function isFair(scene, witness, proof) {
  const seen = witness.sighting(scene.state.round, proof.duel) ?? proof;
  const fair = verdicts.get(proof) ?? (follows(proof.seed, proof) && follows(proof.seed, seen));
  verdicts.set(proof, fair);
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
  verdictView(proofsOf(scene).every((proof) => isFair(scene, witness, proof)));
