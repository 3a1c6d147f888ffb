/** Whose a Dude is. */

import { t } from "../../../base/text/language.js";
import { h } from "../../../base/ui/dom.js";
import { icon } from "../../../base/ui/icons.js";
/** @import { Scene } from "../../../room/scene.js" */
/** @import { Dudes } from "../protocol.js" */
import { avatar, nameTag } from "../../../room/players.js";
import { isTeam } from "../../../room/teams.js";

/**
 * The player's name, unless the Dude's already says it. A bot is always marked.
 * @param {Scene<Dudes>} scene @param {string} player
 */
export function ownerTag(scene, player) {
  const { name, bot } = scene.identity(player);
  if (isTeam(player)) return h("span.name.team-mark", avatar(scene.identity(player)));
  if (name !== scene.board.entrants[player].name) return nameTag(scene, player);
  return bot !== null && h("span.name", icon("bot", t("bot")));
}

/** @param {Scene<Dudes>} scene @param {string} player */
export const departedTag = (scene, player) =>
  scene.hasLeft(player) && h("span.departed", t("dudes.departed"));
