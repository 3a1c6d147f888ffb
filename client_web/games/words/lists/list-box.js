/**
 * The paste box and the file picker. What they hold stays after it has been used, because the
 * room never gives a list back to be edited.
 */

/** @import { Corrections } from "../protocol.js" */
/** @import { Outcome } from "./outcome.js" */
import { Refusal } from "../../../base/net/refusal.js";
import { t } from "../../../base/text/language.js";
import { fileButton, iconButton } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { redraw } from "../../../base/ui/screen.js";
import { Draft } from "../../../room/drafts.js";

/** In base64 this just fits the largest message that the server takes. */
const LARGEST_FILE = 380_000;

/** @typedef {{name: string, base64: string}} WordFile */
/** @typedef {({text: string} | {file: WordFile}) & {layout?: Corrections}} List */

/** @param {Blob} file */
function requireSmall(file) {
  if (file.size <= LARGEST_FILE) return;
  const details = { cause: "too_large", kilobytes: LARGEST_FILE / 1000 };
  throw new Refusal({ code: "bad_settings", details });
}

/** The bytes go as they are, because only the server can tell their encoding. @param {File} file */
async function wordFile(file) {
  requireSmall(file);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Refusal({ code: "bad_settings", details: { cause: "unreadable" } });
  });
  const bytes = Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte));
  return { name: file.name, base64: btoa(bytes.join("")) };
}

/** @param {string} text */
const firstLine = (text) => text.trimStart().split("\n", 1)[0];

/** @param {WordFile} file @param {string} text What was typed before. @param {() => void} putAway */
const fileView = ({ name }, text, putAway) => [
  h(
    "p.list-row",
    h("b", t("words.own.from_file", { name })),
    iconButton("close", t("words.own.no_file"), putAway),
  ),
  text.trim() !== "" && h("small", t("words.own.text_kept")),
];

export class ListBox {
  /** @type {Draft<Outcome>} What came of the list when it was last sent. */
  outcome;
  /** @type {Draft<Corrections>} */
  #layout;
  /** @type {Draft<string>} */
  #text;
  /** @type {Draft<WordFile>} A file takes the text's place until it is put away. */
  #file;
  #edited;

  /** @param {string} prefix Of its drafts' keys. @param {(typed: boolean) => void} [edited] */
  constructor(prefix, edited = () => {}) {
    this.#text = new Draft(`${prefix}words.pasted`);
    this.#file = new Draft(`${prefix}words.file`);
    this.#layout = new Draft(`${prefix}words.layout`);
    this.outcome = new Draft(`${prefix}words.outcome`);
    this.#edited = edited;
  }

  get text() {
    return this.#text.get() ?? "";
  }

  get isEmpty() {
    return !this.#file.get() && !this.text.trim();
  }

  /** @returns {List} */
  get list() {
    const file = this.#file.get();
    const layout = this.#layout.get() ?? undefined;
    return file ? { file, layout } : { text: this.text, layout };
  }

  set list(list) {
    if ("text" in list) this.#text.set(list.text);
    this.#file.set("file" in list ? list.file : null);
    this.#layout.set(list.layout ?? null);
    this.#edited("text" in list);
    redraw();
  }

  /** Change how the list is read, or with `null` leave that to the server. @param {Corrections | null} changes */
  correct(changes) {
    this.#layout.set(changes && { ...this.#layout.get(), ...changes });
  }

  /** The list as settings, under a new tag. @param {File} [picked] A file to take in first. */
  async read(picked) {
    if (picked) this.list = { file: await wordFile(picked) };
    const { list } = this;
    const tag = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
    const { language: _, ...layout } = list.layout ?? {};
    const about = {
      words_tag: tag,
      ...(Object.keys(layout).length > 0 && { words_layout: layout }),
    };
    if ("file" in list) return { words_file: list.file.base64, ...about };
    requireSmall(new Blob([list.text]));
    return { words: list.text, ...about };
  }

  view(rows = 4) {
    const file = this.#file.get();
    /** @param {string} text */
    const write = (text) => {
      // Corrections outlast added words, but not another list.
      const isSameList = !file && firstLine(text) === firstLine(this.text);
      this.list = { text, layout: isSameList ? this.list.layout : undefined };
    };
    if (file) return fileView(file, this.text, () => write(this.text));
    return [
      h("textarea", {
        name: "words",
        rows,
        value: this.text,
        required: true,
        spellcheck: "false",
        "aria-label": t("words.own.paste"),
        "aria-describedby": "meanings-hint",
        placeholder: `${t("words.own.paste")}\n\n${t("words.own.example")}`,
        oninput: (/** @type {{target: HTMLTextAreaElement}} */ { target }) => write(target.value),
      }),
      h("small", { id: "meanings-hint" }, t("words.own.meanings")),
    ];
  }

  /** @param {(file: File) => Promise<unknown>} picked */
  fileButton(picked) {
    return fileButton(t("words.own.file"), picked);
  }
}
