/** @import { Message, State } from "../../base/net/protocol.js" */
import { openWhispers } from "../../room/reducer.js";

/** How messages change `state.club`. @param {State} state @param {Message} message */
export function reduceClub(state, message) {
  if (message.type === "day_began") state.club = message.club;
  if (message.type === "scored") openWhispers(state.chat, message);
  const { club } = state;
  if (!club) return;
  switch (message.type) {
    case "player_joined": {
      const points = { today: null, week: 0, month: 0, all: 0 };
      const counts = { played: 0, solved: 0, streak: 0, best_streak: 0 };
      club.table[message.player] = { ...counts, guesses: [0, 0, 0, 0, 0, 0], points };
      club.newcomers.push(message.player);
      break;
    }
    case "player_left":
      delete club.table[message.player];
      delete club.links[message.player];
      club.newcomers = club.newcomers.filter((other) => other !== message.player);
      if (message.kicked)
        club.champions = club.champions.filter((c) => c.player !== message.player);
      break;
    case "renamed":
      for (const each of club.champions)
        if (each.player === message.player) each.name = message.name;
      break;
    case "scored":
      club.table[message.player] = message.row;
      club.solution ??= message.solution;
      break;
    case "token_added": {
      const { player, by } = message;
      if (by !== player) club.links[player] = { by, day: club.day };
      break;
    }
  }
}
