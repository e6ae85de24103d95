// Joins the site's modules and their packages into one file for the page, and one for each worker.
/** @import { BuildOptions, Plugin } from "esbuild" */
import { readFileSync } from "node:fs";
import { builtinModules, createRequire } from "node:module";
import { createInterface } from "node:readline";
import { Readable, Writable } from "node:stream";
import { build } from "esbuild";
import { fail, ROOT } from "./paths.mjs";

/** The folders of the packages that have gone into a bundle. @type {Set<string>} */
export const bundledPackages = new Set();

const COPYING_WRITE = `const newData = new Uint8Array(Math.max(this.file.data.length, offset + contents.length));
    newData.set(this.file.data);`;
const DOUBLING_WRITE = `const old = this.file.data, length = Math.max(old.length, offset + contents.length);
    const fits = this.room?.buffer === old.buffer && length <= this.room.length;
    if (!fits) (this.room = new Uint8Array(2 * length)).set(old);
    const newData = this.room.subarray(0, length);`;

/**
 * clang's files in memory copy themselves at every write, so a large global array would take a minute to build.
 * @type {Plugin}
 */
const quickerFiles = {
  name: "quicker-files",
  setup(builder) {
    builder.onLoad({ filter: /@yowasp.clang.gen.bundle\.js$/ }, ({ path }) => {
      const text = readFileSync(path, "utf8");
      if (!text.includes(COPYING_WRITE))
        fail("the patch for @yowasp/clang no longer fits", "adapt or remove it in web/scripts/bundle.mjs");
      return { contents: text.replace(COPYING_WRITE, DOUBLING_WRITE) };
    });
  },
};

/** What this Node has, so that the site can tell a feature that it lacks from a learner's misspelling. */
function nodeNames() {
  /** @type {(object: object | null) => string[]} */
  const members = (object) =>
    object && object !== Object.prototype
      ? [...Object.getOwnPropertyNames(object), ...members(Object.getPrototypeOf(object))]
      : [];
  const require = createRequire(import.meta.url);
  const objects = {
    ...Object.fromEntries(
      ["console", "fs", "os", "path", "process", "readline", "util"].map((name) => [name, require(name)]),
    ),
    "process.stdin": new Readable(),
    "process.stdout": new Writable(),
    "process.stderr": new Writable(),
    "readline.Interface": createInterface({ input: Readable.from([]) }),
  };
  const named = Object.entries(objects).map(([name, object]) => [
    name,
    members(object).filter((member) => !member.startsWith("_")),
  ]);
  return { modules: builtinModules, members: Object.fromEntries(named) };
}

/** @type {(entry: string, options?: BuildOptions) => Promise<string>} */
export async function bundle(entry, options = {}) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: [`web/${entry}`],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["chrome120", "firefox121", "safari17"],
    loader: { ".py": "text", ".c": "text", ".txt": "text" },
    // Pyodide and clang name these for when they run in Node.
    external: ["node:*", "ws"],
    plugins: [quickerFiles],
    logLevel: "error",
    ...options,
    define: { "import.meta.url": '"memory:/"', NODE_NAMES: JSON.stringify(nodeNames()), ...options.define },
    write: false,
    metafile: true,
  });
  for (const path of Object.keys(metafile.inputs)) {
    const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0];
    if (folder) bundledPackages.add(folder);
  }
  return outputFiles[0].text;
}
