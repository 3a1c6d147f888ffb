/** Messages and reactions. */

import { t } from "../base/text/language.js";
/** @import { RoomConnection } from "../base/net/connection.js" */
/** @import { ChatMessage, Emoji, Message } from "../base/net/protocol.js" */
/** @import { Scene } from "./scene.js" */
import { h, untranslated } from "../base/ui/dom.js";
import { announce, redraw } from "../base/ui/screen.js";
import { sound } from "../base/ui/sound.js";
import { ChatBox } from "./chat-box.js";
import { unmuteButton } from "./players.js";
import { openWhispers, without } from "./reducer.js";

/** @type {Record<string, Emoji>} */
const REACTIONS = { clap: "👏", laugh: "😂", wow: "😮", cry: "😭", fire: "🔥", love: "❤️" };
const HISTORY_KEPT = 100;
const BUBBLE_MS = 3000;
const MOST_BUBBLES = 8;

/** @typedef {{player: string | null, name: string, emoji?: string, text?: string}} Bubble */

export class Chat {
  unread = 0;
  /** @type {ChatMessage[]} The state has only the last few. */
  #history = [];
  /** @type {(Bubble & {key: number})[]} */
  #bubbles = [];
  #lastKey = 0;
  /** @type {HTMLElement | null} */
  #log = null;
  #box = new ChatBox();
  #connection;

  /** @param {RoomConnection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /** @param {Scene} scene @param {Message} message */
  notify(scene, message) {
    if (message.type === "welcome") {
      this.#history = message.state.chat;
    } else if (scene.game.takesKeysAfter?.includes(message.type)) {
      this.#box.yieldKeyboard();
    } else if (message.type === "round_ended" || "whispers" in message) {
      openWhispers(this.#history, message);
    } else if (message.type === "muted" || message.type === "player_left") {
      if (message.type === "muted" ? message.muted : message.kicked) this.#erase(message.player);
    } else if (message.type === "renamed") {
      for (const said of [...this.#history, ...this.#bubbles]) {
        if (said.player === message.player) said.name = message.name;
      }
    } else if (message.type === "reaction") {
      const { player, emoji, count } = message;
      const crowd = count > 1 ? `×${count}` : "";
      this.#float({ player, emoji, name: player ? scene.nameOf(player) : crowd });
    } else if (message.type === "chat") {
      const { player, name } = message;
      const text = readable(scene, message);
      this.#history = [...this.#history, message].slice(-HISTORY_KEPT);
      if (!text || player === scene.you) return;
      sound("chat");
      if (this.#log?.isConnected) return;
      this.unread++;
      this.#float({ player, name, text });
      announce(`${name}: ${text}`);
    }
  }

  /** @param {string} author */
  #erase(author) {
    const unread = this.#history.slice(Math.max(0, this.#history.length - this.unread));
    this.unread = without(unread, author).length;
    this.#history = without(this.#history, author);
    this.#bubbles = this.#bubbles.filter(({ player }) => player !== author);
  }

  /** @param {Bubble} content */
  #float(content) {
    const bubble = { key: ++this.#lastKey, ...content };
    const others = this.#bubbles.filter(({ text }) => !(text && content.text));
    this.#bubbles = [...others, bubble].slice(-MOST_BUBBLES);
    setTimeout(() => {
      this.#bubbles = this.#bubbles.filter((other) => other !== bubble);
      redraw();
    }, BUBBLE_MS);
  }

  /** A message that floats over the game for a moment, while the chat is closed. */
  bubbles() {
    return h(
      "div.bubbles",
      { "aria-hidden": true },
      this.#bubbles.map(
        ({ key, name, text }) =>
          text && h("p.bubble", { key }, h("b", untranslated, name), " ", text),
      ),
    );
  }

  floatingReactions() {
    return h(
      "div.bubbles",
      { "aria-hidden": true },
      this.#bubbles.map(
        ({ key, name, emoji }) =>
          emoji &&
          h(
            "p.reaction",
            { key, vars: { lane: (key * 3) % 7 } },
            emoji,
            name && h("small", untranslated, name),
          ),
      ),
    );
  }

  /** @param {Scene} scene */
  view(scene) {
    const { you, me } = scene;
    const open = scene.state.settings.chat;
    const mounted = (/** @type {HTMLElement} */ log) => {
      this.#log = log;
      this.unread = 0;
      this.#bubbles = [];
      redraw();
    };
    return h(
      "div.chat",
      h(
        "div.chat-log",
        { role: "log", tabindex: 0, "aria-label": t("chat"), mounted },
        h(
          "div",
          open && !this.#history.length && h("p.quiet", t(you ? "chat.empty" : "chat.watching")),
          this.#history.map((message) => messageView(scene, message)),
        ),
      ),
      me?.muted
        ? scene.hosting
          ? unmuteButton(scene)
          : h("p.quiet", t("error.not_allowed.muted"))
        : [
            reactionsView(this.#connection),
            open && scene.mode.chatNote?.(scene),
            me && (open ? this.#box.view(scene) : h("p.quiet", t("error.not_allowed.chat_off"))),
          ],
    );
  }
}

/** @param {RoomConnection} connection */
export function reactionsView(connection) {
  return h(
    "div.reactions",
    Object.entries(REACTIONS).map(([name, emoji]) => {
      const onclick = () => connection.ask({ type: "react", emoji });
      return h("button", { type: "button", "aria-label": t(`react.${name}`), onclick }, emoji);
    }),
  );
}

/** @type {WeakMap<ChatMessage, number>} Ids, so that a screen reader hears only the new message. */
const messageIds = new WeakMap();
let lastMessageId = 0;

/**
 * A host who has seen the answer is sent the whispers, which the class must not read off the wall.
 * @param {Scene} scene @param {ChatMessage} message
 */
function readable({ presenting, playing }, { text, whisper, opened }) {
  return whisper && !opened && presenting && playing ? undefined : text;
}

/** @param {Scene} scene @param {ChatMessage} message */
function messageView(scene, message) {
  if (!messageIds.has(message)) messageIds.set(message, ++lastMessageId);
  const { player, name } = message;
  const text = readable(scene, message);
  const whisper = message.whisper && !(message.opened && text);
  const [hidden, label] = scene.mode.whisperTexts ?? ["chat.whisper_hidden", "chat.whisper"];
  return h(
    "p.chat-message",
    { key: messageIds.get(message), class: { mine: player === scene.you, whisper } },
    h("b", untranslated, name),
    " ",
    h("bdi", text ?? t(hidden)),
    whisper && text && h("small", t(label)),
  );
}
