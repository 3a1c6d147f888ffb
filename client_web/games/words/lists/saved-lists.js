/** The lists that this browser keeps by name. Each has its own key, so tabs cannot undo each other. */

import { inBrowser } from "../../../base/storage.js";
/** @import { List, ListBox } from "./list-box.js" */
import { language, t } from "../../../base/text/language.js";
import { button, form, iconButton, textInput } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { icon } from "../../../base/ui/icons.js";
import { confirm, toast } from "../../../base/ui/screen.js";

const lists = inBrowser("list");
const LONGEST_NAME = 40;

/** @param {string} name @returns {List | null} */
export const saved = (name) => lists.at(name).get(null);

export function savedNames() {
  return lists.names().sort(new Intl.Collator(language(), { numeric: true }).compare);
}

/** @param {List | null} list */
const content = (list) => list && ("text" in list ? list.text : list.file.base64);

/** @param {string} name @param {List} list */
function store(name, list) {
  if (lists.at(name).setForGood(list)) toast(t("lists.saved", { name }));
  else toast(t("lists.full"));
}

/** @param {string} name @param {List} list */
function save(name, list) {
  if ("text" in list && !list.text.trim()) return toast(t("lists.empty"));
  if (!saved(name) || content(saved(name)) === content(list)) return store(name, list);
  confirm("lists.replace", t("lists.replace.sure", { name }), () => store(name, list));
}

/** @param {string} name @param {ListBox} box @param {() => unknown} use */
function choose(name, box, use) {
  const list = saved(name);
  if (!list) return;
  const take = () => {
    box.list = list;
    use();
  };
  const { text } = box;
  const kept = !text.trim() || savedNames().some((other) => content(saved(other)) === text);
  if (kept || "file" in list) take();
  else confirm("lists.replace", t("lists.overwrite.sure", { name }), take);
}

/** @param {string} name */
function remove(name) {
  confirm("lists.delete", t("lists.delete.sure", { name }), () => lists.at(name).set(null));
}

/**
 * @param {ListBox} box @param {() => unknown} use Called once a chosen list is in the box.
 * @param {boolean} [unused] Whether the room lacks the box's words, which saving then uses too.
 */
export function savedListsView(box, use, unused) {
  const names = savedNames();
  return h(
    "section.saved-lists.stack",
    h("h2", t("lists.title")),
    names.length > 0 &&
      h(
        "ul.stack",
        names.map((name) =>
          h(
            "li.list-row",
            { key: name },
            button([icon("play"), h("bdi", name)], () => choose(name, box, use)),
            iconButton("close", t("lists.delete.named", { name }), () => remove(name)),
          ),
        ),
      ),
    form(
      "form.inline",
      ({ title }) => {
        save(title.trim(), box.list);
        if (unused) use();
      },
      textInput("title", t("lists.name"), { maxlength: LONGEST_NAME, pattern: ".*\\S.*" }),
      h("button.button", t("lists.save")),
    ),
    h("small", t("lists.hint")),
  );
}
