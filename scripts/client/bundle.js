/**
 * Turns the client's source into the files that the server gives out.
 *
 * A bundle is a folder: each game's, and each that holds a module which is imported lazily. All
 * else is in `main.js`. esbuild's own splitting would make dozens of files with hashed names, so
 * each bundle is built alone, and imports the others by their stable names.
 */

import { readdirSync, readFileSync } from "node:fs";
import { posix, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";
import { TARGETS } from "./floor.js";
import { forOldBrowsers } from "./old-styles.js";

const MAIN = "main";
/** For other packages' games, which the server adds. They import `API` as `playhall.js`. */
const [API, COMPLETED] = ["games/api/api.js", "games/api/completed.js"];
const PACKAGES = fileURLToPath(new URL("../../node_modules", import.meta.url));
/**
 * A mode's reducer runs in every room, and a game's `stored.js` is asked before the game is fetched.
 * So they are in `main.js` although their folders are not.
 */
const ALWAYS_LOADED = /^(modes\/\w+\/reducer|games\/\w+\/stored)\.js$/;
/** The folders, other than the games' own, whose `style.css` is loaded with their script. */
const STYLED_APART = ["games/dudes/arena"];

/** @typedef {Map<string, string | Uint8Array>} Files By their paths in the built client. */
/** @typedef {{imports: {path: string, kind: string}[], exports: string[]}} Module */

/** @param {string} source The client's folder. @returns {Promise<Files>} */
export async function bundle(source) {
  const paths = readdirSync(source, { recursive: true }).map((path) => path.replaceAll("\\", "/"));
  paths.sort();
  const texts = paths.filter((path) => path.endsWith("/text/en.js"));
  const games = paths.filter((path) => /^games\/\w+\/game\.js$/.test(path)).map(posix.dirname);
  const options = {
    absWorkingDir: source,
    nodePaths: [PACKAGES],
    bundle: true,
    format: "esm",
    target: TARGETS,
    charset: "utf8",
    minify: true,
    sourcemap: "external",
    metafile: true,
    write: false,
    logLevel: "silent",
  };
  const code = paths.filter((path) => path.endsWith(".js") && !texts.includes(path));
  const modules = await survey(code, options);
  const scripts = await buildScripts(modules, games, options);
  const sheets = [...games, ...STYLED_APART];
  const styles = await build({
    ...options,
    outdir: ".",
    loader: { ".woff2": "file" },
    assetNames: "typefaces/[name]",
    entryPoints: {
      [MAIN]: "app/main.css",
      ...Object.fromEntries(sheets.map((folder) => [folder, `${folder}/style.css`])),
    },
  });

  /** @type {Files} */
  const files = new Map();
  for (const { outputFiles, warnings } of [...scripts, styles]) {
    if (warnings.length) throw Object.assign(new Error("esbuild warns"), { errors: warnings });
    for (const { path, text, contents } of outputFiles)
      files.set(within(source, path), path.endsWith(".woff2") ? contents : text);
  }
  for (const path of paths.filter((each) => /\.(html|png|svg|webmanifest)$/.test(each))) {
    files.set(path.replace(/^app\//, ""), readFileSync(resolve(source, path)));
  }
  for (const name of [MAIN, ...sheets]) {
    const old = forOldBrowsers(files.get(`${name}.css`), posix.basename(name));
    files.set(`${name}.old.css`, old);
  }
  const guard = await transform(readFileSync(resolve(source, "app/too-old.js")), {
    target: "es5",
    format: "iife",
    minify: true,
  });
  files.set(
    "index.html",
    `${files.get("index.html")}`.replace('"TOO_OLD"', () => guard.code.trim()),
  );
  files.set(
    "playhall.js",
    `export{${modules.get(API).exports}}from"./${posix.dirname(API)}.js";\n`,
  );
  files.set("text/en.json", await englishTexts(source, texts));
  files.set("licences.txt", licences([...scripts, styles]));
  return files;
}

/** @param {string} folder @param {string} path */
const within = (folder, path) => path.slice(folder.length + 1).replaceAll("\\", "/");

/** @param {string} importer @param {string} path */
const beside = (importer, path) => posix.join(posix.dirname(importer), path);

/** What each module imports and exports. @param {string[]} paths @returns {Promise<Map<string, Module>>} */
async function survey(paths, options) {
  const alone = { entryPoints: paths, external: ["*"], outdir: "out", sourcemap: false };
  const { metafile } = await build({ ...options, ...alone });
  return new Map(Object.values(metafile.outputs).map((module) => [module.entryPoint, module]));
}

/** @param {Map<string, Module>} modules @param {string[]} games Their folders. */
function buildScripts(modules, games, options) {
  const imports = [...modules].flatMap(([importer, module]) =>
    module.imports
      .filter(({ path }) => path.startsWith("."))
      .map(({ path, kind }) => ({ importer, path: beside(importer, path), kind })),
  );
  const lazy = imports.filter(({ kind }) => kind === "dynamic-import");
  const folders = [
    ...new Set([...games, ...[API, ...lazy.map(({ path }) => path)].map(posix.dirname)]),
  ].sort();
  const bundleOf = (/** @type {string} */ path) =>
    (!ALWAYS_LOADED.test(path) && folders.findLast((folder) => path.startsWith(`${folder}/`))) ||
    MAIN;

  const crossing = imports.filter(({ importer, path }) => bundleOf(importer) !== bundleOf(path));
  const offered = new Set([
    API,
    COMPLETED,
    ...games.map((game) => `${game}/game.js`),
    ...crossing.map(({ path }) => path),
  ]);

  return Promise.all(
    [MAIN, ...folders].map((name) => {
      // By name, so that two modules of a bundle cannot offer the same one unnoticed.
      const lines = [...modules]
        .filter(([path]) => offered.has(path) && bundleOf(path) === name)
        .map(([path, { exports }]) => `export { ${exports} } from "./${path}";`)
        .sort();
      if (name === MAIN) lines.push('import "./app/main.js";');
      return build({
        ...options,
        stdin: { contents: lines.join("\n"), resolveDir: options.absWorkingDir, sourcefile: name },
        outfile: `${name}.js`,
        plugins: [otherBundles(name, bundleOf)],
      });
    }),
  );
}

/** Leaves an import of another bundle's module to the browser. @param {string} name @param {(path: string) => string} bundleOf */
const otherBundles = (name, bundleOf) => ({
  name: "other-bundles",
  setup({ onResolve, initialOptions: { absWorkingDir } }) {
    onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
      if (!resolveDir.startsWith(absWorkingDir)) return null;
      const owner = bundleOf(within(absWorkingDir, resolve(resolveDir, path)));
      const address = posix.relative(posix.dirname(name), `${owner}.js`);
      return owner === name ? null : { path: address.replace(/^\b/, "./"), external: true };
    });
  },
});

/** By the names that their translations have: `games/words/lists/` is `words/lists`. @param {string} source @param {string[]} paths */
async function englishTexts(source, paths) {
  const folders = {};
  for (const path of paths) {
    const code = readFileSync(resolve(source, path), "base64");
    const name = path.split("/").slice(1, -2).join("/") || "common";
    folders[name] = (await import(`data:text/javascript;base64,${code}`)).default;
  }
  return `${JSON.stringify(folders, null, 1)}\n`;
}

/** Of the packages whose code or typefaces are in the bundles. */
function licences(results) {
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const names = inputs.flatMap((path) => path.match(/node_modules\/((@.+?\/)?.+?)\//)?.[1] ?? []);
  const notices = [...new Set(names)].sort().map((name) => {
    const read = (/** @type {string} */ file) =>
      readFileSync(resolve(PACKAGES, name, file), "utf8");
    return `${name} ${JSON.parse(read("package.json")).version}\n\n${read("LICENSE").trim()}\n`;
  });
  return ["The built client holds code and typefaces from these packages.\n", ...notices].join(
    "\n",
  );
}
