/** The words that a lesson has had so far. The state has only the last, so the tab keeps them. */

import { t } from "../../base/text/language.js";
/** @import { Draft } from "../../room/drafts.js" */
/** @import { Scene } from "../../room/scene.js" */
import { h, untranslated } from "../../base/ui/dom.js";

const WORDS_KEPT = 100;

/** @param {Scene} scene @returns {Draft<{answer: string, meaning?: string}[]>} The latest first. */
const wordsOf = (scene) => scene.draft("lesson-words");

/** @param {Scene} scene */
export function noteLessonWord(scene) {
  const { result } = scene.state;
  const fresh = (result ? (scene.view.answers?.() ?? [result]) : []).flatMap(
    ({ answer, meaning }) => (answer ? { answer, meaning } : []),
  );
  if (!fresh.length) return;
  const known = new Set(fresh.map(({ answer }) => answer));
  const others = (wordsOf(scene).get() ?? []).filter(({ answer }) => !known.has(answer));
  wordsOf(scene).set([...fresh, ...others].slice(0, WORDS_KEPT));
}

/** @param {Scene} scene */
export function lessonWordsView(scene) {
  const words = scene.competitor && wordsOf(scene).get();
  // A round of many words lists its own, so the first such round needs no second list.
  if (!words || words.length === scene.view.answers?.().length) return null;
  return h(
    "section.card.lesson-words",
    h("h2", t("result.words")),
    h(
      "ul",
      words.map(({ answer, meaning }) =>
        h("li", h("b", untranslated, answer), " ", h("bdi", meaning)),
      ),
    ),
  );
}
