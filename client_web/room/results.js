/** How a round, and a match, came out. */

import { linkTo } from "../base/net/api.js";
import { decimal, listed, t } from "../base/text/language.js";
import { button } from "../base/ui/controls.js";
/** @import { Standing } from "../base/net/protocol.js" */
/** @import { Child } from "../base/ui/dom.js" */
/** @import { Scene } from "./scene.js" */
import { h, untranslated } from "../base/ui/dom.js";
import { icon } from "../base/ui/icons.js";
import { share } from "../base/ui/share.js";
import { LEADERS, standingView, USUAL_SEATS } from "./crowd.js";
import { avatar, nameTag } from "./players.js";
import { teamStandings } from "./teams.js";

const PLACES = [1, 2, 3];
const MOST_ON_A_STEP = 4;
const MOST_LEADERS = 5;

/**
 * @param {Scene} scene @param {string[]} winners @param {"result" | "match" | "teams"} contest
 * @param {number} count In a crowd there may be more winners than are known.
 */
function verdict(scene, winners, contest, count = winners.length) {
  if (!count) return t(`${contest === "teams" ? "match" : contest}.nobody`);
  if (count === 1 && scene.isOwn(winners[0])) return t(`${contest}.you`);
  const names = winners.map((id) => scene.nameOf(id));
  // To name most of a class would be to point at the rest.
  const isBrief = scene.mode.discreet || isLarge(scene);
  if (count > names.length || (isBrief && count > MOST_LEADERS)) {
    names.splice(isLarge(scene) ? 1 : PLACES.length);
    names.push(t("result.others", { count: count - names.length }));
  }
  return t(`${contest}.winners`, { names: listed(names), count });
}

/** A crowd, or its replay, which has all of its players. @param {Scene} scene */
const isLarge = ({ state }) => state.crowd !== null || state.player_count > USUAL_SEATS;

/** @param {Scene} scene */
export function roundVerdict(scene) {
  const { result, players, crowd } = scene.state;
  const winners = result?.winners ?? [];
  if (result?.ending === "host" && !winners.length && (players.length > 1 || crowd))
    return t("result.stopped");
  return scene.view.verdict?.() ?? verdict(scene, winners, "result", result?.winner_count);
}

/** The teams that have won, if there are teams, or else the players. @param {Scene} scene */
export function matchWinners(scene) {
  const { teams, winners } = scene.state.match;
  if (!teams) return winners ?? [];
  return contenders(scene).flatMap((row) => (leads(row) && row.place === 1 ? row.player : []));
}

/** @param {Scene} scene */
export function matchVerdict(scene) {
  const { teams, standings } = scene.state.match;
  const winners = matchWinners(scene);
  if (teams) return verdict(scene, winners, "teams");
  return verdict(scene, winners, "match", (winners.length && standings?.[0]?.tied) || undefined);
}

/** Whose contest it is first of all: the teams, or else the players. @param {Scene} scene */
export const contenders = (scene) => placed(teamStandings(scene.state) ?? standings(scene));

/** @param {Scene} scene @param {Child} [next] The way on. @param {Child} [extras] */
export function resultsView(scene, next, extras) {
  const { match } = scene.state;
  const rows = placed(standings(scene));
  const teams = match.played ? teamStandings(scene.state) : null;
  const isAlone =
    rows.length <= (scene.connection && !scene.mode.discreet && !isLarge(scene) ? 1 : 0);
  return h(
    "section.results.card",
    h("h2", match.winners ? matchVerdict(scene) : roundVerdict(scene)),
    answerView(scene),
    (scene.mode.discreet || scene.mode.picksGames || isLarge(scene)) && ownResult(scene),
    standingView(scene),
    !!match.winners?.length && podium(scene, contenders(scene)),
    next,
    teams && [h("h3", t("teams")), teamsView(scene, placed(teams))],
    teams && !isAlone && h("h3", t("teams.best")),
    !isAlone && standingsView(scene, rows),
    scene.view.review?.(),
    extras,
  );
}

/** @param {Scene} scene */
export function answerView({ state: { result } }) {
  if (!result?.answer) return null;
  const word = h("b", { ...untranslated, vars: { length: result.answer.length } }, result.answer);
  return [h("p.answer", t("result.answer"), " ", word), meaningView(result)];
}

/** @param {{meaning?: string, credit?: string}} word */
export const meaningView = ({ meaning, credit }) =>
  meaning && h("p.meaning", h("bdi", meaning), credit && [" ", h("small", credit)]);

/** @param {Scene} scene */
function ownResult({ competitor, state: { result } }) {
  const count = competitor ? result?.points[competitor] : undefined;
  if (count === undefined) return null;
  return h("p.own-result", count ? t("result.own", { count }) : t("result.own.none"));
}

/** For a lobby, where the match is over but no round is on the board. @param {Scene} scene */
export function matchResultView(scene) {
  const won = !!scene.state.match.winners?.length;
  const steps = won && podium(scene, contenders(scene));
  return h("section.results", h("h2", matchVerdict(scene)), steps);
}

