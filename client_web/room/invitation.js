/** @import { Scene } from "./scene.js" */

import { linkTo, qrCode } from "../base/net/api.js";
import { t } from "../base/text/language.js";
import { button } from "../base/ui/controls.js";
import { h, untranslated } from "../base/ui/dom.js";
import { icon } from "../base/ui/icons.js";
import { copy } from "../base/ui/share.js";

/** The way in, as a code, a link and a QR code. @param {Scene} scene @param {string} code */
export function invitationView(scene, code) {
  const { hide_code: hidden, locked } = scene.state.settings;
  const link = linkTo(`?room=${code}`);
  const copyLink = (/** @type {string} */ text) => copy(text, { secret: hidden });
  const characters = [...(hidden ? code.replace(/./g, "•") : code)];
  return h(
    "section.invitation",
    h(
      "div.invitation-main",
      h("h2", t(scene.competitor && !scene.mode.led ? "invite" : "invite.watching")),
      h(
        "p.code",
        { ...untranslated, id: "roomCode" },
        characters.map((character) => h("span", character)),
      ),
      hidden
        ? h("p.link", t("invite.hidden"))
        : h("p.link", { ...untranslated, id: "inviteLink" }, link),
      locked && h("p.link", icon("lock"), " ", t("error.not_allowed.locked")),
    ),
    !hidden && h("img.qr", { src: qrCode(link), alt: t("invite.qr") }),
    h(
      "div.actions",
      button([icon("copy"), t("invite.copy")], () => copyLink(link)),
      button([icon("eye"), t("invite.copy_watch")], () => copyLink(linkTo(`?watch=${code}`))),
    ),
  );
}
