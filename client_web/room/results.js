/** How a round, and a match, came out. */

/** @import { State } from "../net/protocol.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Scene } from "./scene.js" */
import { linkTo } from "../net/api.js";
import { listed, t } from "../text/language.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { share } from "../ui/share.js";
import { avatar, nameTag } from "./players.js";

const PODIUM_STEPS = 3;

/** @param {Scene} scene @param {string[]} winners @param {"result" | "match"} contest */
function verdict(scene, winners, contest) {
  if (!winners.length) return t(`${contest}.nobody`);
  if (winners.length === 1 && winners[0] === scene.you) return t(`${contest}.you`);
  const names = listed(winners.map((id) => scene.nameOf(id)));
  return t(`${contest}.winners`, { names, count: winners.length });
}

/** @param {Scene} scene */
export function roundVerdict(scene) {
  return scene.view.verdict?.() ?? verdict(scene, scene.state.result?.winners ?? [], "result");
}

/** @param {Scene} scene */
export const matchVerdict = (scene) => verdict(scene, scene.state.match.winners ?? [], "match");

/** @param {Scene} scene @param {Child} [next] The way on. @param {Child} [extras] */
export function resultsView(scene, next, extras) {
  const { result, match, players } = scene.state;
  return h(
    "section.results.card",
    h("h2", match.winners ? matchVerdict(scene) : roundVerdict(scene)),
    result?.answer && h("p.answer", t("result.answer"), " ", h("b", result.answer)),
    match.winners && podium(scene),
    next,
    scene.connection && players.length > 1 && standingsView(scene),
    extras,
  );
}

/** @param {Scene} scene */
export function shareButtons(scene) {
  const replay = scene.state.result?.replay;
  const query = `?replay=${replay}`;
  const shareText = scene.view.shareText?.();
  const text = [shareText, replay && linkTo(query)].filter(Boolean).join("\n");
  return [
    text && button([icon("share"), t("result.share")], () => share(text)),
    replay && h("a.button", { href: query, target: "_blank" }, icon("play"), t("replay")),
  ];
}

/** The players by score, with equal scores sharing a place. @param {State} state */
function standings({ players }) {
  const ranked = [...players].sort((one, other) => other.score - one.score);
  return ranked.map((player) => ({
    player,
    place: ranked.findIndex(({ score }) => score === player.score) + 1,
  }));
}

/** @param {Scene} scene */
function podium(scene) {
  const best = standings(scene.state).slice(0, PODIUM_STEPS);
  return h(
    "ol.podium",
    { "aria-label": t("match.podium") },
    best.map(({ player, place }) =>
      h(
        "li",
        { vars: { place } },
        avatar(player),
        nameTag(scene, player.id),
        h("b.step", { "data-place": place }, place),
      ),
    ),
  );
}

/** @param {Scene} scene */
function standingsView(scene) {
  const points = scene.state.result?.points ?? {};
  return h(
    "ol.standings",
    { "aria-label": t("match.standings") },
    standings(scene.state).map(({ player, place }) =>
      h(
        "li",
        { key: player.id, class: { mine: player.id === scene.you } },
        h("span.place", place),
        avatar(player),
        nameTag(scene, player.id),
        points[player.id] > 0 && h("span.gain", `+${points[player.id]}`),
        h("b.score", player.score),
      ),
    ),
  );
}
