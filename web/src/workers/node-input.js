// The ways to the input, as exact as a verdict needs them: Node gives a Buffer unless it is told an encoding.
/** @import { imitateNode } from "../../../crates/byeol-tutor/src/languages/javascript/support/imitation.js" */
/** @import { EventLoop } from "./event-loop.js" */
import { Buffer } from "buffer/index.js";

/** @typedef {(name: string) => never} Lack Ends the run with no verdict. */

/**
 * @param {ReturnType<typeof imitateNode>} imitation
 * @param {() => string} read Gives the whole input.
 * @param {EventLoop} loop
 * @param {Lack} lack
 */
export function standardInput(imitation, read, loop, lack) {
  let [isAwaited, isText] = [false, false];
  const chunk = () => (isText ? read() : Buffer.from(read()));
  // As in Node, the input waits until something listens for it.
  function awaitInput() {
    if (!isAwaited) loop.soon(imitation.deliverInput);
    isAwaited = true;
  }
  /** @type {(name: string, listener: (chunk?: unknown) => void) => object} */
  function on(name, listener) {
    if (name === "readable") lack("process.stdin.read");
    if (name === "data") awaitInput();
    imitation.process.stdin.on(name === "close" ? "end" : name, () =>
      name === "data" ? listener(chunk()) : listener(),
    );
    return stdin;
  }
  const stdin = {
    fd: 0,
    on,
    once: on,
    setEncoding: () => ((isText = true), stdin),
    resume: () => (awaitInput(), stdin),
    pause: () => stdin,
    async *[Symbol.asyncIterator]() {
      yield chunk();
    },
  };
  /** @param {object} options */
  function createInterface(options) {
    awaitInput();
    return /** @type {any} */ (imitation.require("readline")).createInterface(options);
  }
  return { stdin, createInterface };
}

/**
 * @param {{read: () => string, inputFile: string | null}} given @param {(data: string | Uint8Array) => unknown} write
 * @param {EventLoop} loop @param {Lack} lack
 */
export function fileSystem({ read, inputFile }, write, loop, lack) {
  /** @type {(path: unknown) => boolean} */
  const existsSync = (path) => path === 0 || [inputFile, "dev/stdin"].includes(String(path).replace(/^\.?\/+/, ""));

  /** @type {(path: unknown, options?: any) => string | Buffer} */
  function readFileSync(path, options) {
    if (!existsSync(path))
      throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: "ENOENT" });
    const encoding = typeof options === "string" ? options : options?.encoding;
    return encoding ? Buffer.from(read()).toString(encoding) : Buffer.from(read());
  }
  /** @type {(path: unknown, ...rest: any[]) => void} */
  function readFile(path, ...rest) {
    const whenRead = rest.pop();
    loop.soon(() => {
      let content;
      try {
        content = readFileSync(path, rest[0]);
      } catch (error) {
        return whenRead(error);
      }
      whenRead(null, content);
    });
  }
  /** @type {(path: unknown, data: string | Uint8Array, offset?: number, length?: number) => number} */
  function writeSync(path, data, offset, length) {
    if (path !== 1 && path !== "/dev/stdout") lack("fs.writeFileSync");
    const start = typeof offset === "number" ? offset : 0;
    const bytes =
      typeof data === "string" ? new TextEncoder().encode(data) : data.subarray(start, start + (length ?? data.length));
    write(bytes);
    return bytes.length;
  }
  return { existsSync, readFileSync, readFile, writeSync, writeFileSync: writeSync };
}
