/** The race: a lane for each player, along which they move by a word at a time. */

/** @import { Scene } from "../../room/scene.js" */
/** @import { Sprint } from "./protocol.js" */
import { t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
import { avatar, nameTag } from "../../room/players.js";
import { strip } from "./rows.js";

/** Up to so many keep their lanes. More are in the order of the race. */
const FEW = 10;
const A_COLUMN = 12;
/** A lesson names only so many. Naming them all would show who is behind. */
const LEADERS = 3;
/** A longer course is shown only as far as somewhat beyond the leader. */
const SHORT_COURSE = 30;
const STRETCH = 5;

/** A lesson sends pupils each other's lanes under aliases. @param {string} player */
export const isAlias = (player) => player.startsWith("~");

/**
 * In a crowd the board has only the viewer, and the leaders come with the counts.
 * One of a lesson's aliases may be the viewer's own.
 * @param {Scene<Sprint>} scene
 */
function solvedBy({ board, state, competitor }) {
  const leaders = (state.crowd?.round?.leaders ?? []).filter(
    ([id]) => !(competitor && isAlias(id)),
  );
  return { ...Object.fromEntries(leaders), ...board.solved };
}

/** Those who race or have raced, the best first. @param {Scene<Sprint>} scene */
export function leadersFirst(scene) {
  const [{ latest, finished }, { state }, solved] = [scene.board, scene, solvedBy(scene)];
  if (state.crowd) return Object.keys(solved).sort((one, other) => solved[other] - solved[one]);
  const racing = new Set(state.players.filter(({ out }) => !out).map(({ id }) => id));
  const homeAs = (/** @type {string} */ id) => finished.indexOf(id) + 1 || finished.length + 1;
  return Object.keys(solved)
    .filter((id) => id in latest || racing.has(id))
    .sort((one, other) => solved[other] - solved[one] || homeAs(one) - homeAs(other));
}

/** @param {Scene<Sprint>} scene @param {number} most How many lanes there is room for. */
export function lanesView(scene, most) {
  const { board, competitor, mode } = scene;
  const [ranked, solved, { crowd }] = [leadersFirst(scene), solvedBy(scene), scene.state];
  let shown = ranked.slice(0, most);
  if (competitor && competitor in board.solved && !shown.includes(competitor))
    shown[most - 1] = competitor;
  if (ranked.length <= Math.min(most, FEW) && !mode.discreet && !crowd)
    shown = Object.keys(board.solved).filter((id) => shown.includes(id));
  const best = solved[ranked[0]] ?? 0;
  const ahead = Math.min(board.total, STRETCH * (Math.floor(best / STRETCH) + 1));
  const goal = board.total <= SHORT_COURSE ? board.total : ahead;
  const columns = Math.ceil(shown.length / A_COLUMN) || 1;
  const named = (/** @type {string} */ id) =>
    !isAlias(id) &&
    (!mode.discreet || id === competitor || (solved[id] > 0 && ranked.indexOf(id) < LEADERS));
  const hidden =
    Math.max(ranked.length, scene.playing || crowd ? scene.state.player_count : 0) - shown.length;
  return h(
    "div.sprint-lanes",
    h(
      "ol",
      {
        "aria-label": t("sprint.lanes"),
        class: { flagged: goal === board.total },
        vars: { goal, columns, lanes: Math.ceil(shown.length / columns) || 1 },
      },
      shown.map((id) => laneView(scene, id, named(id), solved[id], best)),
    ),
    hidden > 0 &&
      h(
        "p.quiet",
        crowd?.round
          ? t("sprint.crowd", { words: crowd.round.words, players: scene.state.player_count })
          : t("sprint.more", { count: hidden }),
      ),
  );
}

/**
 * @param {Scene<Sprint>} scene @param {string} id @param {boolean} named
 * @param {number} count @param {number} best
 */
function laneView(scene, id, named, count, best) {
  const { latest } = scene.board;
  const absent = named && scene.playing && !scene.player(id)?.online;
  return h(
    "li",
    {
      key: id,
      class: { mine: id === scene.competitor, leading: count > 0 && count === best, absent },
      vars: { count },
    },
    named ? nameTag(scene, id) : h("span.name"),
    h("span.track", h("span.runner", named ? avatar(scene.identity(id)) : h("span.avatar"))),
    h("b", { role: "img", "aria-label": t("sprint.words", { count }) }, count),
    strip((scene.playing && latest[id]) || []),
  );
}
