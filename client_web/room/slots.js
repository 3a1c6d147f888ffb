/** @import { Slots } from "./contract.js" */

/** What a room takes from the layers above. `app/main.js` fills it before any page is shown. */
export const slots = /** @type {Slots} */ ({});
