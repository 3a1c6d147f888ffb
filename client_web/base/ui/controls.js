/** Buttons and form fields, each with its label. */

/** @import { Child, Props } from "./dom.js" */
/** @import { Icon } from "./icons.js" */
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** The props of the control that has the focus when its page or sheet is shown. */
export const focused = {
  autofocus: true,
  mounted: (/** @type {HTMLElement} */ control) => control.focus(),
};

/** @param {Child} label @param {() => unknown} onclick @param {Props} [props] */
export function button(label, onclick, props) {
  return h("button.button", { type: "button", onclick, ...props }, label);
}

/** The one thing that most people came to press. @type {typeof button} */
export function primaryButton(label, onclick, props) {
  return button(label, onclick, { class: { primary: true }, ...props });
}

/** @param {Icon} name @param {string} label @param {() => unknown} onclick @param {Props} [props] */
export function iconButton(name, label, onclick, props) {
  const named = { "aria-label": label, title: label };
  return h("button.icon-button", { type: "button", onclick, ...named, ...props }, icon(name));
}

/** @param {string} label @param {(file: File) => Promise<unknown>} picked */
export function fileButton(label, picked) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = async ({ target }) => {
    const file = target.files?.[0];
    if (file) await picked(file);
    target.value = ""; // So that the same file can be picked again.
  };
  return h("label.button", label, h("input.unseen", { type: "file", onchange }));
}

/**
 * @template T
 * @param {T} value
 * @param {[T, string][]} options
 * @param {(value: T) => unknown} choose
 * @param {Props} [props]
 */
export function menu(value, options, choose, props) {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => choose(options[target.selectedIndex][0]);
  return h(
    "select",
    { onchange, ...props },
    options.map(([option, label]) =>
      h("option", { value: `${option}`, selected: option === value }, label),
    ),
  );
}

/**
 * @template T
 * @param {string} label
 * @param {T} value
 * @param {T[]} values A present value that is not among them, as a program may set, is added.
 * @param {(value: T) => string} describe
 * @param {(value: T) => unknown} choose
 */
export function menuField(label, value, values, describe, choose) {
  const all = values.includes(value) ? values : [...values, value];
  const options = all.map((one) => /** @type {[T, string]} */ ([one, describe(one)]));
  return h("label.field", h("span", label), menu(value, options, choose, { "aria-label": label }));
}

/** @param {string} label @param {boolean} on @param {(on: boolean) => unknown} set @param {string} [hint] */
export function switchField(label, on, set, hint) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => set(target.checked);
  return h(
    "label.field",
    h("span", label, hint && h("small", hint)),
    h("input.switch", { type: "checkbox", role: "switch", checked: !!on, onchange }),
  );
}

/**
 * A form that hands over its named fields' text, and the value of the button that was pressed.
 * @param {string} selector
 * @param {(fields: Record<string, string>, form: HTMLFormElement) => unknown} submit
 * @param {Child[]} children
 */
export function form(selector, submit, ...children) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.target));
    const pressed = /** @type {HTMLButtonElement | null} */ (event.submitter);
    if (pressed?.name) fields[pressed.name] = pressed.value;
    submit(/** @type {Record<string, string>} */ (fields), event.target);
  };
  return h(selector, { onsubmit }, children);
}

/** @param {string} name @param {string} label @param {Props} [props] */
export function textInput(name, label, props) {
  const plain = { autocomplete: "off", spellcheck: "false", required: true };
  return h("input", { name, "aria-label": label, placeholder: label, ...plain, ...props });
}

/** @param {number} first @param {number} last */
export function range(first, last) {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}
