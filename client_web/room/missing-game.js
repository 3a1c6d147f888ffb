/** The page of a room whose game is not installed on the server, or cannot be shown. */

import { t } from "../base/text/language.js";
import { h } from "../base/ui/dom.js";
import { connectionView } from "./bar.js";
import { framed, homeButton } from "./frame.js";
import { gameNames, poster } from "./games.js";
/** @import { Game } from "./contract.js" */
/** @import { Scene } from "./scene.js" */
/** @import { RoomSession } from "./session.js" */
import { slots } from "./slots.js";

/** @type {Game} It takes the game's place in the scene, so that the room is still followed. */
export const standIn = {
  reducer: { reduce() {} },
  createView: () => ({ board: () => null }),
  summary: () => [],
  fields: () => null,
  help: () => null,
};

export const faultView = () => h("p.problem", { role: "alert" }, t("error.game_fault"));

/** @type {Game} For a game whose script has a slip in it. The room goes on around it. */
export const faulty = { ...standIn, createView: () => ({ board: faultView }), help: faultView };

/** @param {RoomSession} session @param {Scene} scene */
export function missingGameView(session, scene) {
  const { title } = scene.state.settings;
  return framed(
    "main.narrow.card.missing-game",
    h("h1", t("missing_game", { title: scene.gameTitle })),
    title && h("h2", h("bdi", title)),
    h("p", t("missing_game.kept")),
    !scene.mode.keepsGame && switchView(session, scene),
    h(
      "div.actions",
      scene.hosting && slots.tools.get()?.reportButton(session, scene),
      homeButton(),
    ),
    h("p.quiet", connectionView(session.connection)),
  );
}

/** @param {RoomSession} session @param {Scene} scene */
function switchView({ connection }, scene) {
  const { host } = scene.state;
  if (!scene.hosting) return host && h("p", t("missing_game.wait", { name: scene.nameOf(host) }));
  const choices = gameNames().map((game) => {
    const onclick = () => connection.ask({ type: "configure", game });
    return h("button", { type: "button", onclick }, poster(game), t(`${game}.title`));
  });
  return [
    h("p", { id: "other-games" }, t("missing_game.switch")),
    h("div.game-choice", { role: "group", "aria-labelledby": "other-games" }, choices),
  ];
}
