/** The host's own list among a room's settings. The server reads it, and reports what it did. */

/** @import { Draft } from "../../room/drafts.js" */
/** @import { Scene } from "../../room/scene.js" */
/** @import { WordGame } from "../protocol.js" */
/** @import { Outcome } from "./report.js" */
import { gameConnection } from "../../room/scene.js";
import { t } from "../../text/language.js";
import { button, form } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/screen.js";
import { ListBox } from "./list-box.js";
import { outcomeView } from "./report.js";
import { savedListsView } from "./saved-lists.js";

/**
 * What came of the last list, by the settings that the room had then. A page is never told which
 * list is in use, so after any change of settings, or a reconnection, a report could be untrue.
 * @type {WeakMap<WordGame["settings"], Outcome>}
 */
const outcomes = new WeakMap();

/** @param {Scene<WordGame>} scene @returns {Draft<boolean>} Whether the box awaits its use. */
const edited = (scene) => scene.draft("words.edited");

/** @param {Scene<WordGame>} scene @param {() => WordGame["changes"] | Promise<WordGame["changes"]>} read */
async function offer(scene, read) {
  try {
    const reply = await gameConnection(scene)?.send({ type: "configure", settings: await read() });
    outcomes.set(scene.state.settings, { report: reply?.words });
    edited(scene).set(null);
  } catch (refusal) {
    outcomes.set(scene.state.settings, { refusal });
  }
  redraw();
}

/**
 * @param {Scene<WordGame>} scene
 * @param {(ownList: boolean) => object} alongside The settings that change with the list.
 */
export function ownWordsView(scene, alongside) {
  const count = scene.state.settings.word_count;
  /** @type {Draft<boolean>} */
  const unfolded = scene.draft("words.unfolded");
  const box = new ListBox(scene.draftPrefix, () => edited(scene).set(true));
  const unused = edited(scene).get() && box.text.trim() !== "";
  const projected = scene.presenting && !unfolded.get() && box.text !== "";
  /** @param {File} [file] */
  const use = (file) =>
    offer(scene, async () => ({ ...(await box.read(file)), ...alongside(true) }));
  const drop = () => offer(scene, () => ({ words: null, ...alongside(false) }));
  return h(
    "details.own-words",
    {
      open: unfolded.get(),
      ontoggle: (/** @type {{target: HTMLDetailsElement}} */ { target }) =>
        unfolded.set(target.open),
    },
    h(
      "summary",
      t("words.own.title"),
      count && h("small", t("words.own", { count }), projected && `. ${t("words.own.projected")}`),
    ),
    form(
      "form.stack",
      () => use(),
      box.view(),
      unused && h("p.problem", t("words.own.unused")),
      h(
        "div.actions",
        h("button.button", t("words.own.use")),
        box.fileButton(use),
        count && button(t("words.own.drop"), drop),
      ),
    ),
    outcomeView(outcomes.get(scene.state.settings)),
    savedListsView(box, use),
  );
}
