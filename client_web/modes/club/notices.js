/** The strips above a club's game. */

import { inBrowser } from "../../base/storage.js";
import { DAY_MS, shortDate, timeOf } from "../../base/text/dates.js";
import { t } from "../../base/text/language.js";
import { button } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
/** @import { Scene } from "../../room/scene.js" */
import { sitOutButton } from "../../room/players.js";
import { clubOf } from "./parts.js";

/** For so long the others are told of a link. Its seat's own member always is. */
const NEWS_DAYS = 14;
const linksSeen = inBrowser("links-seen");

/** @param {Scene} scene */
export function noticesView(scene) {
  return h(
    "div.notices",
    scene.you && unseenLinkView(scene),
    scene.me?.out && h("p", t("out.notice"), sitOutButton(scene)),
  );
}

/** @param {Scene} scene @param {string} player For whose seat a host has made a link. */
export function linkText(scene, player) {
  const { by, day } = clubOf(scene).links[player];
  const [host, name] = [scene.nameOf(by), scene.nameOf(player)];
  return t("club.link_made", { host, name, date: shortDate(day) });
}

/**
 * A host who makes a link to a seat can use it too, so each member is told, whenever they come.
 * @param {Scene} scene
 */
function unseenLinkView(scene) {
  const stored = linksSeen.at(`${scene.code}.${scene.you}`);
  const { links, day: today } = clubOf(scene);
  /** @type {typeof links} */
  const seen = stored.get({});
  const unseen = Object.keys(links).filter((player) => {
    const { by, day } = links[player];
    const matters = player === scene.you || timeOf(today) - timeOf(day) < NEWS_DAYS * DAY_MS;
    return matters && by !== scene.you && seen[player]?.day !== day;
  });
  if (!unseen.length) return null;
  const [first] = unseen;
  const dismiss = () => stored.set({ ...seen, [first]: links[first] });
  const text = h("span", linkText(scene, first));
  return h("p.link-made", { role: "status" }, text, button(t("club.noted"), dismiss));
}
