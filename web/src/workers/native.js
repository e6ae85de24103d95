// Runs what clang has built. support.c and byeol-tutor's trial.c say what a program may call here.
/** @import { Ended, RunOrder } from "../engine/types.js" */
/** @import { Streams } from "./streams.js" */
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { serve } from "./serve.js";

/**
 * @typedef {{bytes: Uint8Array<ArrayBuffer>, catches: boolean, stackBytes: number, module?: WebAssembly.Module}}
 *   Program
 */

const [SAFE_DEPTH, PAGE_BYTES, SIGABRT] = [2500, 4096, 6];

/** Thrown through the program, to end it. */
class Halt {
  /** @param {Ended} ended */
  constructor(ended) {
    this.ended = ended;
  }
}

/** @type {(program: Program, order: RunOrder, streams: Streams) => Promise<Ended>} */
async function runOnce(program, order, streams) {
  const wasi = systemOf(order, streams);
  let writing = 0;
  const byeol = {
    badAddress() {
      throw new Halt({ ending: { Crashed: "BadAddress" } });
    },
    /** @param {number} address */
    threw(address) {
      const name = new TextDecoder().decode(new Uint8Array(memory.buffer, address, 64)).split("\0")[0];
      throw new Halt(uncaught(name.replace(/^St\d+/, "std::").replace(/^i$/, "int"), program, streams));
    },
    catchTrap() {
      const stackTop = stackPointer.value;
      try {
        exports.untilTrap();
      } catch {
        stackPointer.value = stackTop;
      }
    },
  };
  /**
   * As on Linux, writing from beyond the memory is a crash.
   * @type {(fd: number, pieces: number, count: number, written: number) => unknown}
   */
  function checkedWrite(fd, pieces, count, written) {
    const places = new Uint32Array(memory.buffer, pieces, 2 * count);
    for (let at = 0; at < places.length; at += 2) {
      if (places[at] + places[at + 1] > memory.buffer.byteLength) byeol.badAddress();
    }
    const start = performance.now();
    const status = wasi.wasiImport.fd_write(fd, pieces, count, written);
    writing += performance.now() - start;
    return status;
  }
  /** @type {(fd: number, pieces: number, count: number, read: number) => unknown} */
  function readUntilHeld(fd, pieces, count, read) {
    const status = wasi.wasiImport.fd_read(fd, pieces, count, read);
    if (typeof order.given !== "string" || new DataView(memory.buffer).getUint32(read, true) > 0) return status;
    exports.byeolFlush();
    throw new Halt({ ending: { Stopped: "Input" } });
  }
  program.module ??= await WebAssembly.compile(program.bytes);
  const instance = await WebAssembly.instantiate(program.module, {
    wasi_snapshot_preview1: { ...wasi.wasiImport, fd_write: checkedWrite, fd_read: readUntilHeld },
    byeol,
  });
  const exports = /** @type {Record<string, any>} */ (instance.exports);
  const { memory, __stack_pointer: stackPointer } = exports;
  exports.byeolChooseFill(order.fill.count, order.fill.byte, order.fill.rest);

  /** @type {Ended} */
  let ended;
  const start = performance.now();
  try {
    ended = { ending: { Exited: wasi.start(/** @type {any} */ (instance)) & 0xff } };
  } catch (error) {
    // A stack that has overflowed has its pointer below zero.
    ended = stackPointer.value < 0 ? { ending: { Crashed: "StackOverflow" } } : endedBy(error, program, streams);
  }
  const computingMilliseconds = performance.now() - start - writing;
  // A write through a null pointer lands at the far end of the stack, and goes unnoticed.
  if (new Uint8Array(memory.buffer, 0, PAGE_BYTES).some(Boolean) && ended.ending && "Exited" in ended.ending) {
    ended = { ending: { Crashed: "BadAddress" } };
  }
  return {
    ...ended,
    computingMilliseconds,
    formattedWrites: exports.byeolFormattedWrites() >>> 0,
    badIndexLine: exports.byeolBadIndexLine() || undefined,
    memoryBytes: writtenBytes(memory.buffer, program.stackBytes),
  };
}

/** @param {RunOrder} order @param {Streams} streams */
function systemOf({ input, given, inputFile }, streams) {
  const file = () => new File(new TextEncoder().encode(given ?? input));
  const stdout = new ConsoleStdout((bytes) => {
    streams.write(bytes);
    if (streams.isFull) throw new Halt({});
  });
  // It is no terminal, so the library holds back output as it does for the judge's pipe.
  stdout.fd_fdstat_get = () => new OpenFile(new File([])).fd_fdstat_get();
  const descriptors = [
    new OpenFile(file()),
    stdout,
    new ConsoleStdout((bytes) => streams.writeError(bytes)),
    new PreopenDirectory(".", new Map(inputFile ? [[inputFile, file()]] : [])),
    new PreopenDirectory("/dev", new Map([["stdin", file()]])),
  ];
  return new WASI(["Main.exe"], [], descriptors, { debug: false });
}

/** @type {(error: unknown, program: Program, streams: Streams) => Ended} */
function endedBy(error, program, streams) {
  if (error instanceof Halt) return error.ended;
  const [message, report] = [String(error), streams.takeErrors()];
  const thrown = /(\w+) was thrown in -fno-exceptions mode.*/.exec(report);
  streams.writeError(report.replace(thrown?.[0] ?? "", ""));
  if (thrown) return uncaught(`std::${thrown[1]}`, program, streams);
  if (/call stack size|too much recursion/.test(message))
    return { ending: { Crashed: "TooManyCalls" }, deeperThan: SAFE_DEPTH };
  if (/by zero|unrepresentable|integer overflow/.test(message)) return { ending: { Crashed: "Arithmetic" } };
  return { ending: { Crashed: /unreachable/.test(message) ? { Other: SIGABRT } : "BadAddress" } };
}

/** @type {(type: string, program: Program, streams: Streams) => Ended} */
function uncaught(type, { catches }, streams) {
  if (catches) return { lacks: "exceptions" };
  streams.writeError(`terminate called after throwing an instance of '${type}'\n`);
  return { ending: { Crashed: { Other: SIGABRT } } };
}

/**
 * The judge counts only the pages that a program has touched. Those that are not all zero at one
 * end or the other have been, so this is never too much.
 * @type {(buffer: ArrayBuffer, stackBytes: number) => number}
 */
function writtenBytes(buffer, stackBytes) {
  // The stack is as large as the limit on memory, so less than that beside it need not be counted.
  if (buffer.byteLength <= 2 * stackBytes) return 0;
  const [words, step] = [new Int32Array(buffer, stackBytes), PAGE_BYTES / 4];
  let pages = 0;
  for (let at = 0; at < words.length; at += step) {
    if (words[at] || words[at + step - 1]) pages++;
  }
  return pages * PAGE_BYTES;
}

serve({ run: async (program, order, streams) => ({ ended: await runOnce(program, order, streams) }) });
