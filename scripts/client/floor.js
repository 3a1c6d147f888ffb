/** The oldest browsers that must work, and a check of the built files against MDN's data on them. */

import { createRequire } from "node:module";
import postcss from "postcss";
import selectorParser from "postcss-selector-parser";
import valueParser from "postcss-value-parser";

const FLOOR = { safari: 15.4, safari_ios: 15.4, chrome: 94, firefox: 100 };

/** For esbuild, which rewrites newer syntax, or else refuses it. */
export const TARGETS = Object.entries(FLOOR).map(
  ([browser, version]) => browser.replace("safari_", "") + version,
);

/** What an old browser may lack, and why that does no harm. */
const EXCUSED = {
  findLast: "base/old/polyfills.js",
  reportError: "base/old/polyfills.js",
  structuredClone: "base/old/polyfills.js",
  "Intl.supportedValuesOf": "tested for",
  "navigator.share": "tested for",
  "navigator.wakeLock": "tested for",
  "Uint8Array.fromHex": "@noble/hashes tests for it",
  toHex: "@noble/hashes tests for it",
  "-webkit-tap-highlight-color": "only some browsers highlight a tap",
  "cursor: not-allowed": "an iPad has no cursor",
  "cursor: pointer": "an iPad has no cursor",
  "forced-color-adjust": "a browser that lacks it forces no colours",
  resize: "a box keeps its size",
  "text-size-adjust": "only phones enlarge text",
  "user-select: all": "a link is selected by dragging",
  "overscroll-behavior": "the page behind a sheet may scroll",
  "scrollbar-color": "the usual scrollbar",
  "scrollbar-width": "the usual scrollbar",
  "text-wrap": "lines break in the usual places",
};

const data = () => createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @param {string} [prefix] One that the file also gives it. */
function isMissing(feature, prefix) {
  if (!feature?.__compat) return false;
  return Object.entries(FLOOR).some(([browser, version]) => {
    const works = ({ version_added: added, flags, prefix: needed, alternative_name: other }) =>
      added &&
      !flags &&
      !other &&
      (!needed || needed === prefix) &&
      Number.parseFloat(added.replace("≤", "")) <= version;
    return ![feature.__compat.support[browser] ?? []].flat().some(works);
  });
}

/** The built-in classes, and all their members by name. */
function builtIns() {
  const { api, javascript } = data();
  const classes = { ...api, ...javascript.builtins };
  const members = new Map();
  for (const [key, member] of Object.values(classes).flatMap(Object.entries)) {
    const name = key.replace(/_static$/, "");
    if (!members.has(name)) members.set(name, []);
    members.get(name).push(member);
  }
  return { classes, members };
}

/**
 * A minified script's own variables have short names. So a longer one that stands alone is a global,
 * and a method is too new if every built-in class that has one of its name has got it too lately.
 * @param {string} script @param {Set<string>} ownMembers @param {ReturnType<typeof builtIns>} known
 */
function* newInScript(script, ownMembers, { classes, members }) {
  const { api } = data();
  const instances = { navigator: api.Navigator, document: api.Document, crypto: api.Crypto };
  const code = script.replace(/"(?:[^"\\\n]|\\.)*"/g, '""');
  for (const [, name, member] of code.matchAll(/(?<![\w$.#])([A-Za-z]\w{2,})(?:\??\.(\w+))?/g)) {
    const owner = Object.hasOwn(instances, name) ? instances[name] : classes[name];
    if (isMissing(owner?.[`${member}_static`] ?? owner?.[member])) yield `${name}.${member}`;
  }
  for (const [, name] of code.matchAll(/(?<![\w$.#])(\w{3,})(?=[.(),;])/g)) {
    if (!ownMembers.has(name) && isMissing(classes[name] ?? api.Window[name])) yield name;
  }
  for (const name of new Set(code.match(/(?<=[\w$)\]?]\.)\w+(?=\()/g))) {
    if (!ownMembers.has(name) && members.get(name)?.every((one) => isMissing(one))) yield name;
  }
  if (/\(\?<[=!]/.test(script)) yield "a lookbehind";
  // Only a stylesheet's are rewritten. base/net/styles.js asks whether the browser knows them.
  if (/(?<!\(\w+: )\b[\d.]+(cq[whib]|[dls]v[wh])\b/.test(script)) yield "a CSS unit";
}

/** @param {string} sheet */
function newInStyles(sheet) {
  const { properties, selectors, types, "at-rules": atRules } = data().css;
  const functions = { ...types, ...types.color, ...types.gradient, ...types["transform-function"] };
  const units = {
    cq: types.length.container_query_length_units,
    dv: types.length.viewport_percentage_units_dynamic,
    lv: types.length.viewport_percentage_units_large,
    sv: types.length.viewport_percentage_units_small,
  };
  const found = [];
  postcss.parse(sheet).walk((node) => {
    if (node.type === "atrule" && isMissing(atRules[node.name])) found.push(`@${node.name}`);
    if (isGuarded(node)) return;
    if (node.type === "rule" && node.parent.name !== "keyframes") {
      selectorParser()
        .astSync(node.selector)
        .walkPseudos(({ value }) => {
          if (isMissing(selectors[value.replace(/^:+/, "")])) found.push(value);
        });
    }
    if (node.type !== "decl") return;
    const { prop, value, parent } = node;
    const prefix = parent.some((other) => other.prop === `-webkit-${prop}`)
      ? "-webkit-"
      : undefined;
    if (isMissing(properties[prop], prefix)) return void found.push(prop);
    // A browser keeps an earlier value in place of one that it cannot read, unless that has a variable.
    const earlier = parent.nodes.slice(0, parent.index(node)).some((other) => other.prop === prop);
    if (earlier && !value.includes("var(")) return;
    valueParser(value).walk(({ type, value: word }) => {
      const unit = (type === "word" && valueParser.unit(word).unit) || "";
      const feature =
        type === "function"
          ? functions[word]
          : (types.length[unit] ?? units[unit.slice(0, 2)] ?? properties[prop]?.[word]);
      if (word === "safe" || isMissing(feature, prefix)) found.push(`${prop}: ${word}`);
    });
  });
  return found;
}

const isGuarded = ({ parent }) =>
  Boolean(parent) && (parent.name === "supports" || isGuarded(parent));

/** What the oldest browsers would meet and not know. @param {import("./bundle.js").Files} files */
export function tooNew(files) {
  const scripts = [...files].filter(([path]) => path.endsWith(".js"));
  const defined = /(?<=[{},;] ?|async |get )\w+(?=\([^()]*\)\{|:|=[^=])|(?<= as )\w+/g;
  const ownMembers = new Set(scripts.flatMap(([, script]) => script.match(defined) ?? []));
  const known = builtIns();
  const found = [
    ...scripts.map(([path, script]) => [path, newInScript(script, ownMembers, known)]),
    ...[...files]
      .filter(([path]) => path.endsWith(".old.css"))
      .map(([path, sheet]) => [path.replace(".old", ""), newInStyles(sheet)]),
  ];
  return found.flatMap(([path, names]) =>
    [...new Set(names)]
      .filter((name) => !Object.hasOwn(EXCUSED, name))
      .map((name) => `${path} has ${name}`),
  );
}
