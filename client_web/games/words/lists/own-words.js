/** The host's own list among a room's settings. The server reads it, and reports what it did. */

import { t } from "../../../base/text/language.js";
import { button, form } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { redraw } from "../../../base/ui/screen.js";
/** @import { Draft } from "../../../room/drafts.js" */
/** @import { Scene } from "../../../room/scene.js" */
/** @import { WordGame } from "../protocol.js" */
/** @import { Outcome } from "./outcome.js" */
import { gameConnection } from "../../../room/scene.js";
import { ListBox } from "./list-box.js";
import { submit } from "./outcome.js";
import { outcomeView } from "./report.js";
import { savedListsView } from "./saved-lists.js";

/** @param {Scene<WordGame>} scene @returns {Draft<boolean>} Whether the box awaits its use. */
const edited = (scene) => scene.draft("words.edited");

/** @param {Scene<WordGame>} scene */
const rulesOf = ({ state }) => `${state.game} ${state.settings.length}`;

/** @param {Scene<WordGame>} scene @param {ListBox} box @param {File} [file] */
async function offer(scene, box, file) {
  const send = (/** @type {WordGame["changes"]} */ list) =>
    gameConnection(scene)?.send({ type: "configure", settings: list });
  const [earlier, wasEdited] = [box.outcome.get(), edited(scene).get()];
  const outcome = await submit(box, send, file);
  const kept = outcome.unread && {
    tag: scene.state.settings.words_tag,
    ...(holds(scene, earlier) && earlier),
  };
  box.outcome.set({ ...kept, ...outcome, rules: rulesOf(scene) });
  if (!outcome.refusal) edited(scene).set(outcome.unread ? wasEdited : null);
  redraw();
}

/** A report holds while the room has that list, and a refusal while it has those rules. @param {Scene<WordGame>} scene @param {Outcome | null} outcome */
const holds = (scene, outcome) =>
  outcome?.refusal
    ? outcome.rules === rulesOf(scene)
    : outcome?.tag === scene.state.settings.words_tag;

/** @param {Scene<WordGame>} scene */
export function ownWordsView(scene) {
  const count = scene.state.settings.word_count;
  /** @type {Draft<boolean>} */
  const unfolded = scene.draft("words.unfolded");
  const box = new ListBox(scene.draftPrefix, () => edited(scene).set(true));
  const unused = edited(scene).get() && !box.isEmpty;
  const projected = scene.presenting && !unfolded.get() && !box.isEmpty;
  /** @param {File} [file] */
  const use = (file) => offer(scene, box, file);
  const drop = () => {
    box.outcome.set(null);
    edited(scene).set(null);
    return gameConnection(scene)?.ask({ type: "configure", settings: { words: null } });
  };
  const outcome = box.outcome.get();
  const rules = { game: scene.state.game, length: scene.state.settings.length };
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
    outcomeView(holds(scene, outcome) ? outcome : null, rules, (changes) => {
      box.correct(changes);
      return use();
    }),
    savedListsView(box, use),
  );
}
