/** The server's games, as far as a menu needs them. A game's folder has the name that the server gives it. */

import { asset } from "../base/build.js";
import { catalogue } from "../base/net/api.js";
import { hasText, t } from "../base/text/language.js";
import { h } from "../base/ui/dom.js";

/** The server's games that this client can show. */
export const gameNames = () =>
  Object.keys(catalogue.games).filter((name) => hasText(`${name}.title`));

/** A room, a playlist, a report or a replay may name a game that has been removed. @param {string} name */
export const isInstalled = (name) => Object.hasOwn(catalogue.games, name);

/** A game that this client has no texts for goes by its name. @param {string} name */
export const gameTitle = (name) =>
  hasText(`${name}.title`) ? t(`${name}.title`) : name.replace(/^./, (c) => c.toUpperCase());

/** @param {string} name */
export const poster = (name) =>
  h("img.poster", {
    src: asset(isInstalled(name) ? `games/${name}/poster.svg` : "icon.svg"),
    alt: "",
  });
