// Builds C and C++ with clang, by the command's own recipe and a few flags more.
/** @import { BuildOrder, Place } from "../engine/types.js" */
/** @import { Streams } from "./streams.js" */
import { files as downloaded } from "./isolation.js";
import { commands, Exit } from "@yowasp/clang";
import { lackBehind, preludeFor } from "./clang-reports.js";
import FILLS from "./fills.c";
import { serve } from "./serve.js";
import SUPPORT from "./support.c";
import { DROPPED_PLACES_WARNING, MARKING_FLAGS, withFills } from "./unset.js";

const MOST_MEMORY_BYTES = 1280 << 20;
const EMULATED = [
  "-D_WASI_EMULATED_SIGNAL",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-D_WASI_EMULATED_MMAN",
  "-D_WASI_EMULATED_GETPID",
];
const LIBRARIES = ["signal", "process-clocks", "mman", "getpid"].map((name) => `-lwasi-emulated-${name}`);
/** support.c notes an index that is outside its array, and the program goes on. */
const INDEX_CHECKS = ["-Xclang", "-fsanitize=array-bounds", "-Xclang", "-fsanitize-recover=array-bounds"];

/** @type {Uint8Array} */
let support;
/** By the name of the header. @type {Map<string, Uint8Array>} */
const precompiled = new Map();

/** @type {(command: string[], files: object, streams?: Streams) => Promise<any>} */
async function clang([name, ...flags], files, streams) {
  const write = (/** @type {Uint8Array | null} */ bytes) => void (bytes && streams?.writeError(bytes));
  return commands[name === "clang" ? name : "clang++"](
    flags,
    { ...files },
    { stdout: write, stderr: write, decodeASCII: false },
  );
}

/**
 * The recipe puts its own files in the folder above the solution's, and here there is one folder.
 * @param {Record<string, string>} files
 */
function asTree(files) {
  /** @type {Record<string, any>} */
  const tree = {};
  for (const [path, text] of Object.entries(files)) {
    const names = path.replace("../", "").split("/");
    const folder = names.slice(0, -1).reduce((outer, name) => (outer[name] ??= {}), tree);
    folder[names[names.length - 1]] = text;
  }
  return tree;
}

/**
 * Reading <iostream> takes most of a build, so that is done once. It counts only if nothing before
 * it in the source can change its meaning.
 * @type {(order: BuildOrder) => Promise<Uint8Array | undefined>}
 */
async function precompiledHeader({ main, files, flags }) {
  const lines = files[main].split("\n");
  const end = lines.findIndex((line) => !/^\s*($|\/\/|#\s*(include|pragma warning|define _CRT_))/.test(line));
  const includes = (/** @type {string} */ name) =>
    lines.slice(0, end).some((line) => line.replace(/\s/g, "").startsWith(`#include<${name}>`));
  const name = main.endsWith(".cpp") && ["bits/stdc++.h", "iostream"].find(includes);
  if (!name) return undefined;
  if (!precompiled.has(name)) {
    const dialect = flags.filter((flag) => /^-(std|D)/.test(flag));
    const command = [
      "clang++",
      "-O2",
      ...dialect,
      ...EMULATED,
      "-idirafter",
      "include",
      "-x",
      "c++-header",
      "first.h",
      "-o",
      "first.pch",
    ];
    precompiled.set(name, (await clang(command, { ...asTree(files), "first.h": `#include <${name}>` }))["first.pch"]);
  }
  return precompiled.get(name);
}

/** The recipe's own, which compiles and links. @param {BuildOrder} order @param {boolean} hasHeader */
function commandOf({ main, flags }, hasHeader) {
  const start = [main.endsWith(".cpp") ? "clang++" : "clang", "-fno-color-diagnostics", ...EMULATED];
  // Files have no dates here, and a trial is built with less optimisation than the header was.
  if (hasHeader) start.push("-include-pch", "first.pch", "-Xclang", "-fno-validate-pch");
  return [...start, ...flags.map((flag) => flag.replace("../", "")), "-include", "prelude.h"];
}

/** @param {BuildOrder} order */
function linkingFlags({ stackBytes }) {
  const linker = [
    // With the stack first, one that overflows leaves the memory and does not run into the globals.
    `--stack-first,-z,stack-size=${stackBytes},--export=__stack_pointer`,
    `--max-memory=${MOST_MEMORY_BYTES},--strip-debug,--wrap=vfprintf,--wrap=vfscanf,--wrap=fputs,--wrap=fwrite`,
  ];
  return ["support.o", ...LIBRARIES, `-Wl,${linker}`];
}

/** @param {BuildOrder} order @param {string[]} command @param {object} files @param {Streams} streams */
async function compile(order, command, files, streams) {
  const { main, purpose } = order;
  const unlinked = command.filter((flag) => flag !== "-lm");
  if (purpose === "warnings") return void (await clang([...unlinked, "-fsyntax-only"], files, streams));
  if (purpose !== "judge")
    return { bytes: (await clang([...command, ...linkingFlags(order)], files, streams))["Main.exe"] };
  const marking = [...unlinked, ...INDEX_CHECKS, ...MARKING_FLAGS, "-o", "Main.ll"];
  const marked = (await clang(marking, files, streams))["Main.ll"];
  const { ir, places } = withFills(new TextDecoder().decode(marked), main, order.files[main]);
  const rest = [command[0], "-O2", "Main.ll", "-o", "Main.exe", "-lm", ...linkingFlags(order)];
  return { bytes: (await clang(rest, { "Main.ll": ir, "support.o": support }, streams))["Main.exe"], places };
}

/**
 * @type {(order: BuildOrder, prelude: string, streams: Streams) => Promise<{report: string, bytes?: Uint8Array,
 *   places?: Place[], hasFailed?: boolean, hasCrashed?: boolean}>}
 */
async function buildOnce(order, prelude, streams) {
  try {
    const header = await precompiledHeader(order);
    const own = { "support.o": support, "first.h": "", "first.pch": header ?? "", "prelude.h": prelude };
    const built = await compile(order, commandOf(order, Boolean(header)), { ...asTree(order.files), ...own }, streams);
    return { ...built, report: streams.takeErrors() };
  } catch (error) {
    return { hasFailed: true, hasCrashed: !(error instanceof Exit), report: streams.takeErrors() };
  }
}

serve({
  async start({ files }) {
    Object.assign(downloaded, files);
    await commands.clang(undefined, {}, { fetchProgress() {} });
    support = (await clang(["clang", "-O2", "-c", "support.c"], { "support.c": SUPPORT + FILLS }))["support.o"];
    return {};
  },

  async build(order, streams) {
    let built = await buildOnce(order, "", streams);
    const prelude = preludeFor(built.report);
    if (prelude) built = await buildOnce(order, prelude, streams);
    const { bytes, places, report, hasCrashed } = built;
    if (hasCrashed) return { ended: { lacks: "room" }, isSpent: true };
    streams.writeError(report.replace(/\/tmp\/Main-\w+\.o/g, "Main.o").replace(DROPPED_PLACES_WARNING, ""));
    if (built.hasFailed) return { ended: { ending: { Exited: 1 }, lacks: lackBehind(report) } };
    const program = { bytes, catches: /\bcatch\s*\(/.test(order.files[order.main]), stackBytes: order.stackBytes };
    return { ended: { ending: { Exited: 0 }, places }, program };
  },
});
