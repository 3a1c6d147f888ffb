/**
 * A Dude as a file or a link has it: the fields of the `dude` command, as JSON. A link may be opened
 * where there is no room to ask, so the page checks it against the catalogue. Nothing here needs a page.
 */

/** @import { Condition, DudeSpec, Dudes, Rule } from "../protocol.js" */

export const MOST_RULES = 8;
export const MOST_CONDITIONS = 3;
export const LONGEST_NAME = 24;
const LARGEST_NUMBER = 999;
const LAST_LOOK = 9999;
const LONGEST_QUOTE = 40;

/** What is wrong with a Dude: the text `dudes.flaw.KIND`, and its blanks. */
export class Flaw extends Error {
  /** The number of the rule that has it, if one does. */
  rule = 0;

  /** @param {string} kind @param {Record<string, unknown>} [blanks] */
  constructor(kind, blanks = {}) {
    super(kind);
    this.blanks = blanks;
  }
}

/** The part of a link after its `#`. @param {DudeSpec} dude */
export function toFragment(dude) {
  const bytes = new TextEncoder().encode(JSON.stringify(dude));
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} link Whole, or from its `#` on. @param {Pick<Dudes["catalogue"], "classes">} catalogue */
export function fromLink(link, catalogue) {
  let text;
  try {
    const base64 = link.trim().split("#")[1].replaceAll("-", "+").replaceAll("_", "/");
    text = new TextDecoder().decode(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
    JSON.parse(text); // A link that was cut short may still be good base64.
  } catch {
    throw new Flaw("link");
  }
  return fromText(text, catalogue);
}

/** @param {string} text @param {Pick<Dudes["catalogue"], "classes">} catalogue @returns {DudeSpec} */
export function fromText(text, catalogue) {
  let sent;
  try {
    sent = JSON.parse(text);
  } catch {
    throw new Flaw("json");
  }
  requireFields(sent, ["class", "name", "look", "loadout", "tactics", "type"]);
  const kind = catalogue.classes[oneOf(sent, "class", Object.keys(catalogue.classes))];
  const name = sent.name ?? "";
  if (typeof name !== "string" || [...name].length > LONGEST_NAME || /\p{Cc}/u.test(name)) {
    throw new Flaw("name", { most: LONGEST_NAME });
  }
  const look = sent.look ?? undefined;
  if (look !== undefined && !(Number.isInteger(look) && look >= 0 && look <= LAST_LOOK)) {
    throw new Flaw("look", { most: LAST_LOOK });
  }
  const loadout = listOf(sent, "loadout", kind.slots)?.map((effect, index, all) => {
    oneOf({ loadout: effect }, "loadout", kind.pool);
    if (all.indexOf(effect) < index) throw new Flaw("twice", { found: effect });
    return effect;
  });
  // Earlier releases shared a Dude with an empty loadout, which could only pass.
  if (loadout?.length === 0)
    return fromText(JSON.stringify({ class: sent.class, name }), catalogue);
  const tactics = listOf(sent, "tactics", MOST_RULES)?.map((rule, index) => {
    try {
      return readRule(rule, loadout ?? kind.effects, catalogue);
    } catch (flaw) {
      throw Object.assign(/** @type {Flaw} */ (flaw), { rule: index + 1 });
    }
  });
  return { class: sent.class, name: name.trim().normalize() || undefined, look, loadout, tactics };
}

/** @param {any} sent @param {string[]} loadout @param {Pick<Dudes["catalogue"], "classes">} catalogue @returns {Rule} */
function readRule(sent, loadout, catalogue) {
  requireFields(sent, ["use", "when"]);
  const use = oneOf(sent, "use", [...loadout, "pass"]);
  const when = listOf({ when: [], ...sent }, "when", MOST_CONDITIONS);
  if (!when) throw new Flaw("list", { field: "when", most: MOST_CONDITIONS });
  return { use, when: when.map((condition) => readCondition(condition, catalogue)) };
}

/** @param {any} sent @param {Pick<Dudes["catalogue"], "classes">} catalogue @returns {Condition} */
function readCondition(sent, { classes }) {
  const named = sent?.what === "effects" ? ["effect"] : [];
  requireFields(sent, ["who", "what", "is", "value", ...named]);
  const what = oneOf(sent, "what", ["health", "action_points", "effects", "turn", "class"]);
  const who = oneOf(what === "turn" ? { who: "me", ...sent } : sent, "who", ["me", "enemy"]);
  if (what === "class") {
    const is = oneOf(sent, "is", ["equal", "not_equal"]);
    return { who, what, is, value: oneOf(sent, "value", Object.keys(classes)) };
  }
  const is = oneOf(sent, "is", ["at_least", "at_most"]);
  const { value } = sent;
  if (!Number.isInteger(value) || value < 0 || value > LARGEST_NUMBER) {
    throw new Flaw("number", { most: LARGEST_NUMBER });
  }
  if (sent.effect == null) return { who, what, is, value };
  const effects = new Set(Object.values(classes).flatMap(({ pool }) => pool));
  return { who, what, is, value, effect: oneOf(sent, "effect", [...effects]) };
}

/** @param {any} sent @param {string[]} fields */
function requireFields(sent, fields) {
  if (sent?.constructor !== Object) throw new Flaw("object", { found: quoted(sent) });
  const stray = Object.keys(sent).find((field) => !fields.includes(field));
  if (stray !== undefined) throw new Flaw("field", { found: quoted(stray) });
}

/** @template {string} T @param {any} sent @param {string} field @param {T[]} choices @returns {T} */
function oneOf(sent, field, choices) {
  if (choices.includes(sent[field])) return sent[field];
  const blanks = { field, found: quoted(sent[field]), choices: choices.join(", ") };
  throw new Flaw(field in sent ? "choice" : "missing", blanks);
}

/** @param {any} sent @param {string} field @param {number} most @returns {any[] | undefined} */
function listOf(sent, field, most) {
  const list = sent[field] ?? undefined;
  if (list === undefined || (Array.isArray(list) && list.length <= most)) return list;
  throw new Flaw("list", { field, most });
}

/** @param {unknown} value */
const quoted = (value) => `${JSON.stringify(value)}`.slice(0, LONGEST_QUOTE);
