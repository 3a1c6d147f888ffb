/** A team's Dude: the members' votes for its class, and for its build before a duel. */

/** @import { Scene } from "../../room/scene.js" */
/** @import { Choice, Dudes } from "./protocol.js" */
import { t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { redraw } from "../../base/ui/screen.js";
import { gameConnection } from "../../room/scene.js";
import { buildPicker } from "./builds.js";
import { classes, classTitle } from "./catalogue.js";

/** @param {Scene<Dudes>} scene @param {number} team @returns {Record<string, number>} */
function votesOf({ state: { crowd, players } }, team) {
  if (crowd) return crowd.choices?.classes[team] ?? {};
  /** @type {Record<string, number>} */
  const votes = {};
  for (const { dude } of players.filter((player) => player.team === team && !player.out))
    if (dude) votes[dude.class] = (votes[dude.class] ?? 0) + 1;
  return votes;
}

/** @param {Scene<Dudes>} scene */
export function classVotesView(scene) {
  const team = scene.me?.team;
  if (team === undefined || scene.playing) return null;
  const votes = Object.entries(votesOf(scene, team)).filter(([kind]) => kind in classes);
  votes.sort((one, other) => other[1] - one[1]);
  return h(
    "div.team-votes",
    h("p", t(scene.me?.dude ? "dudes.team.voted" : "dudes.team.vote")),
    h(
      "ul.chips",
      votes.map(([kind, count]) => h("li", `${classTitle(kind)} ${count}`)),
    ),
  );
}

/**
 * A vote is no choice of one's own Dude, so only this tab remembers it.
 * @param {Scene<Dudes>} scene @param {Choice} entrant @param {Choice} [own] With the player's own rules.
 */
export function buildVoteView(scene, entrant, own) {
  /** @type {import("../../room/drafts.js").Draft<{duel: string, dude: Choice}>} */
  const kept = scene.draft("dude.vote");
  const duel = `${scene.state.round} ${scene.board.duel}`;
  const vote = async (/** @type {Choice} */ dude) => {
    const { loadout, tactics } = dude;
    const move = { class: entrant.class, loadout, tactics };
    if (await gameConnection(scene)?.ask({ type: "dude", ...move })) kept.set({ duel, dude });
    redraw();
  };
  const last = kept.get();
  return (
    entrant.class in classes && buildPicker(last?.duel === duel ? last.dude : entrant, own, vote)
  );
}