/** @param {Scene} scene */
export function shareButtons(scene) {
  const { discreet } = scene.mode;
  if (discreet && !scene.competitor) return null;
  // A replay shows who failed, so a discreet room offers it in the report alone.
  const replay = !discreet && scene.state.result?.replay;
  const query = `?replay=${replay}`;
  const shareText = scene.view.shareText?.();
  const text = [shareText, replay && linkTo(query)].filter(Boolean).join("\n");
  return [
    text && button([icon("share"), t("result.share")], () => share(text)),
    replay && h("a.button", { href: query, target: "_blank" }, icon("play"), t("replay")),
  ];
}

/**
 * The scores as the round or the match left them, whoever has come or gone since.
 * @param {Scene} scene @returns {Standing[]}
 */
export function standings({ connection, you, state: { match, result, standing } }) {
  if (match.standings) return match.standings;
  if (!result || !match.played) return [];
  // A replay knows one round, so its points are all the score there is.
  const scores = connection ? result.scores : result.points;
  return Object.entries(scores).map(([player, score]) => {
    return { player, score, place: player === you ? standing?.place : undefined };
  });
}

/** @typedef {Standing & {place: number, gain?: number}} Placed */

/** The best first, with equal scores sharing a place. @param {Standing[]} rows @returns {Placed[]} */
export function placed(rows) {
  const ranked = [...rows].sort((one, other) => other.score - one.score);
  return ranked.map((row) => ({
    ...row,
    place: row.place ?? ranked.findIndex(({ score }) => score === row.score) + 1,
  }));
}

/** Whether this player has a step on the podium. A discreet room names no others. @param {Placed} row */
export const leads = ({ place, score }) => score > 0 && PLACES.includes(place);

/** In a discreet room, the leaders and the viewer alone. @param {Scene} scene @param {Placed[]} rows */
function named(scene, rows) {
  const { competitor, mode } = scene;
  if (isLarge(scene) && !mode.discreet)
    return rows.filter((row, at) => row.player === competitor || (row.score && at < LEADERS));
  if (!mode.discreet) return rows;
  return rows.filter((row, at) => row.player === competitor || (leads(row) && at < MOST_LEADERS));
}

/** @param {Scene} scene @param {Placed[]} all @param {(score: number) => Child} [caption] */
export function podium(scene, all, caption) {
  const rows = all.filter(leads);
  const steps = PLACES.map((place) => {
    const step = rows.filter((row) => row.place === place);
    const sharing = step.map(({ player }) => player);
    if (!sharing.length) return null;
    const shown = sharing.slice(0, MOST_ON_A_STEP);
    const more = (step[0].tied ?? sharing.length) - shown.length;
    return h(
      "li",
      { vars: { place }, "data-place": place, class: { shared: sharing.length > 1 } },
      shown.map((id) => h("span.medallist", avatar(scene.identity(id)), nameTag(scene, id))),
      more > 0 && h("small", `+${more}`),
      h("b.step", { "data-place": place }, place, caption?.(step[0].score)),
    );
  });
  return h("ol.podium", { "aria-label": t("match.podium") }, steps);
}

/** @param {Scene} scene @param {Placed[]} rows */
function teamsView(scene, rows) {
  return h(
    "ol.standings",
    { "aria-label": t("teams") },
    rows.map(({ player, score, place, gain }) =>
      h(
        "li",
        { key: player, class: { mine: scene.isOwn(player) } },
        h("span.place", score ? place : "–"),
        avatar(scene.identity(player)),
        nameTag(scene, player),
        !!gain && scene.connection && h("span.gain", `+${decimal(gain)}`),
        h("b.score", scene.connection ? decimal(score) : `+${decimal(score)}`),
      ),
    ),
  );
}

/** @param {Scene} scene @param {Placed[]} all */
function standingsView(scene, all) {
  const { discreet } = scene.mode;
  const rows = named(scene, all);
  if (!rows.length) return null;
  const unnamed = isLarge(scene)
    ? 0
    : all.filter((row) => leads(row) && !rows.includes(row)).length;
  const gains = (scene.connection && scene.state.result?.points) || {};
  // Until the match ends, a discreet room does not tell how many stand between the leaders and you.
  const knowsAll = !discreet || scene.hosting || scene.state.match.standings || isLarge(scene);
  return h(
    "ol.standings",
    { "aria-label": t("match.standings") },
    rows.map(({ player, score, place }) =>
      h(
        "li",
        { key: player, class: { mine: player === scene.you } },
        h("span.place", score && (knowsAll || PLACES.includes(place)) ? place : "–"),
        avatar(scene.identity(player)),
        nameTag(scene, player),
        scene.hasLeft(player) && h("small.quiet", t("result.left")),
        // A leader with no gain would be seen to have missed this word.
        !discreet && gains[player] > 0 && h("span.gain", `+${gains[player]}`),
        h("b.score", scene.connection ? score : `+${score}`),
      ),
    ),
    unnamed > 0 && h("li.quiet", t("result.more_leaders", { count: unnamed })),
  );
}
