/**
 * Runs the browser's reducers for follower.py. The argument is the client's folder. Each line of
 * input has messages for one viewer, and is answered by a line with that viewer's state.
 */

import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const reducerOf = (folder) => import(pathToFileURL(`${process.argv[2]}/${folder}/reducer.js`));
const { gameAfter, reduce } = await reducerOf("room");
const { reduceModes } = await reducerOf("modes");

const states = new Map();
const games = new Map();

async function load(game) {
  const folder = `games/${game}`;
  const isBuiltIn = existsSync(`${process.argv[2]}/${folder}`);
  games.set(game, isBuiltIn ? (await reducerOf(folder)).default : { reduce() {} });
}

async function follow({ viewer, you, messages, gone }) {
  for (const other of gone) states.delete(other);
  for (const message of messages) {
    const state = states.get(viewer);
    const game = gameAfter(state, message);
    if (!games.has(game)) await load(game);
    states.set(viewer, reduce(state, message, games.get(game), reduceModes, you));
  }
  return { state: states.get(viewer) };
}

for await (const line of createInterface({ input: process.stdin })) {
  const answer = await follow(JSON.parse(line)).catch((error) => ({ error: error.stack }));
  process.stdout.write(`${JSON.stringify(answer)}\n`);
}
