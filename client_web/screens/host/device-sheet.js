/** A link and a QR code that put another device in a seat. */

import { linkTo } from "../../base/net/api.js";
import { t } from "../../base/text/language.js";
import { SEAT_FRAGMENT } from "../../base/ui/address.js";
import { button } from "../../base/ui/controls.js";
/** @import { Message } from "../../base/net/protocol.js" */
/** @import { RoomSession } from "../../room/session.js" */
import { h, untranslated } from "../../base/ui/dom.js";
import { icon } from "../../base/ui/icons.js";
import { confirm, openSheetOver, redraw, toast } from "../../base/ui/screen.js";
import { copy } from "../../base/ui/share.js";
import { revealed, warningView } from "./sheets.js";

/** As docs/protocol.md gives it, with the token that the seat began with. */
const MOST_TOKENS = 8;
/** The blank modules that a scanner needs around a code. */
const QUIET_ZONE = 4;

/** @param {RoomSession} session @param {string} player */
export function deviceButton(session, player) {
  const sheet = new DeviceSheet(session, player);
  const open = () => openSheetOver(sheet.title, () => sheet.view());
  return button([icon("share"), t(sheet.title)], open);
}

/** Whose seats have been entered by the link that the host made last. */
class OpenedLinks {
  /** @type {Set<string>} */
  players = new Set();

  /** @param {unknown} _ @param {Message} message */
  notify(_, message) {
    if (message.type === "token_added") this.players.delete(message.player);
    if (message.type === "seat_recovered") this.players.add(message.player);
  }
}

class DeviceSheet {
  /** @type {{link: string, qr?: string[]} | null} */
  #made = null;
  #busy = false;
  #session;
  #player;

  /** @param {RoomSession} session @param {string} player */
  constructor(session, player) {
    this.#session = session;
    this.#player = player;
  }

  get #mine() {
    return this.#player === this.#session.scene?.you;
  }

  get title() {
    return this.#mine ? "host.device" : "host.device.other";
  }

  view() {
    const name = this.#session.scene?.nameOf(this.#player);
    const warning = t("host.device.warning", { name });
    const cancel = () =>
      confirm("host.device.cancel", t("host.device.cancel.sure"), () => this.#cancelOthers());
    const opened = this.#session.follower(OpenedLinks).players.has(this.#player);
    if (this.#made && opened && !this.#mine)
      return h("p", { role: "status", ...revealed }, t("host.device.other.opened", { name }));
    return [
      h("p", this.#mine ? t("host.device.about") : t("host.device.other.about", { name })),
      this.#made
        ? linkView(this.#made, this.#session.scene?.state.settings.hide_code)
        : warningView(warning, t("host.device.show"), () => this.#make(), this.#busy),
      this.#mine
        ? h("small", t("host.device.most", { most: MOST_TOKENS }))
        : h("small", t("host.device.other.limits", { name })),
      this.#mine && button(t("host.device.cancel"), cancel),
    ];
  }

  async #make() {
    const { code, connection } = this.#session;
    const link = linkTo(`?room=${code}`) + SEAT_FRAGMENT;
    this.#busy = true;
    const reply = await connection.ask({ type: "seat_token", player: this.#player, link });
    this.#busy = false;
    if (reply) this.#made = { link: link + reply.token, qr: reply.qr };
    redraw();
  }

  async #cancelOthers() {
    if (!(await this.#session.connection.ask({ type: "cancel_tokens" }))) return;
    this.#made = null;
    toast(t("host.device.cancelled"));
  }
}

/** @param {{link: string, qr?: string[]}} made @param {boolean} [secret] Whether the room's code is hidden. */
function linkView({ link, qr }, secret) {
  return h(
    "div.seat-link",
    revealed,
    qr && qrView(qr),
    !secret && h("p", { ...untranslated, id: "seatLink" }, link),
    button([icon("copy"), t("invite.copy")], () => copy(link, { secret })),
  );
}

/** @param {string[]} rows */
function qrView(rows) {
  const side = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) =>
    [...row].map((module, x) => (module === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  return h(
    "svg.qr",
    { viewBox, role: "img", "aria-label": t("host.device.qr") },
    h("path", { d: squares.join("") }),
  );
}
