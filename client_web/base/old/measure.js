/**
 * Answers what a stylesheet for old browsers cannot work out: which elements have what inside them,
 * and how large its containers are. scripts/client/old-styles.js writes the questions.
 */

/**
 * @typedef {[feature: "width" | "height" | "aspect-ratio", operator: string, number, unit: string]} Comparison
 * @typedef {{selector: string, name: string | null, sized: boolean}} Container
 * @typedef {object} Questions
 * @property {Record<string, [subject: string, inside: string]>} has By their marks in `data-has`.
 * @property {Record<string, {name: string, any: Comparison[][]}>} fits By their marks in `data-fits`.
 * @property {Container[]} containers
 */

/** @type {Questions} */
const questions = { has: {}, fits: {}, containers: [] };
/** @type {Map<HTMLElement, Container>} */
let containers = new Map();

/** @type {Record<string, (one: number, other: number) => boolean>} */
const OPERATORS = {
  "<": (one, other) => one < other,
  "<=": (one, other) => one <= other,
  ">": (one, other) => one > other,
  ">=": (one, other) => one >= other,
};

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** @param {HTMLElement} element @param {"has" | "fits"} name @param {string[]} marks */
function mark(element, name, marks) {
  if (!marks.length) delete element.dataset[name];
  else if (element.dataset[name] !== marks.join(" ")) element.dataset[name] = marks.join(" ");
}

function markParents() {
  /** @type {Map<HTMLElement, string[]>} */
  const marks = new Map(all("[data-has]").map((element) => [element, []]));
  for (const [name, [subject, inside]] of Object.entries(questions.has)) {
    for (const element of all(subject).filter((each) => each.querySelector(inside))) {
      marks.set(element, [...(marks.get(element) ?? []), name]);
    }
  }
  for (const [element, names] of marks) mark(element, "has", names);
}

/** @param {HTMLElement} element @param {Container} container */
function measure(element, { name, sized }) {
  const style = getComputedStyle(element);
  const px = (/** @type {string} */ property) =>
    Number.parseFloat(style.getPropertyValue(property));
  const edge = (/** @type {string} */ side) =>
    style.boxSizing === "border-box" ? px(`padding-${side}`) + px(`border-${side}-width`) : 0;
  const width = px("width") - edge("left") - edge("right");
  const height = px("height") - edge("top") - edge("bottom");
  if (Number.isNaN(width)) return;
  const sizes = { width, height, "aspect-ratio": width / height };
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  /** @type {Record<string, number>} */
  const units = { px: 1, em: px("font-size"), rem };
  const holds = (/** @type {Comparison} */ [feature, operator, number, unit]) =>
    OPERATORS[operator](sizes[feature], number * units[unit]);
  const fitting = Object.entries(questions.fits)
    .filter(([, query]) => query.name === name && query.any.some((each) => each.every(holds)))
    .map(([each]) => each);
  mark(element, "fits", fitting);
  element.style.setProperty("--cqw", `${width / 100}px`);
  if (sized) element.style.setProperty("--cqh", `${height / 100}px`);
}

/** The outer ones first, since their answers change the inner ones' sizes. */
function measureAll() {
  for (const [element, container] of containers) measure(element, container);
}

// A frame later, because a change of size inside an observer's call is reported as an error.
const resized = new ResizeObserver(() => requestAnimationFrame(measureAll));

function answer() {
  markParents();
  const before = containers;
  containers = new Map();
  for (const element of all(questions.containers.map(({ selector }) => selector).join())) {
    const container = questions.containers
      .filter(({ selector }) => element.matches(selector))
      .pop();
    if (container) containers.set(element, container);
  }
  for (const element of before.keys()) if (!containers.has(element)) resized.unobserve(element);
  const fresh = [...containers.keys()].filter((element) => !before.has(element));
  for (const element of fresh) resized.observe(element);
  if (fresh.length) measureAll();
}

const changed = new MutationObserver(answer);

/** Keep a stylesheet's questions answered from now on. @param {CSSStyleSheet} sheet */
export function follow(sheet) {
  const { style } = /** @type {CSSStyleRule} */ (sheet.cssRules[0] ?? {});
  if (!style) return; // Another package's stylesheet is not built, and has only an import.
  /** @type {Questions} */
  const more = JSON.parse(decodeURIComponent(JSON.parse(style.getPropertyValue("--questions"))));
  Object.assign(questions.has, more.has);
  Object.assign(questions.fits, more.fits);
  questions.containers.push(...more.containers);
  // A mutation is told before the next frame is drawn, so nothing is seen in the wrong place.
  changed.observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ["class", "disabled"],
  });
  // `:checked` and the focus change no attribute.
  for (const type of ["change", "focusin", "focusout"]) addEventListener(type, markParents);
  answer();
  measureAll();
}
