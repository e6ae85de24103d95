// Builds crates/byeol-web as WebAssembly.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fail, ROOT } from "./paths.mjs";

/**
 * @typedef {{name: string, version: string, license: string, manifest_path: string, id: string, source: string |
 *   null}} Crate
 */

const TARGET = "wasm32-unknown-unknown";
/** `.ci/install` puts a Rust with this target here, for a computer that has no rustup. */
const CONDA_RUST = join(ROOT, "target/conda-wasm/bin");
const env = { ...process.env };
if (existsSync(CONDA_RUST)) env.PATH = CONDA_RUST + delimiter + env.PATH;

/** What it prints, or nothing if it fails. @type {(command: string, ...words: string[]) => string | undefined} */
function outputOf(command, ...words) {
  const { status, stdout } = spawnSync(command, words, { cwd: ROOT, env, encoding: "utf8", maxBuffer: 1 << 28 });
  return status === 0 ? stdout.trim() : undefined;
}

export function checkTools() {
  const libraries = outputOf("rustc", "--print", "target-libdir", "--target", TARGET);
  if (!libraries) fail("Rust is not installed", "install it with rustup, from rustup.rs");
  if (!existsSync(libraries)) fail("Rust has no WebAssembly target", `run \`rustup target add ${TARGET}\``);
  if (!outputOf(env.CC_wasm32_unknown_unknown ?? "clang", "--print-targets")?.includes("wasm32")) {
    fail(
      "there is no clang that builds for WebAssembly, and the parsers for hints are written in C",
      "install it: `apt install clang` on Debian, `brew install llvm` on macOS with its bin first on the PATH, or `winget install LLVM.LLVM`",
    );
  }
}

/** The crates that are linked into the module. @returns {Crate[]} */
export function linkedCrates() {
  const metadata = outputOf("cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", TARGET);
  const tree = outputOf(
    "cargo",
    "tree",
    "--locked",
    "-p",
    "byeol-web",
    "--target",
    TARGET,
    "-e",
    "normal,no-proc-macro",
    "--prefix",
    "none",
  );
  if (!metadata || !tree) fail("cargo cannot list the dependencies", "run `cargo fetch --locked` to see why");
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  return JSON.parse(metadata).packages.filter((/** @type {Crate} */ { name, version }) =>
    linked.has(`${name} v${version}`),
  );
}

/** @param {Crate[]} crates @param {"page" | "judge"} feature */
export function buildModule(crates, feature) {
  // The grammars are C, and this crate has the headers that stand in for a C library.
  const language = crates.find(({ name }) => name === "tree-sitter-language");
  const headers = join(dirname(language?.manifest_path ?? ""), "wasm/include");
  const flags = {
    CC_SHELL_ESCAPED_FLAGS: "1",
    CFLAGS_wasm32_unknown_unknown: `-I '${headers}' -include stddef.h -Dstatic_assert=_Static_assert`,
  };
  const words = [
    "build",
    "--locked",
    "-p",
    "byeol-web",
    "--profile",
    "web",
    "--target",
    TARGET,
    "--target-dir",
    "target/wasm",
  ];
  words.push("--no-default-features", "--features", feature);
  const { status } = spawnSync("cargo", words, { cwd: ROOT, env: { ...env, ...flags }, stdio: "inherit" });
  if (status !== 0) fail("the Rust did not build", "see cargo's report above");
  return readFileSync(join(ROOT, "target/wasm", TARGET, "web/byeol_web.wasm"));
}
