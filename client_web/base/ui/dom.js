/**
 * Views are functions that describe the page with `h`; `render` changes the page to match.
 * A string only ever becomes a text node, so nobody's name or word can become markup.
 */

import { language, partsOf } from "../text/language.js";

/** @typedef {VNode | string | number | boolean | null | undefined | Child[]} Child */

/**
 * Attributes and `on…` handlers, and four more: `key` tells siblings apart, `class` maps names to
 * whether they apply, `vars` sets CSS variables, and `mounted` gets the element once it is shown.
 * @typedef {Record<string, any>} Props
 */

const SVG = "http://www.w3.org/2000/svg";
const TEXT = "#text";

/** The props of what a browser's translator is to leave alone. A `bdi`, for users' text, has them. */
export const untranslated = { translate: "no" };

/** Whether a translator has been at the page. */
let translated = false;

export class VNode {
  /** @type {any} The node that was drawn from this vnode. */
  node = null;
  place = "";

  /** @param {string} selector @param {Props} props @param {VNode[]} children */
  constructor(selector, props, children) {
    this.selector = selector;
    this.props = props;
    this.children = children;
  }
}

/**
 * @param {string} selector A tag and its classes: `button.primary`.
 * @param {Props | Child} [first]
 * @param {Child[]} rest
 */
export function h(selector, first, ...rest) {
  if (first?.constructor === Object) {
    return new VNode(selector, /** @type {Props} */ (first), flatten(rest));
  }
  return new VNode(selector, {}, flatten([/** @type {Child} */ (first), ...rest]));
}

/**
 * A child without a key is known by where it was written, so one that comes and goes does not
 * disturb its siblings' focus or animations.
 * @param {Child[]} children
 * @returns {VNode[]}
 */
function flatten(children, path = "") {
  return children.flatMap((child, index) => {
    if (Array.isArray(child)) return flatten(child, `${path}${index}.`);
    if (child == null || child === "" || typeof child === "boolean") return [];
    const vnode = child instanceof VNode ? child : textNode(`${child}`);
    vnode.place = `${vnode.selector} ${path}${vnode.props.key ?? index}`;
    return [vnode];
  });
}

/** For a translator, the names in a sentence get elements of their own, which no style knows. @param {string} text */
function textNode(text) {
  const plain = (/** @type {string} */ part) => new VNode(TEXT, { text: part }, []);
  const parts = translated && partsOf(text);
  if (!parts) return plain(text);
  return h(
    "font",
    parts.map((part, at) => (at % 2 ? h("font", untranslated, plain(part)) : plain(part))),
  );
}

/** @type {WeakMap<Element, VNode[]>} */
const drawn = new WeakMap();

/**
 * Translators change the page's language, or mark its class, before they touch its text.
 * @param {() => void} redraw
 */
export function expectTranslator(redraw) {
  const page = document.documentElement;
  new MutationObserver(() => {
    if (translated || (page.lang === language() && !page.className.includes("translated"))) return;
    translated = true;
    redraw();
  }).observe(page, { attributeFilter: ["lang", "class"] });
}

/** @param {Element} root @param {Child} view */
export function render(root, view) {
  const vnodes = flatten([view]);
  /** @type {VNode[]} */
  const fresh = [];
  patchChildren(root, drawn.get(root) ?? [], vnodes, fresh);
  drawn.set(root, vnodes);
  for (const vnode of fresh) vnode.props.mounted(vnode.node);
}

/** @param {Element} parent @param {VNode[]} before @param {VNode[]} after @param {VNode[]} fresh */
function patchChildren(parent, before, after, fresh) {
  // A translator puts elements of its own in the place of text nodes. They stay until a text changes.
  const replaced = before.some(({ node }) => node.parentNode !== parent);
  translated ||= replaced;
  const asItIs = replaced && isSame(before, after);
  if (replaced && !asItIs) {
    const ours = new Set(before.map(({ node }) => node));
    for (const node of [...parent.childNodes]) if (!ours.has(node)) node.remove();
  }

  const kept = new Map(before.map((vnode) => [vnode.place, vnode]));
  const wanted = new Set(after.map((vnode) => vnode.place));
  for (const old of before) if (!wanted.has(old.place)) old.node.remove();

  let next = parent.firstChild;
  for (const vnode of after) {
    const old = kept.get(vnode.place);
    vnode.node = old?.node ?? create(vnode, parent);
    if (vnode.selector === TEXT) {
      if (replaced || old?.props.text !== vnode.props.text) vnode.node.data = vnode.props.text;
    } else {
      patchChildren(vnode.node, old?.children ?? [], vnode.children, fresh);
      patchProps(vnode, old?.props ?? {});
      if (!old && vnode.props.mounted) fresh.push(vnode);
    }
    if (asItIs) continue;
    if (vnode.node === next) next = vnode.node.nextSibling;
    else parent.insertBefore(vnode.node, next);
  }
}

/** @param {VNode[]} before @param {VNode[]} after */
const isSame = (before, after) =>
  before.length === after.length &&
  before.every(
    ({ place, props }, at) => place === after[at].place && props.text === after[at].props.text,
  );

/** @param {VNode} vnode @param {Element} parent */
function create({ selector }, parent) {
  if (selector === TEXT) return document.createTextNode("");
  const [tag] = selector.split(".");
  const drawing = tag === "svg" || parent.namespaceURI === SVG;
  if (drawing) return document.createElementNS(SVG, tag);
  const element = document.createElement(tag);
  if (tag === "bdi") element.setAttribute("translate", "no");
  return element;
}

/** @param {VNode} vnode @param {Props} before */
function patchProps({ selector, node, props }, before) {
  const chosen = Object.keys(props.class ?? {}).filter((name) => props.class[name]);
  const classes = [...selector.split(".").slice(1), ...chosen].join(" ");
  if ((node.getAttribute("class") ?? "") !== classes) node.setAttribute("class", classes);

  for (const name in { ...before, ...props }) {
    const value = props[name];
    if (name === "key" || name === "class" || name === "mounted") continue;
    if (name === "vars") {
      for (const variable in value) {
        if (value[variable] === before.vars?.[variable]) continue;
        node.style.setProperty(`--${variable}`, value[variable]);
      }
    } else if (name === "checked" || name === "selected") {
      if (node[name] !== value) node[name] = value;
    } else if (value !== before[name]) {
      setProp(node, name, value);
    }
  }
}

/** @param {any} node @param {string} name @param {unknown} value */
function setProp(node, name, value) {
  if (name.startsWith("on") || name === "value") node[name] = value ?? null;
  else if (value == null) node.removeAttribute(name);
  else if (typeof value === "boolean" && !name.startsWith("aria-"))
    node.toggleAttribute(name, value);
  else node.setAttribute(name, value);
}
