/** The page to which a challenge's link leads. */

/** @import { Page } from "../../../base/ui/screen.js" */
/** @import { EnterCommand } from "../../../base/net/protocol.js" */
/** @import { Sprint } from "../protocol.js" */
import { explain, refusedAs } from "../../../base/net/refusal.js";
import { languageName, t } from "../../../base/text/language.js";
import { h } from "../../../base/ui/dom.js";
import { toast } from "../../../base/ui/screen.js";
import { framed, nameForm, noticePage } from "../../../room/frame.js";
import { poster } from "../../../room/games.js";
import { RoomMaker } from "../../../room/maker.js";
import { clockText } from "../../words/settings.js";
import { readChallenge } from "../challenge-link.js";
import { keepChallenge } from "../records.js";

/** The game must have been loaded. @returns {Page} */
export function challengePage() {
  const read = readChallenge(new URLSearchParams(location.search));
  if (!read) return noticePage(() => t("sprint.challenge.broken"));
  const { name: rival, solved, ...settings } = read;
  const opener = new RoomMaker();
  const refused = (/** @type {unknown} */ why) =>
    toast(refusedAs(why, "bad_settings") ? t("sprint.challenge.broken") : explain(why));
  const accept = (/** @type {string} */ name) => {
    keepChallenge(read);
    /** @type {EnterCommand<Sprint>} */
    const command = { type: "create", game: "sprint", name, settings };
    opener.enter(command, refused, {
      replace: true,
      prepare: ({ connection }) => connection?.ask({ type: "start" }),
    });
  };
  const rules = () => [languageName(settings.language), clockText(settings.seconds)];
  return {
    title: () => t("sprint.challenge"),
    close: () => opener.close(),
    view: () =>
      framed(
        "main.narrow.card.sprint-challenge",
        poster("sprint"),
        h("h1", t("sprint.challenge.from", { name: rival, count: solved })),
        h(
          "ul.chips",
          rules().map((rule) => h("li", rule)),
        ),
        h("p", t("sprint.challenge.hint")),
        nameForm(t("sprint.challenge.accept"), accept, { busy: opener.busy }),
      ),
  };
}
