/** Asking the server for the report, to show or to save. Years of rounds take several replies. */

/** @import { RoomConnection } from "../../base/net/connection.js" */
/** @import { ReportedRound } from "../../base/net/protocol.js" */
import { ownZone } from "../../base/text/dates.js";
import { t } from "../../base/text/language.js";
import { downloadWorkbook } from "../../base/ui/download.js";
import { gameTitle } from "../../room/games.js";

const LABELS = [
  ...["words", "results", "round", "day", "game", "word", "meaning"],
  ...["played", "tried", "guesses", "right", "wrong", "named", "points"],
];

/**
 * The replies, the oldest first, or null if one was refused.
 * @param {RoomConnection} connection @param {Record<string, string>} [workbook]
 */
async function replies(connection, workbook) {
  const zone = ownZone();
  const all = [];
  /** @type {number | undefined} */
  let before;
  do {
    const reply = await connection.ask({ type: "report", zone, before, workbook, part: "rounds" });
    if (!reply) return null;
    all.unshift(reply);
    before = reply.earlier;
  } while (before !== undefined);
  return all;
}

/** @param {RoomConnection} connection */
export const fetchRounds = async (connection) =>
  (await replies(connection))?.flatMap(({ rounds }) => rounds ?? []);

/** @param {RoomConnection} connection @param {ReportedRound[]} rounds */
export async function saveWorkbook(connection, rounds) {
  const labels = Object.fromEntries([
    ...rounds.map(({ game }) => [game, gameTitle(game)]),
    ...LABELS.map((name) => [name, t(`host.workbook.${name}`)]),
    ["player", t("host.player")],
    ["solved", t("host.report.solved")],
    ["team", t("team")],
    ["teams", t("teams")],
    ["absent", t("host.report.absent")],
  ]);
  const parts = (await replies(connection, labels)) ?? [];
  parts.forEach(({ workbook = "" }, at) => {
    downloadWorkbook(workbook, parts.length > 1 ? `-${at + 1}` : "");
  });
}
