/** What each player is remembered for. */

import { language, t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { showOf } from "../../games/load.js";
/** @import { Award } from "../../base/net/protocol.js" */
/** @import { Scene } from "../../room/scene.js" */
import { gameNames } from "../../room/games.js";
import { nameTag } from "../../room/players.js";

const ANY_GAME = { round_wins: "🏁", comeback: "🚀" };

/** The player's award, if they have one that this page knows. @param {Scene} scene @param {string} id */
export function awardOf(scene, id) {
  /** @type {Record<string, string>} */
  const emoji = Object.assign({}, ANY_GAME, ...gameNames().map((game) => showOf(game).awards));
  const award = scene.state.match.awards?.find(({ player }) => player === id);
  if (!award || !emoji[award.award]) return null;
  const title = t(award.record ? `award.${award.award}` : "award.mention");
  return { emoji: emoji[award.award], title, detail: detail(award) };
}

/** A value is a count, tenths or milliseconds, and each text takes the one that it means. @param {Award} award */
function detail({ award, value }) {
  const { format } = new Intl.NumberFormat(language(), { maximumFractionDigits: 1 });
  const blanks = { count: value, tenths: format(value / 10), seconds: format(value / 1000) };
  return t(`award.${award}.detail`, blanks);
}

/** The viewer's own comes first. @param {Scene} scene */
export function awardsView(scene) {
  const players = scene.state.match.awards?.map(({ player }) => player) ?? [];
  players.sort((one, other) => Number(other === scene.you) - Number(one === scene.you));
  const rows = players.flatMap((id) => {
    const award = awardOf(scene, id);
    if (!award) return [];
    return h(
      "li",
      { class: { mine: id === scene.you } },
      h("span.emblem", { "aria-hidden": true }, award.emoji),
      h("p", h("b", award.title), nameTag(scene, id), h("small", award.detail)),
    );
  });
  return rows.length > 0 && h("section.card.awards", h("h2", t("night.awards")), h("ul", rows));
}
