/** The class's pupils, with those who have left, and deleting one. */

/** @import { RoomSession } from "../../../room/session.js" */
import { t } from "../../../base/text/language.js";
import { button, iconButton } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { confirm, openSheet, toast } from "../../../base/ui/screen.js";
import { invitationView } from "../../../room/invitation.js";
import { slots } from "../../../room/slots.js";
import { Fetched } from "./fetched.js";

/** @param {RoomSession} session */
export function openPupils(session) {
  const report = new Fetched({ type: "report", part: "progress" });
  /** @type {Set<string>} */
  const deleted = new Set();

  /** @param {{id: string, name: string, left?: boolean}} pupil */
  const rowView = ({ id, name, left }) => {
    const remove = async () => {
      if (!(await session.connection.ask({ type: "delete_pupil", player: id }))) return;
      deleted.add(id);
      toast(t("class.pupil.deleted", { name }));
    };
    const ask = () => confirm("class.pupil.delete", t("class.pupil.delete.sure", { name }), remove);
    const options = () => slots.tools.use((tools) => tools.openPlayer(session, id));
    const isSeated = session.scene?.player(id);
    return h(
      "li.list-row",
      { key: id },
      h("span", h("bdi", name), left && h("small", ` ${t("class.pupil.left")}`)),
      isSeated && iconButton("more", t("player.more", { name }), options),
      button(t("class.list.delete"), ask, { "aria-label": t("lists.delete.named", { name }) }),
    );
  };

  openSheet("class.pupils", () => {
    const { scene } = session;
    if (!scene?.hosting) return h("p", t("player.not_host"));
    const seated = scene.state.players.filter(({ id, bot }) => !bot && id !== scene.you);
    const former = Object.entries(report.get(scene)?.pupils ?? {})
      .filter(([id]) => !scene.player(id) && !deleted.has(id))
      // A crowd's page lists only a few of those who are there.
      .map(([id, { name, left }]) => ({ id, name, left: left || !scene.state.crowd }));
    return [
      h("ul.stack.pupils", [...byName(seated), ...byName(former)].map(rowView)),
      seated.length > 0 && h("small", t("class.pupils.hint")),
      invitationView(scene, session.code),
    ];
  });
}

/** @template {{name: string}} P @param {P[]} pupils */
export const byName = (pupils) =>
  pupils.sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
