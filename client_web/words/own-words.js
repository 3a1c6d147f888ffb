/** The host's paste box and file picker. The server reads the words, and reports what it did. */

/** @import { RoomConnection } from "../net/connection.js" */
/** @import { Settings } from "../net/protocol.js" */
import { explain, Refusal } from "../net/refusal.js";
import { hasText, t } from "../text/language.js";
import { button, form } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/screen.js";

/**
 * @typedef {object} Report
 * @property {number} count
 * @property {number} skipped
 * @property {{line: number, text: string, reason: string, message: string}[]} examples
 * @property {{code: string, detail: string, message: string}[]} notes
 */

/** In base64 this just fits the largest message that the server takes. */
const LARGEST_FILE = 380_000;

/** @type {WeakMap<RoomConnection, {report?: Report, refusal?: unknown}>} What came of each room's last list. */
const outcomes = new WeakMap();

/** @param {RoomConnection} connection @param {() => Promise<Settings>} read */
async function offer(connection, read) {
  try {
    const { words } = await connection.send({ type: "configure", settings: await read() });
    outcomes.set(connection, { report: words });
  } catch (refusal) {
    outcomes.set(connection, { refusal });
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

/** @param {Settings} settings @param {RoomConnection} connection */
export function ownWordsView({ word_count: count }, connection) {
  const { report, refusal } = outcomes.get(connection) ?? {};
  /** @param {{target: HTMLInputElement}} event */
  const pick = async ({ target }) => {
    const file = target.files?.[0];
    if (file) await offer(connection, () => fileSetting(file));
    target.value = "";
  };
  return h(
    "details.own-words",
    h("summary", t("words.own.title"), count && h("small", t("words.own", { count }))),
    form(
      "form.stack",
      ({ words }) => offer(connection, () => pastedSetting(words)),
      h("textarea", {
        name: "words",
        rows: 4,
        required: true,
        spellcheck: "false",
        "aria-label": t("words.own.paste"),
        placeholder: t("words.own.paste"),
      }),
      h(
        "div.actions",
        h("button.button", t("words.own.use")),
        h("label.button", t("words.own.file"), h("input.unseen", { type: "file", onchange: pick })),
        count &&
          button(t("words.own.drop"), () => offer(connection, async () => ({ words: null }))),
      ),
    ),
    h(
      "div.report",
      { role: "status" },
      refusal ? h("p.problem", explain(refusal)) : report && reportView(report),
    ),
  );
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
