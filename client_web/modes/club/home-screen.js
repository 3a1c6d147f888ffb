/**
 * Adding the site to a home screen. On an iPhone the app gets a storage of its own, and nothing
 * of the browser's but the address that the manifest starts it with. So that address has the seats.
 */

import { t } from "../../base/text/language.js";
import { SEATS_FRAGMENT } from "../../base/ui/address.js";
import { button } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { icon } from "../../base/ui/icons.js";
import { openSheetOver } from "../../base/ui/screen.js";
import { copy } from "../../base/ui/share.js";
import { clubSeats, packSeats } from "./seats.js";

const link = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=manifest]"));
const served = link.href;
/** @type {Promise<{icons: {src: string}[]}> | undefined} */
let manifest;

/** Give the page a manifest that is made here, so that no server or log sees a token. */
export async function carrySeats() {
  // Elsewhere the app shares the browser's storage, and its manifest may go to the browser's maker.
  if (!/iPhone|iPad|Macintosh/.test(navigator.userAgent) || !clubSeats().length) return;
  manifest ??= fetch(served).then((answer) => answer.json());
  const plain = await manifest.catch(() => {
    manifest = undefined;
  });
  if (!plain) return;
  const home = new URL("./", served).href;
  const icons = plain.icons.map((each) => ({ ...each, src: new URL(each.src, served).href }));
  const start_url = home + SEATS_FRAGMENT + packSeats();
  const own = JSON.stringify({ ...plain, id: home, scope: home, start_url, icons });
  link.href = `data:application/manifest+json,${encodeURIComponent(own)}`;
}

export function openHomeScreenHelp() {
  const copySeats = () =>
    copy(new URL("./", served).href + SEATS_FRAGMENT + packSeats(), { secret: true });
  openSheetOver("club.install", () => [
    h("p", t("club.install.about")),
    h("p", h("b", "iPhone, iPad: "), t("club.install.ios")),
    h("p", h("b", "Android: "), t("club.install.android")),
    h("h3", t("club.install.missing")),
    h("p", t("club.install.paste")),
    button([icon("copy"), t("club.install.copy")], copySeats),
  ]);
}
