/** What the benchmark hands a peer: its flags, and files in its working directory. */
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";

const { values } = parseArgs({
  options: { port: { type: "string" }, batched: { type: "boolean" } },
});
const read = (name) => JSON.parse(readFileSync(name, "utf8"));

export const host = "127.0.0.1";
export const port = Number(values.port);
export const backlog = 4096;
export const batched = values.batched;
export const words = read("words.json");
export const recordedDuels = () => read("duels.json");
export const announce = () => console.log(`http://${host}:${port}/`);

// Asked for before memory is read, so that garbage is not counted against the peer.
process.on("SIGUSR2", () => globalThis.gc({ type: "major", flavor: "last-resort" }));
