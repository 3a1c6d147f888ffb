/** What can be read from the Dudes' board. */

/** @import { Board } from "./protocol.js" */

/** @param {Board} board */
export const presentPairing = ({ bracket, duel: [stage, index] }) => bracket[stage][index];
