// The ways in which solutions read and write in Node, for a program that has no process of its own.

/**
 * @typedef {object} System
 * @property {string} input
 * @property {() => void} [waits] If more input is held back, this is called where the program would wait for it.
 * @property {(text: string) => void} write To standard output.
 * @property {(status: number) => void} exit Called before the program is stopped by an exception.
 * @property {(...values: unknown[]) => string} format As `console.log` does.
 *
 * @typedef {(...values: any[]) => void} Listener
 */

function newEmitter() {
  /** @type {[name: string, listener: Listener, once: boolean][]} */
  let listeners = [];
  const emitter = {
    /** @type {(name: string, listener: Listener) => unknown} */
    on: (name, listener) => (listeners.push([name, listener, false]), emitter),
    /** @type {(name: string, listener: Listener) => unknown} */
    once: (name, listener) => (listeners.push([name, listener, true]), emitter),
    /** @type {(name: string, ...values: unknown[]) => void} */
    emit(name, ...values) {
      const due = listeners.filter(([wanted]) => wanted === name);
      listeners = listeners.filter(([wanted, , once]) => wanted !== name || !once);
      for (const [, listener] of due) listener(...values);
    },
  };
  return emitter;
}

/** What `readline.createInterface` gives. @param {System} system @param {boolean} hasOutput */
function newLineReader({ input, write, waits }, hasOutput) {
  const lines = waits ? input.split(/\r?\n/).slice(0, -1) : input.replace(/\r?\n$/, "").split(/\r?\n/);
  const emitter = newEmitter();
  /** @type {Listener[]} */
  const questions = [];
  let [isClosed, isIterated] = [false, false];
  const reader = Object.assign(emitter, {
    close() {
      if (isClosed) return;
      isClosed = true;
      emitter.emit("close");
    },
    /** @type {(prompt: string, answer?: Listener) => unknown} */
    question(prompt, answer) {
      if (hasOutput) write(prompt);
      return answer ? questions.push(answer) : new Promise((resolve) => questions.push(resolve));
    },
    prompt: () => hasOutput && write("> "),
    pause() {},
    [Symbol.asyncIterator]() {
      isIterated = true;
      return (async function* () {
        yield* lines;
        waits?.();
      })();
    },
  });
  const deliver = () => {
    for (const line of isIterated ? [] : lines) {
      const answer = questions.shift();
      if (answer) answer(line);
      else emitter.emit("line", line);
    }
    if (!isClosed && !isIterated) waits?.();
    reader.close();
  };
  return { reader, deliver };
}

/** `deliverInput` is for when the program's top level has run. @param {System} system */
function imitateNode(system) {
  const { input, write, format } = system;
  /** @type {(() => void)[]} */
  const deliveries = [];
  const stdin = Object.assign(newEmitter(), { fd: 0, setEncoding: () => stdin, resume: () => stdin });
  deliveries.push(() => (stdin.emit("data", input), stdin.emit("end")));
  // Enough of a Buffer for `toString()`, `Number(...)` and `+`.
  const unread = { toString: () => input };

  /** @type {(path: unknown, encoding?: unknown) => unknown} */
  function readFileSync(path, encoding) {
    if (path === 0 || /^(\.?\/)?dev\/stdin$/.test(String(path))) return encoding ? input : unread;
    throw new Error(`ENOENT: no such file or directory, open '${path}'`);
  }
  const process = {
    platform: "linux",
    argv: ["node", "Main.js"],
    env: {},
    stdin,
    stdout: {
      /** @param {unknown} text */
      write(text) {
        if (typeof text !== "string") throw new TypeError('The "chunk" argument must be of type string');
        write(text);
        return true;
      },
    },
    stderr: { write: () => true },
    exit(status = 0) {
      system.exit(status);
      throw new Error("process.exit");
    },
  };
  const readline = {
    /** @param {{output?: unknown}} options */
    createInterface(options) {
      const { reader, deliver } = newLineReader(system, Boolean(options?.output));
      deliveries.push(deliver);
      return reader;
    },
  };
  /** @type {Record<string, unknown>} */
  const modules = {
    fs: { readFileSync, existsSync: (/** @type {unknown} */ path) => path === "/dev/stdin" },
    path: { join: (/** @type {string[]} */ ...parts) => parts.join("/") },
    process,
    readline,
    "readline/promises": readline,
  };
  /** @param {string} name */
  function require(name) {
    const module = modules[name.replace(/^node:/, "")];
    if (!module) throw new Error(`Cannot find module '${name}'`);
    return module;
  }
  const log = (/** @type {unknown[]} */ ...values) => write(`${format(...values)}\n`);
  return {
    require,
    process,
    console: { log, info: log, error() {}, warn() {} },
    deliverInput: () => deliveries.forEach((deliver) => deliver()),
  };
}

module.exports = { imitateNode };
