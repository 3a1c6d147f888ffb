/**
 * Views are functions that describe the page with `h`; `render` changes the page to match.
 * A string only ever becomes a text node, so nobody's name or word can become markup.
 */

/** @typedef {Sketch | string | number | boolean | null | undefined | Child[]} Child */

/**
 * Attributes and `on…` handlers, and four more: `key` tells siblings apart, `class` maps names to
 * whether they apply, `vars` sets CSS variables, and `mounted` gets the element once it is shown.
 * @typedef {Record<string, any>} Props
 */

const SVG = "http://www.w3.org/2000/svg";
const TEXT = "#text";

export class Sketch {
  /** @type {any} The node that was drawn from this sketch. */
  node = null;
  place = "";

  /** @param {string} selector @param {Props} props @param {Sketch[]} children */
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
    return new Sketch(selector, /** @type {Props} */ (first), flatten(rest));
  }
  return new Sketch(selector, {}, flatten([/** @type {Child} */ (first), ...rest]));
}

/**
 * A child without a key is known by where it was written, so one that comes and goes does not
 * disturb its siblings' focus or animations.
 * @param {Child[]} children
 * @returns {Sketch[]}
 */
function flatten(children, path = "") {
  return children.flatMap((child, index) => {
    if (Array.isArray(child)) return flatten(child, `${path}${index}.`);
    if (child == null || child === "" || typeof child === "boolean") return [];
    const sketch = child instanceof Sketch ? child : new Sketch(TEXT, { text: `${child}` }, []);
    sketch.place = `${sketch.selector} ${path}${sketch.props.key ?? index}`;
    return [sketch];
  });
}

/** @type {WeakMap<Element, Sketch[]>} */
const drawn = new WeakMap();

/** @param {Element} root @param {Child} view */
export function render(root, view) {
  const sketches = flatten([view]);
  /** @type {Sketch[]} */
  const fresh = [];
  patchChildren(root, drawn.get(root) ?? [], sketches, fresh);
  drawn.set(root, sketches);
  for (const sketch of fresh) sketch.props.mounted(sketch.node);
}

/** @param {Element} parent @param {Sketch[]} before @param {Sketch[]} after @param {Sketch[]} fresh */
function patchChildren(parent, before, after, fresh) {
  const kept = new Map(before.map((sketch) => [sketch.place, sketch]));
  const wanted = new Set(after.map((sketch) => sketch.place));
  for (const old of before) if (!wanted.has(old.place)) old.node.remove();

  let next = parent.firstChild;
  for (const sketch of after) {
    const old = kept.get(sketch.place);
    sketch.node = old?.node ?? create(sketch, parent);
    if (sketch.selector === TEXT) {
      if (old?.props.text !== sketch.props.text) sketch.node.data = sketch.props.text;
    } else {
      patchChildren(sketch.node, old?.children ?? [], sketch.children, fresh);
      patchProps(sketch, old?.props ?? {});
      if (!old && sketch.props.mounted) fresh.push(sketch);
    }
    if (sketch.node === next) next = sketch.node.nextSibling;
    else parent.insertBefore(sketch.node, next);
  }
}

/** @param {Sketch} sketch @param {Element} parent */
function create({ selector }, parent) {
  if (selector === TEXT) return document.createTextNode("");
  const [tag] = selector.split(".");
  const drawing = tag === "svg" || parent.namespaceURI === SVG;
  return drawing ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/** @param {Sketch} sketch @param {Props} before */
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
