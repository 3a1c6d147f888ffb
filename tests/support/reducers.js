/**
 * Runs the browser's reducers for follower.py. The argument is the client's folder. Each line of
 * input has messages for one viewer, and is answered by a line with that viewer's state.
 */

import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const { gameAfter, loadReducer, reduce } = await import(
  pathToFileURL(`${process.argv[2]}/room/reducer.js`)
);

const states = new Map();

async function follow({ viewer, you, messages, gone }) {
  for (const other of gone) states.delete(other);
  for (const message of messages) {
    const state = states.get(viewer);
    states.set(viewer, reduce(state, message, await loadReducer(gameAfter(state, message)), you));
  }
  return { state: states.get(viewer) };
}

for await (const line of createInterface({ input: process.stdin })) {
  const answer = await follow(JSON.parse(line)).catch((error) => ({ error: error.stack }));
  process.stdout.write(`${JSON.stringify(answer)}\n`);
}
