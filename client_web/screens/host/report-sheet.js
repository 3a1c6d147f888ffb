/** The host's report: asking for it, saving it, and playing its hardest words again. */

import { listed, t } from "../../base/text/language.js";
import { button, primaryButton } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { download } from "../../base/ui/download.js";
import { icon } from "../../base/ui/icons.js";
import { openSheetOver, redraw } from "../../base/ui/screen.js";
/** @import { RoomConnection } from "../../base/net/connection.js" */
/** @import { HostReport } from "../../base/net/protocol.js" */
/** @import { Scene } from "../../room/scene.js" */
/** @import { RoomSession } from "../../room/session.js" */
/** @import { Child } from "../../base/ui/dom.js" */
/** @import { WordGame } from "../../games/words/protocol.js" */
import { isInstalled } from "../../room/games.js";
import { gameConnection } from "../../room/scene.js";
import { mostMissed } from "./report.js";
import { ReportTable } from "./report-table.js";
import { forHost, revealed, warningView } from "./sheets.js";

/** @param {RoomSession} session @param {Scene} scene */
export function reportButton(session, { playing, state }) {
  const finished = state.round - (playing ? 1 : 0);
  return finished > 0 && button([icon("table"), t("host.report")], () => openReport(session));
}

/**
 * All of the room's rounds, which may take several replies.
 * @param {RoomConnection} connection @returns {Promise<HostReport | null>}
 */
async function fetchReport(connection) {
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  /** @type {HostReport} */
  let whole = { rounds: [], csv: "" };
  do {
    const reply = await connection.ask({ type: "report", zone, before: whole.earlier });
    if (!reply?.rounds || !reply.csv) return null;
    // Each reply's table begins with the same headings.
    const csv = reply.csv + whole.csv.slice(whole.csv.indexOf("\n") + 1);
    whole = { rounds: [...reply.rounds, ...whole.rounds], csv, earlier: reply.earlier };
  } while (whole.earlier !== undefined);
  return whole;
}

/** @param {RoomSession} session */
function openReport(session) {
  /** @type {((scene: Scene) => Child) | null} */
  let shown = null;
  let busy = false;
  const reveal = async () => {
    busy = true;
    const report = await fetchReport(session.connection);
    busy = false;
    if (report) shown = reportView(report, Boolean(session.scene?.mode.selfPaced));
    redraw();
  };
  const view = (/** @type {Scene} */ scene) =>
    shown?.(scene) ?? warningView(t("host.report.warning"), t("host.report.show"), reveal, busy);
  openSheetOver("host.report", forHost(session, view));
}

/**
 * The sums are done once, and not each time that the page is drawn.
 * @param {HostReport} report @param {boolean} dated @returns {(scene: Scene) => Child}
 */
function reportView({ rounds, csv }, dated) {
  if (!rounds.length) return () => h("p", revealed, t("host.report.empty"));
  const table = new ReportTable(rounds, dated);
  const missed = mostMissed(rounds.filter(({ game }) => isInstalled(game)));
  return (scene) => sheetView(scene, table, csv, missed);
}

/** @param {Scene} scene @param {ReportTable} table @param {string} csv @param {ReturnType<typeof mostMissed>} missed */
function sheetView(scene, table, csv, missed) {
  const again = scene.betweenRounds && missed.length > 0;
  const words = listed(missed.map(({ answer }) => answer));
  return h(
    "div.host-report",
    revealed,
    table.view(scene),
    h(
      "div.actions",
      button([icon("down"), t("host.report.download")], () => saveFile(csv)),
      again && primaryButton(t("host.report.again"), () => playAgain(scene, missed)),
    ),
    again && h("small", t("host.report.again.hint", { words })),
  );
}

/** The text begins with a byte order mark, which a Blob keeps. @param {string} csv */
function saveFile(csv) {
  // Swedish writes a date the ISO way, and this one is in the host's time zone.
  const name = `playhall-${new Date().toLocaleDateString("sv")}.csv`;
  download(name, "text/csv;charset=utf-8", csv);
}

/** @param {Scene} scene @param {ReturnType<typeof mostMissed>} missed */
async function playAgain(scene, missed) {
  const { game, match, settings } = scene.state;
  const connection = gameConnection(/** @type {Scene<WordGame>} */ (scene));
  const changes = {
    words: missed.map(({ answer, meaning }) => ({ word: answer, clue: meaning })),
    length: null,
    // A setter would give other words, and a rematch of the old length would repeat these.
    ...("setter" in settings && { setter: false }),
    ...(match.winners && { rounds: missed.length }),
  };
  const next = scene.game.uses?.includes("words") ? game : missed[0].game;
  if (await connection?.ask({ type: "configure", game: next, settings: changes })) {
    await connection?.ask({ type: "start" });
  }
}
