/** @import { Arrival } from "../../room/page.js" */
/** @import { EnterCommand } from "../../base/net/protocol.js" */
/** @import { RoomMaker } from "../../room/maker.js" */
/** @import { Wordle } from "../../games/wordle/protocol.js" */
import { Refusal } from "../../base/net/refusal.js";
import { ownZone } from "../../base/text/dates.js";
import { language } from "../../base/text/language.js";
import { unaskedName } from "../../room/frame.js";

/**
 * Make a club of one.
 * @param {RoomMaker} opener @param {(why: unknown) => void} refused @param {Arrival} [arrival]
 */
export function foundClub(opener, refused, arrival, daily = ownZone()) {
  const words = /** @type {Wordle["settings"]["language"]} */ (language());
  /** @type {EnterCommand<Wordle>} */
  const command = {
    type: "create",
    game: "wordle",
    name: unaskedName(),
    settings: { daily, language: words },
  };
  const retry = (/** @type {unknown} */ why) => {
    // A browser may name a zone that is newer than the server's list.
    const unknownZone = why instanceof Refusal && why.details.setting === "daily";
    if (unknownZone && daily !== "UTC") foundClub(opener, refused, arrival, "UTC");
    else refused(why);
  };
  opener.enter(command, retry, arrival);
}
