/**
 * "Play solo": standard Wordle with no clock. The browser comes back to one room, so an unfinished
 * word waits, and no word comes again until the list is used up.
 */

import { refusedAs } from "../../base/net/refusal.js";
import { language, t } from "../../base/text/language.js";
import { h } from "../../base/ui/dom.js";
/** @import { Wordle } from "../../games/wordle/protocol.js" */
import { figuresView } from "../../games/words/record.js";
/** @import { Mode } from "../../room/contract.js" */
import { unaskedName } from "../../room/frame.js";
/** @import { RoomMaker } from "../../room/maker.js" */
/** @import { Scene } from "../../room/scene.js" */
import { browserSeats, resuming } from "../../room/seats.js";
import { countWord, soloRecord } from "./record.js";
/** @import { Solo } from "./seat.js" */

/** @param {RoomMaker} opener @param {(why: unknown) => void} refused */
export function playSolo(opener, refused) {
  const solo = { language: /** @type {Solo["language"]} */ (language()) };
  const prepare = (/** @type {Scene} */ scene) =>
    scene.alone && scene.betweenRounds && scene.connection?.ask({ type: "start" });
  const create = () => {
    const settings = { ...solo, seconds: null, countdown: 0 };
    const command = { game: "wordle", name: unaskedName(), settings };
    opener.enter({ type: "create", ...command }, refused, { seat: { solo }, prepare });
  };
  const createIfGone = (/** @type {unknown} */ why) =>
    refusedAs(why, "bad_token", "no_such_room") ? create() : refused(why);
  const seat = browserSeats().find((one) => one.counted && one.solo?.language === solo.language);
  if (seat) opener.enter(resuming(seat), createIfGone, { prepare });
  else create();
}

const asWordle = (/** @type {Scene} */ scene) => /** @type {Scene<Wordle>} */ (scene);

/** It is a room like any other, so its player may have made something else of it. @param {Scene} scene */
function counts(scene) {
  if (scene.state.game !== "wordle" || !scene.alone || !scene.competitor) return false;
  const { rules, word_count, seconds } = asWordle(scene).state.settings;
  return rules === "standard" && !word_count && seconds === null;
}

/** What the player has done with the present word. @param {Scene} scene */
function attempt(scene) {
  const { board } = asWordle(scene).state;
  const you = scene.you ?? "";
  const rows = board?.rows[you]?.length ?? 0;
  return {
    begun: rows > 0 || Boolean(board?.gave_up.includes(you)),
    solvedIn: board?.solved.includes(you) ? rows : 0,
  };
}

/** @param {Scene} scene */
function streakAtStake(scene) {
  const { streak } = soloRecord();
  return counts(scene) && scene.playing && streak ? t("solo.lose", { count: streak }) : null;
}

/** @type {Mode} */
export const soloMode = {
  seat: (scene) => ({ counted: counts(scene) }),
  costOfLeaving: (scene) => (counts(scene) ? t("solo.leave") : null),
  costOfStarting: (scene) => (counts(scene) && attempt(scene).begun ? streakAtStake(scene) : null),
  giveUpNote: (scene) => streakAtStake(scene) && h("p", streakAtStake(scene)),

  notify(scene, { type }) {
    const hasEnded = type === "round_ended" || (type === "welcome" && scene.state.result);
    if (!hasEnded || scene.playing || !counts(scene)) return;
    const { begun, solvedIn } = attempt(scene);
    if (begun) countWord(scene.code, scene.state.round, solvedIn);
  },

  coming(scene) {
    const { streak } = soloRecord();
    return counts(scene) && streak > 0 && h("p.own-result", `${t("record.streak")}: ${streak}`);
  },

  afterRound: (scene) =>
    counts(scene) &&
    h(
      "section.card.stack.solo-record",
      h("h2", t("record")),
      figuresView(soloRecord(), attempt(scene).solvedIn),
    ),
};
