/** Giving a Dude to somebody as a link or a file, and taking theirs. */

/** @import { Choice, DudeSpec } from "../protocol.js" */
/** @import { SavedDudes } from "../saved-dudes.js" */
import { linkTo } from "../../../base/net/api.js";
import { t } from "../../../base/text/language.js";
import { button, fileButton, form, primaryButton, textInput } from "../../../base/ui/controls.js";
import { h } from "../../../base/ui/dom.js";
import { download } from "../../../base/ui/download.js";
import { icon } from "../../../base/ui/icons.js";
import { closeSheet, openSheetOver, redraw, toast } from "../../../base/ui/screen.js";
import { share } from "../../../base/ui/share.js";
import { alike, loadoutOf, rulesOf } from "../builds.js";
import { classes, classTitle, fullName } from "../catalogue.js";
import { Flaw, fromLink, fromText, LONGEST_NAME, toFragment } from "./reading.js";

const LARGEST_FILE = 100_000;

/** @param {Choice} dude @param {SavedDudes} saved @param {(dude: Choice) => unknown} take */
export function openSharing(dude, saved, take) {
  /** @type {unknown} */
  let flaw;
  /** @param {() => DudeSpec | Promise<DudeSpec>} read */
  const open = async (read) => {
    try {
      const given = adopted(await read(), saved);
      closeSheet();
      toast(t("dudes.shared.kept", { name: fullName(given) }));
      take(given);
    } catch (error) {
      flaw = error;
    }
    redraw();
  };
  const spec = {
    class: dude.class,
    name: saved.unnamed(dude).name || undefined,
    look: dude.look,
    loadout: dude.loadout,
    tactics: dude.tactics,
  };
  const link = () => share(linkTo(`?dude#${toFragment(spec)}`));
  openSheetOver("dudes.share", () => [
    h("p", t("dudes.share.hint", { name: fullName(dude) })),
    h(
      "div.actions",
      primaryButton([icon("share"), t("dudes.share.link")], link),
      button(t("dudes.share.file"), () => saveFile(spec)),
    ),
    h("h3", t("dudes.open")),
    form(
      "form.inline",
      ({ link }) => open(() => fromLink(link, { classes })),
      textInput("link", t("dudes.open.link")),
      h("button.button", t("dudes.open.submit")),
    ),
    fileButton(t("dudes.open.file"), (file) => open(() => readFile(file))),
    Boolean(flaw) && h("p.problem.flaw", { role: "alert" }, flawText(flaw)),
  ]);
}

/** @param {unknown} flaw */
export function flawText(flaw) {
  if (!(flaw instanceof Flaw)) throw flaw;
  const text = t(`dudes.flaw.${flaw.message}`, flaw.blanks);
  return flaw.rule ? `${t("dudes.rule", { number: flaw.rule })}: ${text}` : text;
}

/**
 * Somebody's Dude. Its name gets a number if it would otherwise overwrite a saved Dude.
 * @param {DudeSpec} spec @param {SavedDudes} saved
 */
export function adopted(spec, saved) {
  const { name = classTitle(spec.class), loadout } = spec;
  const dude = { ...spec, name, tactics: spec.tactics ?? (loadout && rulesOf(spec)) };
  const stem = [...name].slice(0, LONGEST_NAME - " 99".length).join("");
  for (let number = 2; ; number++) {
    const other = saved.recalled(dude);
    if (!other || alike([loadoutOf(other), rulesOf(other)], [loadoutOf(dude), rulesOf(dude)])) {
      return dude;
    }
    dude.name = `${stem.trim()} ${number}`;
  }
}

/** @param {File} file */
async function readFile(file) {
  const text = file.size > LARGEST_FILE ? "" : await file.text().catch(() => "");
  return fromText(text, { classes });
}

/** @param {DudeSpec} dude */
function saveFile(dude) {
  const text = `${JSON.stringify(dude, null, 2)}\n`;
  const name =
    (dude.name ?? dude.class)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "dude";
  download(`${name}.json`, "application/json", text);
}
