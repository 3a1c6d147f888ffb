/**
 * How messages change a room's state, which always equals what the server's `sync` would give.
 * Nothing here needs a page, so the tests run it in Node beside the server's rules.
 */

/** @import { Reducer, Slots } from "./contract.js" */
/** @import { ChatMessage, Identity, Message, Player, PlayerId, State } from "../base/net/protocol.js" */

const CHAT_KEPT = 30;
const FORMER_KEPT = 250;
const CHANGE_THE_COUNTS = ["player_joined", "player_left", "player_moved", "sat_out"];

/**
 * The game whose reducer a message needs.
 * @param {State | undefined} state There is none before the first welcome.
 * @param {Message} message
 */
export function gameAfter(state, message) {
  if (message.type === "welcome" || message.type === "refresh") return message.state.game;
  return message.type === "configured" ? message.game : state?.game;
}

/**
 * The state after a message. A welcome or a switch of game gives a new object, so that a game's
 * view never finds another game in its state. Other messages change the state in place.
 * @param {State | undefined} before @param {Message} message @param {Reducer} reducer
 * @param {Slots["reduceModes"]} reduceModes @param {PlayerId | null} [you]
 * @returns {State}
 */
export function reduce(before, message, reducer, reduceModes, you) {
  if (message.type === "welcome") return message.state;
  if (!before) throw new Error(`${message.type} came before the welcome`);
  const state = gameAfter(before, message) === before.game ? before : switched(before, reducer);
  if (message.type === "refresh") return Object.assign(state, message.state);
  if (message.type === "crowd") return takeCounts(state, message.state, you);
  reduceRoom(state, message, reducer);
  reduceModes(state, message);
  reducer.reduce(state, message, you);
  if (!state.crowd && CHANGE_THE_COUNTS.includes(message.type)) recount(state);
  return "state" in message ? Object.assign(state, message.state) : state;
}

/**
 * All of a crowd get the same news, so the viewer's own entry stays as their own events left it.
 * @param {State} state @param {Partial<State>} changes @param {PlayerId | null} [you]
 */
function takeCounts(state, changes, you) {
  const own = state.players.filter(({ id }) => id === you);
  update(state, changes);
  const arrival = (/** @type {Player} */ { id }) => Number(id.slice(1));
  state.players = [...state.players.filter(({ id }) => id !== you), ...own];
  state.players.sort((one, other) => arrival(one) - arrival(other));
  return state;
}

/** @param {State} state */
export function recount(state) {
  const playing = state.players.filter(({ out }) => !out);
  state.player_count = playing.length;
  for (const [number, team] of state.teams?.entries() ?? [])
    team.size = playing.filter((player) => player.team === number).length;
  return state;
}

/** Teams' scores are in tenths, which floats do not add up exactly. @param {number} score */
export const toTenths = (score) => Math.round(score * 10) / 10;

/** @param {Identity} identity @param {Reducer} reducer @returns {Player} */
export function newPlayer({ id, name, bot, team }, reducer) {
  const fresh = { online: true, score: 0, muted: false, out: false, ready: false };
  return { id, name, bot, team, ...fresh, ...reducer.playerFields?.() };
}

/** A copy with nothing left of the old game. @param {State} state @param {Reducer} reducer */
function switched(state, reducer) {
  const players = state.players.map(({ online, score, muted, out, ready, ...identity }) => {
    return { ...newPlayer(identity, reducer), online, score, muted, out, ready };
  });
  const copy = update(structuredClone(state), {
    phase: "lobby",
    board: null,
    result: null,
    players,
  });
  // A game that is not installed can be left in any phase.
  return update(copy, {
    ends: null,
    started: null,
    deadline: null,
    paused: false,
    paused_at: null,
  });
}

/**
 * `Object.assign`, but with the fields' names and types checked.
 * @template {object} T
 * @param {T} target @param {Partial<NoInfer<T>>} changes @returns {T}
 */
export const update = (target, changes) => Object.assign(target, changes);

/**
 * @template {Player} P
 * @param {{players: P[]}} state @param {PlayerId} id @param {Partial<NoInfer<P>>} changes
 */
export function updatePlayer({ players }, id, changes) {
  const player = players.find((player) => player.id === id);
  if (player) update(player, changes);
}

