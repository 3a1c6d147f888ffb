/** @import { EnterCommand } from "../../base/net/protocol.js" */
/** @import { RoomMaker } from "../../room/maker.js" */
/** @import { Wordle } from "../../games/wordle/protocol.js" */
import { Refusal } from "../../base/net/refusal.js";
import { unaskedName } from "../../room/frame.js";
import { language } from "../../base/text/language.js";

const ownZone = () => new Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";

/** Make a club of one. @param {RoomMaker} opener @param {(why: unknown) => void} refused */
export function foundClub(opener, refused, daily = ownZone()) {
  const words = /** @type {Wordle["settings"]["language"]} */ (language());
  /** @type {EnterCommand<Wordle>} */
  const command = {
    type: "create",
    game: "wordle",
    name: unaskedName(),
    settings: { daily, language: words },
  };
  opener.enter(command, (why) => {
    // A browser may name a zone that is newer than the server's list.
    const unknownZone = why instanceof Refusal && why.details.setting === "daily";
    if (unknownZone && daily !== "UTC") foundClub(opener, refused, "UTC");
    else refused(why);
  });
}
