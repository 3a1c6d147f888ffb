/** Making a room. A private hall's password is asked for once, and then remembered. */

/** @import { EnterCommand } from "../base/net/protocol.js" */
import { catalogue } from "../base/net/api.js";
import { hasReason } from "../base/net/refusal.js";
import { inBrowser } from "../base/storage.js";
import { t } from "../base/text/language.js";
import { focused, form, textInput } from "../base/ui/controls.js";
import { h } from "../base/ui/dom.js";
import { openSheet } from "../base/ui/screen.js";
import { RoomOpener } from "./page.js";

const stored = inBrowser("password");

/** The opener of the pages that can make a room. */
export class RoomMaker extends RoomOpener {
  /** @type {RoomOpener["enter"]} */
  enter(command, refused, arrival) {
    const retry = () => this.enter(command, refused, arrival);
    const askOrRefuse = (/** @type {unknown} */ why) => askForPassword(why, retry) || refused(why);
    super.enter(withPassword(command), askOrRefuse, arrival);
  }
}

/** @param {EnterCommand} command @returns {EnterCommand} */
function withPassword(command) {
  const password = stored.get("");
  const makesRoom = command.type === "create" || command.type === "quick";
  return makesRoom && password && catalogue.password ? { ...command, password } : command;
}

/**
 * If the refusal is for want of the password, ask for it.
 * @param {unknown} why @param {() => void} retry
 * @returns {boolean} Whether it was.
 */
function askForPassword(why, retry) {
  if (!hasReason(why, "password")) return false;
  const wrong = Boolean(stored.get(""));
  stored.set(null);
  catalogue.password = true; // The server may have been restarted with one since the page loaded.
  /** @param {Record<string, string>} fields */
  const submit = ({ password }) => {
    stored.set(password);
    retry();
  };
  const box = { type: "password", autocomplete: "current-password", ...focused };
  openSheet("password", () => [
    h("p", t("password.hint")),
    h("p.problem", { role: "alert" }, wrong && t("password.wrong")),
    form(
      "form.inline",
      submit,
      textInput("password", t("password"), box),
      h("button.button.primary", t("home.go")),
    ),
  ]);
  return true;
}
