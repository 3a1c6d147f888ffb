/** What is on the screen: one page, perhaps a sheet over it, and brief notices. */

/** @import { Child } from "./dom.js" */
import { t } from "../text/language.js";
import { button, iconButton } from "./controls.js";
import { expectTranslator, h, render } from "./dom.js";

/**
 * @typedef {object} Page
 * @property {() => Child} view
 * @property {() => Child} [overlay] What floats in front, even of a sheet.
 * @property {() => string} [title]
 * @property {() => void} [close]
 */

/**
 * @typedef {object} Sheet
 * @property {string} title The key of its text.
 * @property {() => Child} view
 * @property {() => boolean} [unsaved] While this holds, only the user's own Close closes it.
 * @property {() => void} [closed] Called when the user has closed it.
 * @property {Sheet | null} [under] The sheet to go back to.
 */

const TOAST_MS = 5000;
const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const announcements = /** @type {HTMLElement} */ (document.getElementById("announcements"));

/** @type {Page} */
let page = { view: () => null };
/** @type {Sheet | null} */
let sheet = null;
/** @type {{text: string, key: number} | null} */
let notice = null;
let due = false;
let sheetOpened = () => {};

/** @param {Page} next */
export function show(next) {
  page.close?.();
  page = next;
  sheet = null;
  scrollTo(0, 0);
  redraw();
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(draw);
}

let frame = 0;

/** For what comes from the network, where fifty rivals' moves may share one frame. */
export function redrawSoon() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(redraw);
}

function draw() {
  due = false;
  document.title = [page.title?.(), "Playhall"].filter(Boolean).join(" · ");
  const toasts = h(
    "div.toasts",
    { role: "alert" },
    notice && h("p.toast", { key: notice.key }, notice.text),
  );
  // A modal dialog covers and silences all that is outside it, so these move in.
  const inFront = [page.overlay?.(), toasts];
  render(root, [page.view(), sheet ? sheetView(sheet, inFront) : inFront]);
}

export const hasSheet = () => sheet !== null;

/** Gives a test of whether the sheet that is in front now still is. */
export function watchSheet() {
  const present = sheet;
  return () => sheet === present;
}

/** @param {() => void} listener */
export function whenSheetOpens(listener) {
  sheetOpened = listener;
}

/** @param {string} title @param {() => Child} view @param {Pick<Sheet, "unsaved" | "closed">} [options] */
export function openSheet(title, view, options) {
  showSheet({ title, view, ...options });
}

/** Open a sheet whose closing leads back to the present one. @type {typeof openSheet} */
export function openSheetOver(title, view, options) {
  showSheet({ title, view, ...options, under: sheet });
}

/**
 * Ask before something that cannot be undone.
 * @param {string} title The key of its text, which also labels the button that agrees.
 * @param {string} question @param {() => unknown} act
 * @param {() => Child} [options] Controls that go with the question.
 */
export function confirm(title, question, act, options) {
  const agree = () => {
    closeSheet();
    act();
  };
  openSheetOver(title, () => [
    h("p", question),
    options?.(),
    h(
      "div.actions",
      button(t("cancel"), closeSheet),
      button(t(title), agree, { class: { danger: true } }),
    ),
  ]);
}

/** @param {Sheet} next */
function showSheet(next) {
  sheet = next;
  sheetOpened();
  redraw();
}

/** Close the sheets for something that the user did not ask for, unless one has unsaved work. */
export function dismissSheets() {
  while (sheet && !sheet.unsaved?.()) removeSheet();
}

export function closeSheet() {
  const closing = sheet;
  removeSheet();
  closing?.closed?.();
}

function removeSheet() {
  // Closing it properly hands the focus back to whatever opened it.
  root.querySelector("dialog")?.close();
  sheet = sheet?.under ?? null;
  redraw();
}

/** @param {Sheet} shown @param {Child} inFront */
function sheetView({ title, view, unsaved }, inFront) {
  return h(
    "dialog.sheet",
    {
      key: title,
      "aria-labelledby": "sheet-title",
      mounted: (/** @type {HTMLDialogElement} */ dialog) => dialog.showModal(),
      oncancel: closeSheet,
      onmousedown: (/** @type {Event} */ event) => {
        if (event.target === event.currentTarget && !unsaved?.()) closeSheet();
      },
    },
    h(
      "div.sheet-top",
      h("h2", { id: "sheet-title" }, t(title)),
      iconButton("close", t("close"), closeSheet),
    ),
    h("div.sheet-body", { tabindex: 0, role: "group", "aria-label": t(title) }, view()),
    inFront,
  );
}

/** Show a short message, and read it out. @param {string} text */
export function toast(text) {
  const mine = { text, key: performance.now() };
  notice = mine;
  redraw();
  setTimeout(() => {
    if (notice === mine) notice = null;
    redraw();
  }, TOAST_MS);
}

/** Say something to a screen reader alone. @param {string} text */
export function announce(text) {
  announcements.appendChild(document.createElement("p")).textContent = text;
  if (announcements.children.length > 8) announcements.firstElementChild?.remove();
}

expectTranslator(redraw);

// Handlers only change state; the page follows.
document.addEventListener("change", redraw);
document.addEventListener("submit", redraw);
// Not for a checkbox, whose click comes before its change and would be drawn undone.
document.addEventListener("click", ({ target }) => target instanceof HTMLInputElement || redraw());

// A button that was clicked gives up the focus, or the Enter that ends a word would press it again.
// A press from the keyboard has no `detail`, and keeps it.
document.addEventListener(
  "click",
  ({ detail, target }) => {
    const pressed = /** @type {Element} */ (target).closest("button, a, summary");
    if (detail && pressed instanceof HTMLElement && !pressed.closest("dialog")) pressed.blur();
  },
  { capture: true },
);
