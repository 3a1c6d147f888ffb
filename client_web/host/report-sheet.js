/** The host's report: asking for it, saving it, and playing its hardest words again. */

/** @import { HostReport } from "../net/protocol.js" */
/** @import { Scene } from "../room/scene.js" */
/** @import { RoomSession } from "../room/session.js" */
/** @import { WordGame } from "../words/protocol.js" */
import { gameConnection } from "../room/scene.js";
import { listed, t } from "../text/language.js";
import { button, primaryButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { icon } from "../ui/icons.js";
import { openSheetOver, redraw } from "../ui/screen.js";
import { mostMissed } from "./report.js";
import { reportTable } from "./report-table.js";
import { forHost, revealed, warningView } from "./sheets.js";

/** @param {RoomSession} session @param {Scene} scene */
export function reportButton(session, { playing, state }) {
  const finished = state.round - (playing ? 1 : 0);
  return finished > 0 && button([icon("table"), t("host.report")], () => openReport(session));
}

/** @param {RoomSession} session */
function openReport(session) {
  /** @type {HostReport | null} */
  let report = null;
  let busy = false;
  const fetchReport = async () => {
    busy = true;
    const { rounds, csv } = (await session.connection.ask({ type: "report" })) ?? {};
    busy = false;
    if (rounds && csv) report = { rounds, csv };
    redraw();
  };
  const view = (/** @type {Scene} */ scene) =>
    report
      ? reportView(scene, report)
      : warningView(t("host.report.warning"), t("host.report.show"), fetchReport, busy);
  openSheetOver("host.report", forHost(session, view));
}

/** @param {Scene} scene @param {HostReport} report */
function reportView(scene, { rounds, csv }) {
  if (!rounds.length) return h("p", revealed, t("host.report.empty"));
  const missed = mostMissed(rounds);
  const again = scene.betweenRounds && missed.length > 0;
  const words = listed(missed.map(({ answer }) => answer));
  return h(
    "div.host-report",
    revealed,
    reportTable(scene, rounds),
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
  if (await connection?.ask({ type: "configure", game: next, keep: true, settings: changes })) {
    await connection?.ask({ type: "start" });
  }
}
