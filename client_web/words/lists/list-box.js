/**
 * The paste box and the file picker. What they hold stays after it has been used, because the
 * server never sends a list back to be edited.
 */

import { Refusal } from "../../net/refusal.js";
import { Draft } from "../../room/drafts.js";
import { t } from "../../text/language.js";
import { iconButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { redraw } from "../../ui/screen.js";

/** In base64 this just fits the largest message that the server takes. */
const LARGEST_FILE = 380_000;

/** @typedef {{name: string, base64: string}} WordFile */
/** @typedef {{text: string} | {file: WordFile}} List */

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

export class ListBox {
  /** @type {Draft<string>} */
  #text;
  /** @type {Draft<WordFile>} A file takes the text's place until the text is next edited. */
  #file;
  #edited;

  /** @param {string} prefix Of its drafts' keys. @param {() => void} [edited] */
  constructor(prefix, edited = () => {}) {
    this.#text = new Draft(`${prefix}words.pasted`);
    this.#file = new Draft(`${prefix}words.file`);
    this.#edited = edited;
  }

  get text() {
    return this.#text.get() ?? "";
  }

  /** @returns {List} */
  get list() {
    const file = this.#file.get();
    return file ? { file } : { text: this.text };
  }

  set list(list) {
    if ("text" in list) this.#text.set(list.text);
    this.#file.set("file" in list ? list.file : null);
    this.#edited();
    redraw();
  }

  /** The list as a setting. @param {File} [picked] A file to take in first. */
  async read(picked) {
    if (picked) this.list = { file: await wordFile(picked) };
    const { list } = this;
    if ("file" in list) return { words_file: list.file.base64 };
    requireSmall(new Blob([list.text]));
    return { words: list.text };
  }

  view(rows = 4) {
    const file = this.#file.get();
    /** @param {string} text */
    const write = (text) => {
      this.list = { text };
    };
    return [
      h("textarea", {
        name: "words",
        rows,
        value: this.text,
        required: !file,
        spellcheck: "false",
        "aria-label": t("words.own.paste"),
        "aria-describedby": "meanings-hint",
        placeholder: `${t("words.own.paste")}\n\n${t("words.own.example")}`,
        oninput: (/** @type {{target: HTMLTextAreaElement}} */ { target }) => write(target.value),
      }),
      h("small", { id: "meanings-hint" }, t("words.own.meanings")),
      file &&
        h(
          "p.list-row",
          h("b", t("words.own.from_file", { name: file.name })),
          iconButton("close", t("words.own.no_file"), () => write(this.text)),
        ),
    ];
  }

  /** @param {(file: File) => Promise<unknown>} picked */
  fileButton(picked) {
    /** @param {{target: HTMLInputElement}} event */
    const onchange = async ({ target }) => {
      const file = target.files?.[0];
      if (file) await picked(file);
      target.value = "";
    };
    return h("label.button", t("words.own.file"), h("input.unseen", { type: "file", onchange }));
  }
}
