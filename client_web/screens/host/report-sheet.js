/** The host's report: its sheet, and playing its hardest words again. */

import { listed, t } from "../../base/text/language.js";
import { button, primaryButton } from "../../base/ui/controls.js";
import { h } from "../../base/ui/dom.js";
import { icon } from "../../base/ui/icons.js";
import { openSheetOver, redraw } from "../../base/ui/screen.js";
/** @import { ReportedRound } from "../../base/net/protocol.js" */
/** @import { Scene } from "../../room/scene.js" */
/** @import { RoomSession } from "../../room/session.js" */
/** @import { Child } from "../../base/ui/dom.js" */
/** @import { WordGame } from "../../games/words/protocol.js" */
import { isInstalled } from "../../room/games.js";
import { gameConnection } from "../../room/scene.js";
import { mostMissed, wordByWord } from "./report.js";
import { fetchRounds, saveWorkbook } from "./report-requests.js";
import { ReportTable } from "./report-table.js";
import { forHost, revealed, warningView } from "./sheets.js";

/** @param {RoomSession} session @param {Scene} scene */
export function reportButton(session, { playing, state }) {
  const finished = state.round - (playing ? 1 : 0);
  return finished > 0 && button([icon("table"), t("host.report")], () => openReport(session));
}

/** @param {RoomSession} session */
function openReport(session) {
  /** @type {((scene: Scene) => Child) | null} */
  let shown = null;
  let busy = false;
  const reveal = async () => {
    busy = true;
    const rounds = await fetchRounds(session.connection);
    busy = false;
    if (rounds) shown = reportView(session, rounds);
    redraw();
  };
  const view = (/** @type {Scene} */ scene) =>
    shown?.(scene) ?? warningView(t("host.report.warning"), t("host.report.show"), reveal, busy);
  openSheetOver("host.report", forHost(session, view));
}

/**
 * The sums are done once, and not each time that the page is drawn.
 * @param {RoomSession} session @param {ReportedRound[]} rounds @returns {(scene: Scene) => Child}
 */
function reportView(session, rounds) {
  if (!rounds.length) return () => h("p", revealed, t("host.report.empty"));
  const columns = wordByWord(rounds);
  const table = new ReportTable(columns, Boolean(session.scene?.mode.selfPaced));
  const missed = mostMissed(columns.filter(({ game }) => isInstalled(game)));
  const words = listed(missed.map(({ answer }) => answer));
  let saving = false;
  const save = async () => {
    if (saving) return;
    saving = true;
    await saveWorkbook(session.connection, rounds);
    saving = false;
    redraw();
  };
  return (scene) => {
    const again = scene.betweenRounds && missed.length > 0;
    return h(
      "div.host-report",
      revealed,
      table.view(scene),
      h(
        "div.actions",
        button([icon("table"), t("host.report.download")], save, { "aria-busy": saving }),
        again && primaryButton(t("host.report.again"), () => playAgain(scene, missed)),
      ),
      again && h("small", t("host.report.again.hint", { words })),
    );
  };
}

/** @param {Scene} scene @param {ReturnType<typeof mostMissed>} missed */
async function playAgain(scene, missed) {
  const { game, settings } = scene.state;
  const connection = gameConnection(/** @type {Scene<WordGame>} */ (scene));
  // Not every word game deals a phrase, but the one in which it was missed does.
  const phrase = missed.find(({ answer }) => /[^\p{L}\p{M}]/u.test(answer));
  const next = phrase?.game ?? (scene.game.uses?.includes("words") ? game : missed[0].game);
  const changes = {
    first_words: missed.map(({ answer, meaning }) => ({ word: answer, clue: meaning })),
    ...(next === game && "setter" in settings && { setter: false }), // A setter gives other words.
  };
  if (await connection?.ask({ type: "configure", game: next, settings: changes })) {
    await connection?.ask({ type: "start" });
  }
}
