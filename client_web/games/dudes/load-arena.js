/** The arena's script and styles, for a room's board and for a practice duel. */

/** @import * as Views from "./arena/views.js" */
import { lazy } from "../../base/net/lazy.js";
import { withStyles } from "../../base/net/styles.js";

/** @typedef {typeof Views} Arena */

const script = lazy(() => import("./arena/views.js"));

export const arena = withStyles("games/dudes/arena", script.load);
