/** What the screens give every room. */

/** @import { Slots } from "../room/contract.js" */
import { lazy } from "../base/net/lazy.js";
import { awardsView } from "./match/awards.js";

const television = lazy(() => import("./tv/television.js"));

/** @satisfies {Partial<Slots>} */
export const screenSlots = {
  tools: lazy(() => import("./host/tools.js")),
  bigScreen: (session, scene) => television.get()?.televisionView(session, scene),
  awards: awardsView,
};