/** @param {State} state @param {Message} message @param {Reducer} reducer */
function reduceRoom(state, message, reducer) {
  switch (message.type) {
    case "player_joined": {
      const player = newPlayer({ ...message, id: message.player }, reducer);
      state.players.push(message.nameless ? { ...player, score: null } : player);
      break;
    }
    case "player_moved":
      updatePlayer(state, message.player, { team: message.team });
      break;
    case "teams_changed":
      state.teams = message.teams;
      for (const player of state.players) player.team = message.players[player.id];
      break;
    case "seat_recovered":
      updatePlayer(state, message.player, reducer.playerFields?.() ?? {});
      break;
    case "player_left":
      unseat(state, message.player);
      if (message.kicked) state.chat = without(state.chat, message.player);
      if (message.barred) state.barred = true;
      break;
    case "readmitted":
      state.barred = false;
      break;
    case "host_changed":
      update(state, { host: message.player, absent_host: message.absent_host ?? null });
      break;
    case "sat_out":
      updatePlayer(state, message.player, { out: message.out });
      break;
    case "readied":
      updatePlayer(state, message.player, { ready: message.ready });
      break;
    case "renamed":
      updatePlayer(state, message.player, { name: message.name });
      for (const said of state.chat) if (said.player === message.player) said.name = message.name;
      break;
    case "presence":
      updatePlayer(state, message.player, { online: message.online });
      break;
    case "muted":
      updatePlayer(state, message.player, { muted: message.muted });
      if (message.muted) state.chat = without(state.chat, message.player);
      break;
    case "spectators":
      state.spectators = message.count;
      break;
    case "chat": {
      const { player, name, text, whisper } = message;
      state.chat = [...state.chat, { player, name, text, whisper }].slice(-CHAT_KEPT);
      break;
    }
    case "configured": {
      const { game, installed, mode, settings } = message;
      update(state, { game, installed, mode, settings });
      for (const player of state.players) Object.assign(player, message.players?.[player.id]);
      break;
    }
    default:
      reduceRounds(state, message);
  }
}

/** @param {State} state @param {PlayerId} id */
function unseat(state, id) {
  const player = state.players.find((player) => player.id === id);
  if (!player) return;
  state.players = state.players.filter((other) => other !== player);
  const former = Object.entries({ ...state.former, [id]: { name: player.name, bot: player.bot } });
  state.former = Object.fromEntries(former.slice(-FORMER_KEPT));
}

/** @param {ChatMessage[]} chat @param {PlayerId} author */
export const without = (chat, author) => chat.filter(({ player }) => player !== author);

/**
 * Give the last whispers their texts. The end of a round opens them to everyone.
 * @param {ChatMessage[]} chat @param {{type: string, whispers?: string[]}} event
 */
export function openWhispers(chat, { type, whispers: texts = [] }) {
  const whispers = chat.filter(({ whisper }) => whisper).reverse();
  for (const [age, text] of [...texts].reverse().entries()) {
    if (whispers[age]) whispers[age].text = text;
  }
  if (type === "round_ended") for (const said of whispers) said.opened = true;
}

/** @param {State} state @param {Message} message */
function reduceRounds(state, message) {
  switch (message.type) {
    case "starting":
      state.starts = message.starts;
      break;
    case "pause_changed":
      state.paused = message.paused;
      break;
    case "clock": {
      const { ends, started, deadline, starts, paused_at } = message;
      update(state, { ends, started, deadline, starts, paused_at });
      break;
    }
    case "countdown":
      update(state, { phase: "countdown", ends: message.ends, starts: null });
      break;
    case "countdown_cancelled": {
      const { phase, board, result, match, scores } = message;
      update(state, { phase, ends: null, board, result, match, teams: message.teams ?? null });
      for (const player of state.players) player.score = scores[player.id] ?? null;
      break;
    }
    case "round_started": {
      const { round, started, deadline, board } = message;
      update(state, { phase: "playing", round, started, deadline, board });
      update(state, { ends: null, starts: null, result: null });
      update(state, { former: {} });
      for (const player of state.players) player.ready = false;
      break;
    }
    case "board_changed":
      state.board = message.board;
      break;
    case "round_ended": {
      const { winners, points, board, replay, answer, meaning, credit, places, ending } = message;
      update(state, { phase: "finished", started: null, deadline: null, board });
      openWhispers(state.chat, message);
      state.match.played++;
      for (const player of state.players)
        if (player.score !== null) player.score += points[player.id] ?? 0;
      const ranked = state.players.filter(({ out, score }) => score !== null && (score || !out));
      const scores = Object.fromEntries(ranked.map(({ id, score }) => [id, score ?? 0]));
      state.result = { winners, points, replay, answer, meaning, credit, places, scores, ending };
      state.result.teams = message.teams;
      for (const [number, team] of state.teams?.entries() ?? [])
        team.score = toTenths(team.score + (message.teams?.[number].points ?? 0));
      break;
    }
    case "match_started":
      state.match = { played: 0, winners: null };
      for (const player of state.players) player.score &&= 0;
      for (const team of state.teams ?? []) team.score = 0;
      break;
    case "rounds_skipped":
      state.match.skipped = message.skipped.length ? message.skipped : undefined;
      break;
    case "match_ended": {
      const { winners, standings, awards, teams, at } = message;
      update(state.match, { winners, standings, awards, teams, at });
      break;
    }
  }
}
