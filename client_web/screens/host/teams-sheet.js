/** The sheet in which the host makes teams, names them and shuffles them. */

/** @import { Scene } from "../../room/scene.js" */
/** @import { RoomSession } from "../../room/session.js" */
import { t } from "../../base/text/language.js";
import { button, menuField, range, textInput } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { icon } from "../../base/ui/icons.js";
import { confirm, openSheetOver } from "../../base/ui/screen.js";
import { LONGEST_NAME } from "../../room/frame.js";
import { avatar } from "../../room/players.js";
import { MOST_TEAMS, teamId } from "../../room/teams.js";
import { forHost } from "./sheets.js";

/** @param {RoomSession} session */
export function openTeams(session) {
  openSheetOver(
    "teams",
    forHost(session, (scene) => teamsView(scene, session.code)),
  );
}

/** @param {Scene} scene @param {string} code */
function teamsView(scene, code) {
  const { teams, settings } = scene.state;
  const cards = { href: `?tables=${code}`, target: "_blank" };
  return [
    h("p", t("teams.help")),
    scene.betweenRounds
      ? [countMenu(scene), teams && h("ol.team-names", teams.map(nameField(scene)))]
      : h("p.quiet", t("error.wrong_phase.teams")),
    teams &&
      h(
        "div.menu",
        !scene.playing && shuffleButton(scene),
        h("a.button", cards, icon("table"), t("host.teams.cards")),
        h("small", t(settings.hide_code ? "host.teams.cards.code" : "host.teams.cards.hint")),
      ),
  ];
}

/** @param {Scene} scene */
const namesOf = ({ state }) => state.teams?.map(({ name }) => name) ?? [];

/** @param {Scene} scene @param {string[] | null} teams */
const setTeams = ({ connection }, teams) =>
  connection?.ask({ type: "configure", settings: { teams } });

/** @param {Scene} scene */
function countMenu(scene) {
  const choose = (/** @type {number} */ count) => {
    const names = namesOf(scene).slice(0, count);
    for (let number = names.length + 1; names.length < count; number++) {
      const name = t("host.teams.numbered", { number });
      if (!names.includes(name)) names.push(name);
    }
    const change = () => setTeams(scene, count ? names : null);
    const { teams, match } = scene.state;
    const loses = !match.winners && teams?.slice(count).some(({ score }) => score);
    if (loses) confirm("host.teams.remove", t("host.teams.remove.sure"), change);
    else return change();
  };
  const counts = [0, ...range(2, MOST_TEAMS)];
  const named = (/** @type {number} */ count) => (count ? `${count}` : t("host.teams.none"));
  return menuField(t("host.teams.count"), namesOf(scene).length, counts, named, choose);
}

/** @param {Scene} scene */
const nameField =
  (scene) => (/** @type {{name: string, size: number}} */ team, /** @type {number} */ number) => {
    /** @param {{target: HTMLInputElement}} event */
    const onchange = async ({ target }) => {
      // The other fields may have changes that are still on their way.
      const fields = target.closest("ol")?.querySelectorAll("input") ?? [];
      const names = Array.from(fields, ({ value }, at) => value.trim() || namesOf(scene)[at]);
      await setTeams(scene, names);
      target.value = namesOf(scene)[number] ?? "";
    };
    const label = t("host.teams.name", { number: number + 1 });
    return h(
      "li",
      { key: number },
      avatar(scene.identity(teamId(number))),
      textInput("team", label, { value: team.name, maxlength: LONGEST_NAME, onchange }),
      h("small", t("crowd.count", { count: team.size })),
    );
  };

/** @param {Scene} scene */
function shuffleButton({ connection }) {
  const shuffle = () => connection?.ask({ type: "shuffle_teams" });
  const ask = () => confirm("host.teams.shuffle", t("host.teams.shuffle.sure"), shuffle);
  return button(t("host.teams.shuffle"), ask);
}
