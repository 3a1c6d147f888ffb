/** The teacher's page. It shows no word and no result unasked, so it is safe to project. */

/** @import { Message } from "../../../base/net/protocol.js" */
/** @import { WordGame } from "../../../games/words/protocol.js" */
/** @import { Scene } from "../../../room/scene.js" */
/** @import { RoomSession } from "../../../room/session.js" */
/** @import { ClassList } from "../protocol.js" */
import { t } from "../../../base/text/language.js";
import { go } from "../../../base/ui/address.js";
import { button, form, primaryButton, switchField, textInput } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { icon } from "../../../base/ui/icons.js";
import { closeSheet, confirm, openSheet, toast } from "../../../base/ui/screen.js";
import { saved, savedNames } from "../../../games/words/lists/saved-lists.js";
import { gameTitle, poster } from "../../../room/games.js";
import { gameConnection } from "../../../room/scene.js";
import { browserSeats, forgetSeat } from "../../../room/seats.js";
import { slots } from "../../../room/slots.js";
import { LONGEST_TITLE, offeredGames } from "../setup/games.js";
import { lacksWayBack, showClassPage } from "../visit.js";
import { openCopying } from "./copying.js";
import { Fetched } from "./fetched.js";
import { openEditor } from "./list-editor.js";
import { openProgress } from "./progress.js";
import { openPupils } from "./pupils.js";

class Lists extends Fetched {
  constructor() {
    super({ type: "lists" });
  }

  /** @param {Scene} _ @param {Message} message */
  notify(_, { type }) {
    if (type === "welcome" || type === "lists_changed") this.outdate();
  }
}

/** @param {RoomSession} session @param {Scene} scene */
export function teacherView(session, scene) {
  const { lists, list_languages: languages = {} } = session.follower(Lists).get(scene) ?? {};
  const names = lists?.map(({ name }) => name) ?? [];
  const device = scene.you && slots.tools.get()?.deviceButton(session, scene.you);
  const inBrowser = lists ? savedNames().filter((name) => !names.includes(name)) : [];
  const add = (/** @type {string} */ name) =>
    button([icon("plus"), h("bdi", name)], () =>
      openEditor(session, names, { name, list: saved(name) }),
    );
  return h(
    "div.class-desk",
    h(
      "div.class-column",
      h(
        "section.card.menu",
        primaryButton([icon("play"), t("class.lesson.go")], () => showClassPage(scene, false)),
        button([icon("table"), t("class.progress")], () => openProgress(session, lists ?? [])),
        button([icon("crown"), t("class.pupils")], () => openPupils(session)),
      ),
      lacksWayBack(scene) &&
        h(
          "section.card.menu.way-back",
          h("h2", t("lesson.way_back")),
          h("p", t("class.way_back")),
          device,
        ),
    ),
    h(
      "div.class-column",
      h(
        "div.heading",
        h("h2", t("class.lists")),
        lists && button([icon("plus"), t("class.list.new")], () => openEditor(session, names, {})),
      ),
      lists?.length === 0 && h("p.quiet", t("class.lists.none")),
      h(
        "ul.class-lists",
        { "aria-busy": !lists },
        lists?.map((list) => listView(session, scene, list, names, languages[list.name])).reverse(),
      ),
      inBrowser.length > 0 &&
        h("section.card.menu", h("h3", t("class.lists.in_browser")), inBrowser.map(add)),
    ),
    h(
      "section.card.menu",
      titleForm(scene),
      !lacksWayBack(scene) && device,
      button([icon("close"), t("class.delete")], () =>
        confirm("class.delete", t("class.delete.sure"), () => deleteClass(session)),
      ),
    ),
  );
}

/** @param {Scene} scene */
function titleForm({ connection, state: { settings } }) {
  const rename = async (/** @type {Record<string, string>} */ { title }) => {
    const reply = await connection?.ask({ type: "configure", settings: { title } });
    if (reply) toast(t("lists.saved", { name: title }));
  };
  const props = { maxlength: LONGEST_TITLE, value: settings.title ?? "", pattern: ".*\\S.*" };
  return form(
    "form.inline",
    rename,
    textInput("title", t("lesson.title"), props),
    h("button.button", t("lists.save")),
  );
}

/**
 * @param {RoomSession} session @param {Scene} scene @param {ClassList} list
 * @param {string[]} names @param {string | undefined} language
 */
function listView(session, scene, list, names, language) {
  const { name, words, practice } = list;
  const { connection } = session;
  const open = (/** @type {boolean} */ on) =>
    connection.ask({ type: "save_list", name, practice: on });
  const unclear = words.filter(({ clue }) => !clue).length;
  const remove = () =>
    confirm("lists.delete", t("class.list.delete.sure", { name }), () =>
      connection.ask({ type: "delete_list", name }),
    );
  const hint = unclear ? t("class.list.no_meaning", { count: unclear }) : undefined;
  return h(
    "li.card.stack",
    { key: name, "aria-label": name },
    h(
      "div.heading",
      h("h3", h("bdi", name)),
      h("small", t("class.list.size", { count: words.length })),
    ),
    switchField(t("class.list.open"), practice, open, hint),
    h(
      "div.actions",
      button([icon("play"), t("class.list.play")], () => choosePlay(scene, list, language)),
      button(t("class.list.edit"), () =>
        openEditor(session, names, { name, kept: list, language }),
      ),
      button(t("class.list.copy"), () => openCopying(scene, list, language)),
      button(t("class.list.delete"), remove),
    ),
  );
}

/** @param {Scene} scene @param {ClassList} list @param {string | undefined} language */
function choosePlay(scene, list, language) {
  const words = list.words.map(({ word, clue }) => ({ word, clue: clue ?? undefined }));
  /** @param {string} game */
  const play = async (game) => {
    // Wordle has no spaces, so there `der Hund` is played as `Hund`.
    const settings = { words, language, words_layout: { articles: game !== "wordle" } };
    const room = gameConnection(/** @type {Scene<WordGame>} */ (scene));
    if (!(await room?.ask({ type: "configure", game, settings }))) return;
    closeSheet();
    showClassPage(scene, false);
  };
  openSheet("settings.game", () =>
    h(
      "div.game-choice",
      offeredGames().map((game) =>
        h("button", { type: "button", onclick: () => play(game) }, poster(game), gameTitle(game)),
      ),
    ),
  );
}

/** @param {RoomSession} session */
async function deleteClass({ connection, scene, code }) {
  if (!scene?.betweenRounds) await connection.ask({ type: "end_round" });
  if (!(await connection.ask({ type: "delete_class" }))) return;
  for (const { room, token } of browserSeats()) if (room === code) forgetSeat(token);
  go("");
  toast(t("class.deleted"));
}
