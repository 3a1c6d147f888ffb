/** Inviting others, which is when a club of one and its founder get their names. */

import { t } from "../../base/text/language.js";
import { focused, form, textInput } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { openSheet } from "../../base/ui/screen.js";
/** @import { Scene } from "../../room/scene.js" */
/** @import { RoomSession } from "../../room/session.js" */
import { LONGEST_NAME, rememberedName, rememberName } from "../../room/frame.js";
import { invitationView } from "../../room/invitation.js";

export const LONGEST_TITLE = 40;

/** @param {RoomSession} session @param {Scene} scene */
export function openInvitation(session, scene) {
  openSheet("club.invite", () =>
    scene.hosting && !scene.state.settings.title
      ? [h("p", t("club.invite.names")), namesForm(scene)]
      : [h("p", t("club.invite.about")), invitationView(scene, session.code)],
  );
}

/** @param {Scene} scene */
function namesForm({ connection, you, me }) {
  const chosen = me?.name === t("player.nameless") ? "" : me?.name;
  /** @param {Record<string, string>} fields */
  const submit = async ({ name, title }) => {
    if (!you || !(await connection?.ask({ type: "rename", player: you, name }))) return;
    rememberName(name);
    const settings = { title: title.trim() || t("club.title.of", { name: name.trim() }) };
    await connection?.ask({ type: "configure", settings });
  };
  const name = {
    maxlength: LONGEST_NAME,
    value: rememberedName() || chosen,
    autocomplete: "nickname",
  };
  const title = { maxlength: LONGEST_TITLE, required: false, placeholder: t("club.title.example") };
  return form(
    "form.stack",
    submit,
    labelled("name", t("name"), { placeholder: null, ...name, ...focused }),
    labelled("title", t("club.title"), title),
    h("button.button.primary", t("club.invite.go")),
  );
}

/** @type {typeof textInput} */
const labelled = (name, label, props) =>
  h("label.stack", h("b", label), textInput(name, label, props));
