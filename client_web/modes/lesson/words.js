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
  if (!result?.answer) return;
  const { answer, meaning } = result;
  const others = (wordsOf(scene).get() ?? []).filter((word) => word.answer !== answer);
  wordsOf(scene).set([{ answer, meaning }, ...others].slice(0, WORDS_KEPT));
}

/** @param {Scene} scene */
export function lessonWordsView(scene) {
  const words = scene.competitor && wordsOf(scene).get();
  if (!words) return null;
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
