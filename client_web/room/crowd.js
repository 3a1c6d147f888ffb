/** What a room of over 50 seats shows in place of everyone: counts, and the viewer's own place. */

/** @import { Scene } from "./scene.js" */
import { ordinal, t } from "../base/text/language.js";
import { h } from "../base/ui/dom.js";
import { icon } from "../base/ui/icons.js";

export const USUAL_SEATS = 50;
/** So many of a crowd's standings are known to be the first. */
export const LEADERS = 10;

/** "41st of 300". @param {Scene} scene */
export function placeText({ state: { standing } }) {
  return standing && t("crowd.place", { place: ordinal(standing.place), of: standing.of });
}

/** @param {Scene} scene */
export function standingView(scene) {
  const climb = scene.state.standing?.climb;
  if (climb === undefined) return null;
  const way = climb > 0 ? "up" : "down";
  return h(
    "p.standing",
    h("b", placeText(scene)),
    climb !== 0 &&
      h("span", { "data-way": way }, " ", icon(way), t(`crowd.${way}`, { count: Math.abs(climb) })),
  );
}

/** @param {Scene} scene */
export function latestView({ state: { crowd } }) {
  const names = crowd?.latest ?? [];
  return (
    names.length > 0 &&
    h(
      "div.latest",
      h("h3", t("crowd.latest")),
      h(
        "ul.chips",
        names.map((name) => h("li", { key: name }, h("bdi", name))),
      ),
    )
  );
}
