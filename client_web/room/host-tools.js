/** The way to `host/`, which is loaded only for those who use it. */

import { lazy } from "./lazy.js";

export const { get: hostTools, use: withHostTools } = lazy(
  "host",
  () => import("../host/tools.js"),
);
