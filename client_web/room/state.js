/** What each event and piece of news does to a room's state, apart from the game's board. */

/** @import { Message, Player, State } from "../net/protocol.js" */

const CHAT_KEPT = 100;

/** @param {Pick<Player, "id" | "name" | "bot">} who @returns {Player} */
export function newcomer({ id, name, bot }) {
  return { id, name, bot: bot ?? null, online: true, score: 0, muted: false };
}

/** @param {State} state @param {string} id @param {object} changes */
export function changePlayer(state, id, changes) {
  Object.assign(state.players.find((player) => player.id === id) ?? {}, changes);
}

/** @type {Record<string, (state: State, event: Message) => unknown>} */
const CHANGES = {
  player_joined: (state, { player, name, bot }) =>
    state.players.push(newcomer({ id: player, name, bot })),
  player_left(state, { player }) {
    state.players = state.players.filter(({ id }) => id !== player);
  },
  host_changed: (state, { player }) => Object.assign(state, { host: player }),
  presence: (state, { player, online }) => changePlayer(state, player, { online }),
  muted: (state, { player, muted }) => changePlayer(state, player, { muted }),
  spectators: (state, { count }) => Object.assign(state, { spectators: count }),
  chat(state, { player, name, text, whisper }) {
    state.chat = [...state.chat, { player, name, text, whisper }].slice(-CHAT_KEPT);
  },
  configured(state, { game, settings }) {
    if (game !== state.game) Object.assign(state, { phase: "lobby", board: null, result: null });
    Object.assign(state, { game, settings });
  },
  starting: (state, { starts }) => Object.assign(state, { starts }),
  bot_offered: (state) => Object.assign(state, { bot_offered: true }),
  clock: (state, { ends, started, deadline, starts }) =>
    Object.assign(state, { ends, started, deadline, starts }),
  countdown: (state, { ends }) =>
    Object.assign(state, { phase: "countdown", ends, starts: null, bot_offered: false }),
  countdown_cancelled: (state, { phase }) => Object.assign(state, { phase, ends: null }),
  round_started(state, { round, started, deadline, board }) {
    Object.assign(state, { phase: "playing", round, started, deadline, board });
    Object.assign(state, { ends: null, starts: null, result: null, bot_offered: false });
  },
  round_ended(state, { winners, points, board, replay, answer }) {
    Object.assign(state, { phase: "finished", started: null, deadline: null, board });
    state.result = { winners, points, replay, answer };
    state.match.played++;
    for (const player of state.players) player.score += points[player.id] ?? 0;
  },
  match_started(state) {
    state.match = { played: 0, winners: null };
    for (const player of state.players) player.score = 0;
  },
  match_ended: (state, { winners }) => Object.assign(state.match, { winners }),
};

/** @param {State} state @param {Message} event */
export function reduce(state, event) {
  CHANGES[event.type]?.(state, event);
}

/** The players by score, with equal scores sharing a place. @param {State} state */
export function standings({ players }) {
  const ranked = [...players].sort((one, other) => other.score - one.score);
  return ranked.map((player) => ({
    player,
    place: ranked.findIndex(({ score }) => score === player.score) + 1,
  }));
}
