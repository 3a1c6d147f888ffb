/** "Daily word" opens a club that is still to play, or else the latest, or else a new one. */

import { explain, refusedAs } from "../../base/net/refusal.js";
import { t } from "../../base/text/language.js";
import { primaryButton } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { framed } from "../../room/frame.js";
import { RoomMaker } from "../../room/maker.js";
/** @import { Page } from "../../base/ui/screen.js" */
import { resuming } from "../../room/seats.js";
import { foundClub } from "./founding.js";
import { ownClubs } from "./seats.js";

/** @returns {Page} */
export function dailyPage() {
  const opener = new RoomMaker();
  /** @type {unknown} */
  let problem = null;
  const refused = (/** @type {unknown} */ why) => {
    problem = why;
  };
  const enter = () => {
    const [club] = ownClubs();
    problem = null;
    if (club) opener.enter(resuming(club), refused, { replace: true });
    else foundClub(opener, refused, { replace: true });
  };
  // A seat that is gone has been forgotten by now, so the next try leads elsewhere.
  const label = () => t(refusedAs(problem, "bad_token", "no_such_room") ? "home.daily" : "retry");
  const stopped = () => [
    h("h1", t("home.daily")),
    h("p.problem", { role: "alert" }, problem ? explain(problem) : null),
    primaryButton(label(), enter),
  ];
  enter();
  return {
    view: () =>
      framed("main.narrow.card", opener.busy ? h("h1", t("connection.connecting")) : stopped()),
    close: () => opener.close(),
  };
}
