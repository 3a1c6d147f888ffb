/** Backing a side, and how the room is split. Players predict for points, and spectators for fun. */

import { listed, t } from "../../../base/text/language.js";
import { button } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { icon } from "../../../base/ui/icons.js";
import { redraw } from "../../../base/ui/screen.js";
/** @import { Scene } from "../../../room/scene.js" */
/** @import { Board, Dudes } from "../protocol.js" */
/** @import { Witness } from "../witness.js" */
import { gameConnection } from "../../../room/scene.js";
import { isTeam } from "../../../room/teams.js";
import { duelLooks, ownSide, sidesOf } from "../board.js";
import { coloursOf } from "../look.js";

const MOST_NAMED = 4;

/** @type {WeakMap<object, string>} A spectator's own vote in a refit, which only this page knows. */
const ownVotes = new WeakMap();

/** @param {Board} board @param {string} side */
export const backersOf = ({ predictions }, side) =>
  Object.keys(predictions).filter((player) => predictions[player] === side);

/** @param {Scene<Dudes>} scene @param {string} side */
function backerCount({ board, state: { crowd } }, side) {
  const counted = `${crowd?.round?.duel}` === `${board.duel}` ? crowd?.round?.backers[side] : 0;
  return Math.max(counted ?? 0, backersOf(board, side).length);
}

/**
 * The first few names, and how many more there are. One that is listed twice has its count.
 * @param {Scene<Dudes>} scene @param {string[]} players
 */
export function fewNames(scene, players) {
  const times = (/** @type {string} */ player) => players.filter((one) => one === player).length;
  const names = [...new Set(players)]
    .sort((one, other) => times(other) - times(one))
    .map((player) => {
      // The host may have changed the list of teams since the round.
      const team = isTeam(player) ? scene.board.entrants[player] : undefined;
      const [name, count] = [team?.name ?? scene.nameOf(player), times(player)];
      return count > 1 ? t("dudes.tale.seer", { name, count }) : name;
    });
  // One more name is no longer than saying that there is one.
  const others = names.length > MOST_NAMED + 1 ? names.splice(MOST_NAMED) : [];
  return listed(others.length ? [...names, t("result.others", { count: others.length })] : names);
}

/** @param {Scene<Dudes>} scene */
export function mayPredict(scene) {
  const { connection, you, competitor, board } = scene;
  if (!connection) return false;
  return you ? competitor !== null && !board.dudes[ownSide(scene) ?? ""] : !scene.onBigScreen;
}

/** @param {Scene<Dudes>} scene @param {string} side */
export function backButton(scene, side) {
  const { board, you, state } = scene;
  const refit = board.refit ?? {};
  const chosen = you ? board.predictions[you] : ownVotes.get(refit);
  const backed = side === chosen;
  const back = async () => {
    const taken = await gameConnection(scene)?.ask({
      type: "predict",
      player: side,
      round: state.round,
    });
    if (taken) ownVotes.set(refit, side);
    redraw();
  };
  const label = t("dudes.back.name", { name: board.dudes[side].name });
  const props = { "aria-pressed": backed, "aria-label": label, class: { primary: !chosen } };
  return button([backed && icon("check"), t("dudes.back")], back, props);
}

/** @param {Scene<Dudes>} scene @param {Witness} witness */
export function splitView(scene, witness) {
  const { board, state } = scene;
  const sides = sidesOf(scene);
  const votes = witness.votes(state.round, board.duel);
  const names = sides.map((side) => board.dudes[side].name);
  const looks = duelLooks(board);
  const tints = sides.map((side) => coloursOf(looks[side]).tint);
  return [
    barView(
      "dudes.split.players",
      names,
      tints,
      sides.map((side) => backerCount(scene, side)),
    ),
    barView(
      "dudes.split.crowd",
      names,
      tints,
      sides.map((side) => votes[side] ?? 0),
    ),
  ];
}

/** @param {string} title The key of its text. @param {string[]} names @param {string[]} tints @param {number[]} counts */
function barView(title, [one, other], [side, rival], [left, right]) {
  if (!left && !right) return null;
  const label = `${t(title)}: ${one} ${left}, ${other} ${right}`;
  const props = {
    role: "img",
    "aria-label": label,
    vars: { share: left / (left + right), side, rival },
  };
  return h("div.split", props, h("b", left), h("span", t(title)), h("b", right));
}
