/** The sheet that the home page's "Game night" opens. */

import { explain } from "../../../base/net/refusal.js";
import { language, t } from "../../../base/text/language.js";
import { button } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { icon } from "../../../base/ui/icons.js";
import { prefer } from "../../../base/ui/preferences.js";
import { openSheet, toast } from "../../../base/ui/screen.js";
import { USUAL_SEATS } from "../../../room/crowd.js";
import { nameForm } from "../../../room/frame.js";
/** @import { RoomMaker } from "../../../room/maker.js" */
/** @import { Scene } from "../../../room/scene.js" */
import { gameNames } from "../../../room/games.js";
import { crowdMenu } from "../../../room/settings.js";

const LENGTHS = [15, 30, 45];
export const USUAL_LENGTH = 30;

/** @param {number | null} chosen @param {(minutes: number) => unknown} choose */
export function lengthChoice(chosen, choose) {
  return h(
    "div.actions.lengths",
    { role: "group", "aria-label": t("planner.length") },
    LENGTHS.map((count) =>
      button(t("planner.minutes", { count }), () => choose(count), {
        "aria-pressed": chosen === null ? null : count === chosen,
      }),
    ),
  );
}

/** @param {RoomMaker} opener */
export function offerGameNight(opener) {
  let minutes = USUAL_LENGTH;
  /** @type {number | null} */
  let seats = null;
  /** @param {string} name @param {(scene: Scene) => unknown} [prepare] */
  const begin = (name, prepare) => {
    // Any game will do, because the server switches to the first round's.
    const [game] = gameNames();
    const settings = { minutes, seats, language: language() };
    opener.enter({ type: "create", game, name, settings }, (why) => toast(explain(why)), {
      prepare,
    });
  };
  const beginHere = () => {
    prefer({ sound: true });
    begin(t("planner.tv.name"), (scene) => scene.connection?.ask({ type: "sit_out", out: true }));
  };
  openSheet("home.night", () => [
    h("p", t("planner.pitch")),
    lengthChoice(minutes, (chosen) => {
      minutes = chosen;
    }),
    crowdMenu(
      seats,
      (chosen) => {
        seats = chosen;
      },
      USUAL_SEATS,
    ),
    nameForm(t("home.go"), (name) => begin(name), { busy: opener.busy }),
    h(
      "div.stack.on-this-screen",
      button([icon("eye"), t("planner.tv")], beginHere),
      h("small", t("planner.tv.hint")),
    ),
  ]);
}
