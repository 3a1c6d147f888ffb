/**
 * Adding the site to a home screen. On an iPhone the app gets a storage of its own, and nothing
 * of the browser's but the address that the manifest starts it with. So that address has the seats.
 */

import { inTab } from "../../base/storage.js";
import { t } from "../../base/text/language.js";
import { SEATS_FRAGMENT } from "../../base/ui/address.js";
import { button } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { icon } from "../../base/ui/icons.js";
import { appAddress, appIsApart, hasOtherManifest, nameManifest } from "../../base/ui/manifest.js";
import { openSheetOver } from "../../base/ui/screen.js";
import { copy } from "../../base/ui/share.js";
import { clubSeats, packSeats } from "./seats.js";

const reloadedForHelp = inTab("home-screen-help");

const seatsFragment = () => SEATS_FRAGMENT + packSeats();

/** Elsewhere the app shares the browser's storage, and its manifest may go to the browser's maker. */
export function carrySeats() {
  if (appIsApart && clubSeats().length) nameManifest(seatsFragment());
}

/** Go on with the help that the page was reloaded for. */
export function resumeHomeScreenHelp() {
  if (!reloadedForHelp.get(false)) return;
  reloadedForHelp.set(null);
  showHelp();
}

/** If the seats have changed since the page named its manifest, only a new page can name another. */
export function openHomeScreenHelp() {
  const outdated = appIsApart && hasOtherManifest(seatsFragment());
  if (outdated && reloadedForHelp.setForGood(true)) location.reload();
  else showHelp();
}

function showHelp() {
  const copySeats = () => copy(appAddress(seatsFragment()), { secret: true });
  openSheetOver("club.install", () => [
    h("p", t("club.install.about")),
    h("p", h("b", "iPhone, iPad: "), t("club.install.ios")),
    h("p", h("b", "Android: "), t("club.install.android")),
    h("h3", t("club.install.missing")),
    h("p", t("club.install.paste")),
    button([icon("copy"), t("club.install.copy")], copySeats),
  ]);
}
