/** What a browser from before 2023 is given. */

import "./polyfills.js";

export { follow } from "./measure.js";
