/** The host's paste box and file picker. The server reads the words, and reports what it did. */

/** @import { Draft } from "../room/drafts.js" */
/** @import { Scene } from "../room/scene.js" */
/** @import { Report, WordGame } from "./protocol.js" */
import { Refusal } from "../net/refusal.js";
import { gameConnection } from "../room/scene.js";
import { hasText, t } from "../text/language.js";
import { button, form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/screen.js";

/** In base64 this just fits the largest message that the server takes. */
const LARGEST_FILE = 380_000;

/**
 * What came of the last list, by the settings that the room had then. A page is never told which
 * list is in use, so after any change of settings, or a reconnection, a report could be untrue.
 * @type {WeakMap<WordGame["settings"], {report?: Report, refusal?: unknown}>}
 */
const outcomes = new WeakMap();

/** @typedef {Promise<Pick<WordGame["changes"], "words" | "words_file">>} ListSetting */

/** @param {Scene<WordGame>} scene @param {() => ListSetting} read */
async function offer(scene, read) {
  try {
    const reply = await gameConnection(scene)?.send({ type: "configure", settings: await read() });
    outcomes.set(scene.state.settings, { report: reply?.words });
  } catch (refusal) {
    outcomes.set(scene.state.settings, { refusal });
  }
  redraw();
}

/** @param {Blob} file */
function requireSmall(file) {
  if (file.size <= LARGEST_FILE) return;
  const details = { cause: "too_large", kilobytes: LARGEST_FILE / 1000 };
  throw new Refusal({ code: "bad_settings", details });
}

/** The bytes go as they are, because only the server can tell their encoding. @param {File} file */
async function fileSetting(file) {
  requireSmall(file);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Refusal({ code: "bad_settings", details: { cause: "unreadable" } });
  });
  const bytes = Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte));
  return { words_file: btoa(bytes.join("")) };
}

/** @param {string} words */
async function pastedSetting(words) {
  requireSmall(new Blob([words]));
  return { words };
}

/** @param {WordGame["settings"]} settings @param {Scene<WordGame>} scene */
export function ownWordsView({ word_count: count }, scene) {
  const { report, refusal } = outcomes.get(scene.state.settings) ?? {};
  /** @type {Draft<boolean>} */
  const unfolded = scene.draft("words.unfolded");
  /** @param {{target: HTMLInputElement}} event */
  const pick = async ({ target }) => {
    const file = target.files?.[0];
    if (file) await offer(scene, () => fileSetting(file));
    target.value = "";
  };
  return h(
    "details.own-words",
    {
      open: unfolded.get(),
      ontoggle: (/** @type {{target: HTMLDetailsElement}} */ { target }) =>
        unfolded.set(target.open),
    },
    h("summary", t("words.own.title"), count && h("small", t("words.own", { count }))),
    form(
      "form.stack",
      ({ words }) => offer(scene, () => pastedSetting(words)),
      pasteBox(scene.draft("words.pasted")),
      h(
        "div.actions",
        h("button.button", t("words.own.use")),
        h("label.button", t("words.own.file"), h("input.unseen", { type: "file", onchange: pick })),
        count && button(t("words.own.drop"), () => offer(scene, async () => ({ words: null }))),
      ),
    ),
    h(
      "div.report",
      { role: "status" },
      refusal ? h("p.problem", scene.explain(refusal)) : report && reportView(report),
    ),
  );
}

/**
 * The text stays after it has been used, because the server never sends a list back to be edited.
 * @param {Draft<string>} draft
 */
function pasteBox(draft) {
  return h("textarea", {
    name: "words",
    rows: 4,
    required: true,
    spellcheck: "false",
    "aria-label": t("words.own.paste"),
    placeholder: t("words.own.paste"),
    oninput: (/** @type {{target: HTMLTextAreaElement}} */ { target }) => draft.set(target.value),
    mounted: (/** @type {HTMLTextAreaElement} */ box) => {
      box.value = draft.get() ?? "";
    },
  });
}

/** A code that is newer than this client keeps its English. @param {string} key @param {{message: string}} item */
const translated = (key, item) => (hasText(key) ? t(key, item) : item.message);

/** @param {Report} report */
function reportView({ count, skipped, examples, notes }) {
  return [
    h(
      "p",
      h("b", t("words.read", { count })),
      skipped > 0 && ` ${t("words.skipped", { count: skipped })}`,
    ),
    h(
      "ul",
      examples.map((example) => {
        const why = translated(`words.reason.${example.reason}`, example);
        return h("li", t("words.example", { ...example, why }));
      }),
      notes.map((note) => h("li", translated(`words.note.${note.code}`, note))),
    ),
  ];
}
