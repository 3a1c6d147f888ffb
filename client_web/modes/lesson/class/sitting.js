/** Practising one list: a meaning, the pupil's answer, and where it went wrong. */

/** @import { RoomConnection } from "../../../base/net/connection.js" */
/** @import { Ok } from "../../../base/net/protocol.js" */
/** @import { Counts } from "../protocol.js" */
import { explain, refusedAs } from "../../../base/net/refusal.js";
import { DAY_MS } from "../../../base/text/dates.js";
import { locale, t } from "../../../base/text/language.js";
import { button, focused, form, primaryButton, textInput } from "../../../base/ui/controls.js";
import { h, untranslated } from "../../../base/ui/dom.js";
import { icon } from "../../../base/ui/icons.js";
import { announce, redraw, toast } from "../../../base/ui/screen.js";

const LONGEST_ANSWER = 100;

/** @param {Partial<Counts>} counts */
export function knownView({ known = 0, total = 0 }) {
  const text = t("class.known", { known, total });
  return h(
    "div.known",
    h("progress", { value: known, max: total || 1, "aria-label": text }),
    h("small", { "aria-hidden": true }, text),
  );
}

/** @param {Partial<Counts>} counts */
export function nextDue({ next_due }) {
  if (!next_due) return null;
  const parts = /** @type {const} */ ({ weekday: "long", day: "numeric", month: "long" });
  const time = new Date(next_due).toLocaleString(locale(), {
    ...parts,
    ...(next_due - Date.now() < DAY_MS && { hour: "numeric", minute: "2-digit" }),
  });
  return t("class.next_due", { time });
}

export class Sitting {
  /** @type {Ok | null} The server's last word on what is asked. */
  #turn = null;
  /** @type {(Ok & {asked: string}) | null} What came of the last answer. */
  #verdict = null;
  #busy = false;
  /** @type {HTMLInputElement | null} */
  #field = null;
  #connection;
  #done;

  /** @param {RoomConnection} connection @param {string} list @param {() => void} done */
  constructor(connection, list, done) {
    this.#connection = connection;
    this.list = list;
    this.#done = done;
    this.ask();
  }

  async ask() {
    try {
      this.#take(await this.#connection.send({ type: "practise", list: this.list }));
    } catch (why) {
      toast(explain(why));
      if (!this.#turn || refusedAs(why, "not_allowed")) this.#done();
    }
    redraw();
  }

  view() {
    const turn = this.#turn;
    const verdict = this.#verdict;
    if (!turn) return h("div.class-column", { "aria-busy": true });
    const isStudying = verdict?.right === false;
    return h(
      "div.class-column.sitting",
      h(
        "div.heading",
        knownView(turn),
        Boolean(turn.due) && h("b.due", t("class.due", { count: turn.due })),
      ),
      turn.clue === null ? this.#finishedView(turn) : this.#questionView(turn, isStudying),
    );
  }

  /** The field stays through a correction, so that a phone's keyboard does too. @param {Ok} turn @param {boolean} isStudying */
  #questionView({ clue, missed, letters = [] }, isStudying) {
    const verdict = this.#verdict;
    const mounted = (/** @type {HTMLInputElement} */ field) => {
      this.#field = field;
      field.focus();
    };
    return form(
      "form.card.stack",
      ({ answer }) => (isStudying ? this.#goOn() : this.#answer(answer)),
      h("small", t(missed && !isStudying ? "class.missed" : "class.prompt")),
      h("p.asked", { id: "meaning" }, h("bdi", untranslated, isStudying ? verdict?.asked : clue)),
      textInput("answer", t("class.answer"), {
        mounted,
        required: !isStudying,
        maxlength: LONGEST_ANSWER,
        dir: "auto",
        autocapitalize: "none",
        autocorrect: "off",
        "aria-describedby": "meaning",
      }),
      !isStudying && letters.length > 0 && h("div.letters", letters.map(this.#letterButton)),
      verdict && verdictView(verdict),
      h(
        "div.actions",
        !isStudying && button(t("class.pass"), () => this.#answer("")),
        h(
          "button.button.primary",
          { key: "submit", "aria-busy": this.#busy },
          t(isStudying ? "class.next" : "class.check"),
        ),
      ),
    );
  }

  #letterButton = (/** @type {string} */ letter) => {
    const small = letter.toLowerCase();
    const type = () => {
      const field = this.#field;
      field?.setRangeText(small, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
      field?.focus();
    };
    return button(small, type, untranslated);
  };

  /** @param {Ok} turn */
  #finishedView(turn) {
    return h(
      "section.card.stack",
      this.#verdict && verdictView(this.#verdict),
      h("h2", t("class.done")),
      h("p", nextDue(turn)),
      primaryButton(t("class.practice.back"), this.#done, focused),
      h(
        "ul.lesson-words",
        turn.learnt?.map(({ word, clue }) => h("li", h("b", h("bdi", word)), " ", h("bdi", clue))),
      ),
    );
  }

  /** It is sent once, since a second copy would count again. What was typed stays until it has. @param {string} answer */
  async #answer(answer) {
    const asked = this.#turn?.clue;
    if (this.#busy || !asked) return;
    this.#busy = true;
    try {
      const { list } = this;
      const reply = await this.#connection.send({ type: "practise", list, answer, clue: asked });
      // After a change of server an answer that has counted may come back bare.
      if (reply.right === undefined) return await this.ask();
      this.#turn = reply;
      this.#verdict = { ...reply, asked };
      if (reply.right) this.#clear();
      announce(
        [verdictText(reply), reply.answer, reply.right && reply.clue].filter(Boolean).join(" "),
      );
    } catch (why) {
      if (!refusedAs(why, "stale")) toast(explain(why));
      if (refusedAs(why, "not_allowed")) this.#done();
      if (refusedAs(why, "stale")) await this.ask();
    } finally {
      this.#busy = false;
      this.#field?.focus();
      redraw();
    }
  }

  /** @param {Ok} turn */
  #take(turn) {
    if (turn.clue !== this.#turn?.clue) {
      this.#verdict = null;
      this.#clear();
    }
    this.#turn = turn;
  }

  #goOn() {
    this.#verdict = null;
    this.#clear();
    announce(this.#turn?.clue ?? "");
  }

  #clear() {
    if (this.#field) this.#field.value = "";
    this.#field?.focus();
  }
}

/** @param {Ok} verdict */
const verdictText = ({ right, synonym }) =>
  t(synonym ? "class.synonym" : right ? "class.right" : "class.wrong");

/** @param {Ok} verdict */
function verdictView(verdict) {
  const { right, answer, differences = [] } = verdict;
  if (right)
    return h("p.verdict.right", icon("check"), " ", verdictText(verdict), " ", h("bdi", answer));
  /** @param {number} side @param {string} mark */
  const line = (side, mark) =>
    h(
      "bdi.spelling",
      differences.map((pair) =>
        pair[0] === pair[1] ? pair[side] : pair[side] && h(mark, pair[side]),
      ),
    );
  const wasTyped = differences.some(([typed]) => typed);
  return h(
    "div.verdict.wrong",
    wasTyped && h("p", h("small", t("class.typed")), line(0, "del")),
    h("p", h("small", verdictText(verdict)), wasTyped ? line(1, "ins") : h("bdi.spelling", answer)),
    h("small", t("class.again")),
  );
}
