/**
 * Builds client_web/ into server/playhall/web/.
 *
 *     npm run build [-- SOURCE TARGET]
 *     npm run build -- --check    change nothing, and fail if it is out of date or too new
 *     npm run watch               build again on each change, with source maps
 */

import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  watch,
  writeFileSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { formatMessages } from "esbuild";
import { bundle } from "./bundle.js";
import { tooNew } from "./floor.js";

/** An editor saves a file in several steps. */
const SETTLE_MS = 50;
const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const { values: flags, positionals } = parseArgs({
  options: { check: { type: "boolean" }, watch: { type: "boolean" } },
  allowPositionals: true,
});
const source = realpathSync(positionals[0] ?? resolve(ROOT, "client_web"));
const target = resolve(positionals[1] ?? resolve(ROOT, "server/playhall/web"));

const isMap = (/** @type {string} */ path) => path.endsWith(".map");

/** The paths at which the target differs from these files. @param {import("./bundle.js").Files} files */
function differences(files) {
  const present = (existsSync(target) ? readdirSync(target, { recursive: true }) : [])
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => statSync(resolve(target, path)).isFile());
  const isSame = (/** @type {string} */ path) =>
    present.includes(path) &&
    files.has(path) &&
    readFileSync(resolve(target, path)).equals(Buffer.from(files.get(path)));
  return [...new Set([...present, ...files.keys()])].filter((path) => !isSame(path));
}

async function run() {
  const files = await bundle(source);
  if (!flags.watch) for (const path of [...files.keys()].filter(isMap)) files.delete(path);
  const changed = differences(files);
  if (flags.check) {
    const found = tooNew(files);
    if (found.length) throw new Error(`Too new for the oldest browsers:\n${found.join("\n")}`);
    const stale = changed.filter((path) => !isMap(path));
    if (stale.length) throw new Error(`Out of date: ${stale.join(", ")}. Run: npm run build`);
    return;
  }
  for (const path of changed) {
    const file = resolve(target, path);
    mkdirSync(dirname(file), { recursive: true });
    if (files.has(path)) writeFileSync(file, files.get(path));
    else rmSync(file);
  }
  // A running server reads the client again when this file's time changes.
  if (flags.watch) writeFileSync(resolve(target, "main.js.map"), files.get("main.js.map"));
  console.log(`Built. Changed: ${changed.filter((path) => !isMap(path)).join(", ") || "nothing"}`);
}

async function report(error) {
  const lines = error.errors ? await formatMessages(error.errors, { kind: "error" }) : [`${error}`];
  console.error(lines.join(""));
  process.exitCode = 1;
}

let building = run().catch(report);
if (flags.watch) {
  let timer;
  const again = () => {
    building = building.then(run).catch(report);
  };
  // Node's recursive watch loses a file on Linux once an editor has replaced it.
  const watched = new Set();
  const watchFolders = () => {
    for (const path of ["", ...readdirSync(source, { recursive: true })]) {
      const folder = resolve(source, path);
      if (watched.has(folder) || !statSync(folder, { throwIfNoEntry: false })?.isDirectory())
        continue;
      watched.add(folder);
      watch(folder, () => {
        clearTimeout(timer);
        timer = setTimeout(() => [watchFolders(), again()], SETTLE_MS);
      });
    }
  };
  watchFolders();
}
