/** A page to print: a card for each team's table, with its own link and QR code. */

/** @import { Page } from "../../base/ui/screen.js" */
import { linkTo, qrCode } from "../../base/net/api.js";
import { runErrand } from "../../base/net/errand.js";
import { explain } from "../../base/net/refusal.js";
import { t } from "../../base/text/language.js";
import { primaryButton } from "../../base/ui/controls.js";
import { h, untranslated } from "../../base/ui/dom.js";
import { framed, noticePage } from "../../room/frame.js";
import { teamColour, teamSign } from "../../room/teams.js";

/** @param {string} code @returns {Promise<() => Page>} */
export async function loadTableCards(code) {
  const room = code.trim().toUpperCase();
  try {
    const { teams } = await runErrand((socket) => socket.request({ type: "find", room })).done;
    if (!teams) return () => noticePage(() => t("host.teams.cards.none"));
    return () => ({ title: () => t("host.teams.cards"), view: () => cardsView(room, teams) });
  } catch (why) {
    return () => noticePage(() => explain(why));
  }
}

/** @param {string} room @param {string[]} names */
function cardsView(room, names) {
  const cards = names.map((name, team) => {
    const link = linkTo(`?room=${room}&team=${team}`);
    return h(
      "li",
      { vars: { team: teamColour(team) } },
      h("h2", teamSign(team), h("bdi", name)),
      h("p", t("host.teams.cards.scan")),
      h("img.qr", { src: qrCode(link), alt: t("invite.qr") }),
      h("a", { ...untranslated, href: link }, link),
    );
  });
  return framed(
    "main.table-cards",
    h(
      "header",
      h("h1", t("host.teams.cards")),
      primaryButton(t("host.teams.print"), () => print()),
    ),
    h("ol", cards),
  );
}
