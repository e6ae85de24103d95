// `npm run build`: writes the site to web/dist.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { DIST, fail, ROOT } from "./paths.mjs";
import { buildModule, checkTools, linkedCrates } from "./rust.mjs";

const WORKERS = {
  "judge-worker": "src/engine/judge-worker.js",
  "python-worker": "src/workers/python.js",
  "javascript-worker": "src/workers/javascript.js",
  "clang-worker": "src/workers/clang.js",
  "native-worker": "src/workers/native.js",
};
const RUNTIME_FILES = [
  ...["pyodide.asm.wasm", "python_stdlib.zip"].map((name) => `pyodide/${name}`),
  ...["", "2", "3", "4"].map((number) => `@yowasp/clang/gen/llvm.core${number}.wasm`),
  "@yowasp/clang/gen/llvm-resources.tar",
].map((path) => join(ROOT, "node_modules", path));

if (!RUNTIME_FILES.every(existsSync)) fail("the npm packages are not installed", "run `npm ci`");
checkTools();
const { bundle, bundledPackages } = await import("./bundle.mjs");
const { licences } = await import("./licences.mjs");

/** @type {Record<string, {url: string, bytes: number}>} */
const assets = {};

/**
 * A file is named after its content, so no cache can mix two releases.
 * @type {(name: string, extension: string, content: string | Buffer) => string}
 */
function addressOf(name, extension, content) {
  return `assets/${parse(name).name}-${createHash("sha256").update(content).digest("hex").slice(0, 10)}.${extension}`;
}

/** @type {(name: string, extension: string, content: string | Buffer) => void} */
function add(name, extension, content) {
  const url = addressOf(name, extension, content);
  writeFileSync(join(DIST, url), content);
  assets[name] = { url, bytes: Buffer.byteLength(content) };
}

/**
 * Packing takes seconds, so what an earlier build has packed is kept.
 * @type {(name: string, content: Buffer) => Promise<void>}
 */
async function addPacked(name, content) {
  const url = addressOf(name, "gz", content);
  if (!existsSync(join(DIST, url))) writeFileSync(join(DIST, url), await promisify(gzip)(content));
  assets[name] = { url, bytes: readFileSync(join(DIST, url)).length };
}

const source = (/** @type {string} */ path) => readFileSync(join(ROOT, "web", path), "utf8");

const crates = linkedCrates();
const [engine, judge] = [buildModule(crates, "page"), buildModule(crates, "judge")];
mkdirSync(join(DIST, "assets"), { recursive: true });
await Promise.all([
  addPacked("engine", engine),
  addPacked("judge", judge),
  ...RUNTIME_FILES.map((path) => addPacked(parse(path).base, readFileSync(path))),
]);
for (const [name, entry] of Object.entries(WORKERS)) add(name, "js", await bundle(entry));
const frameScript = await bundle("src/runtimes/sandbox-frame.js");
add(
  "sandbox",
  "html",
  source("sandbox.html").replace("{{script}}", () => frameScript),
);
add("icon", "svg", source("icon.svg"));
add("style", "css", await bundle("styles/index.css"));
add("page", "js", await bundle("src/main.js", { format: "esm", define: { ASSETS: JSON.stringify(assets) } }));
writeFileSync(
  join(DIST, "index.html"),
  source("index.html").replace(/{{(\w+)}}/g, (_, name) => assets[name].url),
);
// With the mark, a browser reads it as UTF-8 whatever the server says.
writeFileSync(join(DIST, "licences.txt"), `\ufeff${licences(crates, bundledPackages)}`);

const wanted = new Set(Object.values(assets).map(({ url }) => url));
for (const name of readdirSync(join(DIST, "assets"))) {
  if (!wanted.has(`assets/${name}`)) rmSync(join(DIST, "assets", name));
}
console.log("The site is in web/dist. `npm run serve` shows it.");
