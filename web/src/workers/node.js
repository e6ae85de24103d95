// What a program finds in Node. It builds on the imitation that hints are tried with, which is
// quick but need not be exact. What Node has and this has not gives no verdict, never a wrong one.
/** @import { Ended, RunOrder } from "../engine/types.js" */
/** @import { EventLoop } from "./event-loop.js" */
/** @import { Streams } from "./streams.js" */
import { Buffer } from "buffer/index.js";
import { format, inspect } from "node-inspect-extracted";
import { imitateNode } from "../../../crates/byeol-tutor/src/languages/javascript/support/imitation.js";
import { fileSystem, standardInput } from "./node-input.js";

/**
 * Gives the names that a module sees.
 * @param {RunOrder} order
 * @param {Streams} streams
 * @param {EventLoop} loop
 * @param {(ended: Ended) => void} end
 */
export function nodeGlobals({ input, given, inputFile }, streams, loop, end) {
  /** Ends the run, and unwinds the program. @type {(ended: Ended) => never} */
  const stop = (ended) => {
    end(ended);
    throw new Error("the program has been stopped");
  };
  /** @param {string | Uint8Array} data */
  const write = (data) => {
    if (typeof data !== "string" && !(data instanceof Uint8Array))
      throw new TypeError('The "chunk" argument must be of type string');
    if (!loop.isStopped) streams.write(data);
    if (streams.isFull || loop.isStopped) stop({});
    return true;
  };
  /** @type {<T extends object>(name: string, members: T) => T} */
  const orNoVerdict = (name, members) =>
    new Proxy(members, {
      get(target, member) {
        const isLacking = !(member in target) && NODE_NAMES.members[name].includes(String(member));
        return isLacking ? stop({ lacks: `${name}.${String(member)}` }) : Reflect.get(target, member);
      },
    });

  const waits = typeof given === "string" ? () => stop({ ending: { Stopped: "Input" } }) : undefined;
  const imitation = imitateNode({ input: given ?? input, waits, write, format, exit() {} });
  const read = () => waits?.() ?? input;
  const { stdin, createInterface } = standardInput(imitation, read, loop, (lacks) => stop({ lacks }));
  const readline = orNoVerdict("readline", {
    createInterface: (/** @type {object} */ options) => orNoVerdict("readline.Interface", createInterface(options)),
  });
  const writeError = (/** @type {string} */ text) => (streams.writeError(String(text)), true);
  /** @type {(name: string, fd: number, put: (data: string) => boolean) => object} */
  const outputStream = (name, fd, put) =>
    orNoVerdict(name, {
      fd,
      /** @type {(data: string, ...rest: unknown[]) => boolean} */
      write(data, ...rest) {
        const whenWritten = rest.at(-1);
        if (typeof whenWritten === "function") loop.soon(() => whenWritten());
        return put(data);
      },
    });
  const process = orNoVerdict("process", {
    ...imitation.process,
    stdin: orNoVerdict("process.stdin", stdin),
    stdout: outputStream("process.stdout", 1, write),
    stderr: outputStream("process.stderr", 2, writeError),
    /** @type {number | undefined} */
    exitCode: undefined,
    /** @type {(status?: number) => never} */
    exit: (status) => stop({ ending: { Exited: (status ?? process.exitCode ?? 0) & 0xff } }),
    cwd: () => "/",
    /** @type {(task: Function, ...values: unknown[]) => void} */
    nextTick: (task, ...values) => queueMicrotask(() => task(...values)),
  });
  const logError = (/** @type {unknown[]} */ ...values) => void writeError(`${format(...values)}\n`);
  const console = orNoVerdict("console", {
    ...imitation.console,
    debug: imitation.console.log,
    error: logError,
    warn: logError,
  });

  /** @type {Record<string, object>} */
  const modules = {
    buffer: { Buffer },
    console,
    fs: orNoVerdict(
      "fs",
      fileSystem({ read, inputFile }, write, loop, (lacks) => stop({ lacks })),
    ),
    os: orNoVerdict("os", { EOL: "\n", platform: () => "linux" }),
    path: orNoVerdict("path", /** @type {object} */ (imitation.require("path"))),
    process,
    readline,
    "readline/promises": readline,
    util: orNoVerdict("util", { format, inspect }),
  };
  const module = { exports: {} };
  /** @param {string} name */
  function require(name) {
    const plain = name.replace(/^node:/, "");
    if (Object.hasOwn(modules, plain)) return modules[plain];
    if (NODE_NAMES.modules.includes(plain)) stop({ lacks: plain });
    throw new Error(`Cannot find module '${name}'`);
  }
  return {
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    __dirname: "",
    __filename: "Main.js",
    global: globalThis,
    process,
    console,
    Buffer,
    ...timers(loop),
  };
}

/** @param {EventLoop} loop */
function timers(loop) {
  /** @type {(repeats: boolean) => (task: Function, delay?: number, ...values: unknown[]) => object} */
  const timer =
    (repeats) =>
    (task, delay = 1, ...values) =>
      loop.later(() => task(...values), delay, repeats);
  const cancel = (/** @type {object | undefined} */ handle) => loop.cancel(handle);
  return {
    setTimeout: timer(false),
    setInterval: timer(true),
    /** @type {(task: Function, ...values: unknown[]) => object} */
    setImmediate: (task, ...values) => loop.soon(() => task(...values)),
    clearTimeout: cancel,
    clearInterval: cancel,
    clearImmediate: cancel,
  };
}
