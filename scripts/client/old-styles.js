/**
 * Rewrites a stylesheet for the browsers that lack `:has()`, container queries or the separate
 * transforms. What a stylesheet cannot work out there is listed in its first rule, for
 * client_web/base/old/measure.js, which answers in attributes and variables.
 */

import postcss from "postcss";
import selectorParser from "postcss-selector-parser";
import valueParser from "postcss-value-parser";

const IDENTITIES = { translate: "translate(0)", rotate: "rotate(0deg)", scale: "scale(1)" };
const TRANSFORMS = [...Object.keys(IDENTITIES), "transform"];
const OPERATORS = { min: ">=", max: "<=" };
const UNITS = `
  :root { --cqw: 1vw; --cqh: 1vh; --dvh: 1vh }
  @supports (height: 1dvh) { :root { --dvh: 1dvh } }
  *, ::before, ::after { ${TRANSFORMS.map((name) => `--${name}: initial;`).join("")} }`;

/** @param {string} css With no nesting left. @param {string} name It tells its marks from another sheet's. */
export function forOldBrowsers(css, name) {
  const root = postcss.parse(css);
  /** @type {import("../../client_web/base/old/measure.js").Questions} */
  const questions = { has: {}, fits: {}, containers: [] };
  /** One question has one mark, however often it is asked. */
  const markOf = (asked, question) => {
    const same = Object.keys(asked).find(
      (at) => JSON.stringify(asked[at]) === JSON.stringify(question),
    );
    const mark = same ?? `${name}-${Object.keys(asked).length}`;
    asked[mark] = question;
    return mark;
  };
  root.walkAtRules("container", (query) => lowerQuery(query, markOf(questions.fits, read(query))));
  root.walkRules(/:has\(/, (rule) => lowerHas(rule, (question) => markOf(questions.has, question)));
  root.walkDecls(/^container/, (declaration) => questions.containers.push(contain(declaration)));
  root.walkDecls(lowerUnits);
  root.walkDecls(/^(align|justify|place)-/, lowerAlignment);
  root.walkDecls("content", addWithoutAlternative);
  root.walkRules(lowerTransforms);
  const list = encodeURIComponent(JSON.stringify(questions));
  return `:root { --questions: "${list}" } ${name === "main" ? UNITS : ""} ${root}`;
}

/** `NAME (A) and (B) or (C)`, where each compares the width, the height or their ratio with a number. */
function read(query) {
  const [, name, condition] = query.params.match(/^([\w-]+) (.*)/) ?? [];
  if (!name) throw query.error("Give a container query its container's name.");
  const comparison = (text) => {
    const [, end, feature, operator, number, unit] =
      text.match(
        /^\((?:(min|max)-)?(width|height|aspect-ratio) ?(:|[<>]=?) ?([\d.]+)(px|r?em)?\)$/,
      ) ?? [];
    if (!feature || (operator === ":") !== Boolean(end))
      throw query.error(`Cannot rewrite ${text}`);
    return [feature, OPERATORS[end] ?? operator, Number(number), unit ?? "px"];
  };
  return { name, any: condition.split(" or ").map((all) => all.split(" and ").map(comparison)) };
}

function lowerQuery(query, mark) {
  const inside = `:where([data-fits~="${mark}"] *)`;
  query.walkRules((rule) => {
    rule.selectors = rule.selectors.map((one) =>
      one.replace(/(::?(before|after)|::[\w-]+)?$/, `${inside}$&`),
    );
  });
  query.replaceWith(query.nodes);
}

/** `:is(*, B)` matches anything, and gives the rule the weight that `:has(B)` had. */
function lowerHas(rule, markOf) {
  const rewrite = (selectors) =>
    selectors.walkPseudos((pseudo) => {
      if (pseudo.value !== ":has") return;
      const inner = pseudo.nodes.map((one) => `${one}`.trim());
      if (inner.some((one) => /^[+~]|:has\(/.test(one)))
        throw rule.error(`Cannot rewrite ${pseudo}`);
      const mark = markOf([subjectOf(pseudo), inner.map((one) => `:scope ${one}`).join()]);
      const weight = inner.map((one) => one.replace(/^>/, ""));
      const lowered = `:where([data-has~="${mark}"]):is(*,${weight})`;
      pseudo.replaceWith(...selectorParser().astSync(lowered).first.nodes);
    });
  rule.selector = selectorParser(rewrite).processSync(rule.selector);
}

/** The elements that a `:has()` is asked of: its compound's tag and classes. */
function subjectOf(pseudo) {
  let subject = "";
  for (let node = pseudo.prev(); node && node.type !== "combinator"; node = node.prev()) {
    if (node.type === "tag" || node.type === "class" || node.value === ":root") {
      subject = `${node}`.trim() + subject;
    }
  }
  const outer = pseudo.parent.parent;
  return subject || (outer.type === "pseudo" ? subjectOf(outer) : "*");
}

function contain(declaration) {
  const { prop, value, parent } = declaration;
  if (prop === "container-name" || parent.parent.type !== "root") {
    throw declaration.error("Use `container` or `container-type`, outside any @-rule.");
  }
  const [type, name = null] = value
    .split("/")
    .map((part) => part.trim())
    .reverse();
  const sized = type === "size";
  parent.prepend(sized ? { prop: "contain", value: "size" } : { prop: "min-width", value: "0" });
  declaration.remove();
  return { selector: parent.selector, name, sized };
}

function lowerUnits(declaration) {
  const parsed = valueParser(declaration.value).walk((node) => {
    const { number, unit } = (node.type === "word" && valueParser.unit(node.value)) || {};
    if (["cqw", "cqh", "dvh"].includes(unit)) node.value = `calc(${number}*var(--${unit}))`;
  });
  declaration.value = `${parsed}`;
}

/** An old browser drops all of `content: "×" / ""`. */
function addWithoutAlternative(declaration) {
  const { nodes } = valueParser(declaration.value);
  const slash = nodes.findIndex(({ type, value }) => type === "div" && value === "/");
  if (slash > 0) declaration.cloneBefore({ value: valueParser.stringify(nodes.slice(0, slash)) });
}

/** What cannot be centred safely goes to the start, so that none of it is out of reach. */
function lowerAlignment(declaration) {
  declaration.value = declaration.value
    .replace("safe center", "start")
    .replace(/(?<!-)\b(start|end)\b/g, "flex-$1");
}

/** Each is kept in a variable, so that a rule or a keyframe that sets one leaves the others. */
function lowerTransforms(rule) {
  rule.walkDecls(/^transition/, (declaration) => {
    declaration.value = declaration.value.replace(/\b(translate|rotate|scale)\b/g, "transform");
  });
  const own = rule.nodes.filter(({ prop }) => TRANSFORMS.includes(prop));
  if (!own.length) return;
  const parts = Object.fromEntries(
    TRANSFORMS.map((name) => [name, `var(--${name},${IDENTITIES[name] ?? " "})`]),
  );
  for (const declaration of own) {
    const { prop } = declaration;
    const value = asFunction(declaration);
    if (rule.parent.name === "keyframes") parts[prop] = value;
    else rule.append({ prop: `--${prop}`, value });
    declaration.remove();
  }
  rule.append({ prop: "transform", value: Object.values(parts).join(" ") });
}

function asFunction({ prop, value }) {
  if (value === "none") return IDENTITIES[prop] ?? IDENTITIES.translate;
  if (prop === "transform") return value;
  const values = postcss.list.space(value);
  return `${prop}${prop === "rotate" && values.length === 4 ? "3d" : ""}(${values})`;
}
