// Python, as Pyodide. One interpreter runs every input, and runner.py puts it back in order between them.
/** @import { Streams } from "./streams.js" */
/** @import { Reply } from "./serve.js" */
import { files } from "./isolation.js";
import { loadPyodide } from "pyodide";
import lockFile from "pyodide/pyodide-lock.json";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import RUNNER from "./runner.py";
import { serve } from "./serve.js";

const [WASM_PAGE_BYTES, BROKEN_PIPE] = [1 << 16, 64];
const TRIAL_MEMORY_BYTES = 64 << 20;
/** Memory never shrinks, so a worker that has this much is replaced, or the next run's need could not be seen. */
const MOST_KEPT_BYTES = 128 << 20;
/** A pointer has 4 bytes here, and 8 on the judge. */
const POINTER_GROWTH = 2;
/** A call through C, as with `functools.cache`, takes much of the browser's stack. */
const SAFE_DEPTH = 200;

/** @type {(...values: unknown[]) => string} */
let runMain;
/** @type {Streams | undefined} */
let streams;
/** The interpreter's memory cannot grow past this, and Python then raises MemoryError. */
let mostMemory = Infinity;
let wasRefusedMemory = false;
/** Zero unless the memory has grown during this run. */
let grownTo = 0;

function limitMemory() {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    const wanted = this.buffer.byteLength + pages * WASM_PAGE_BYTES;
    wasRefusedMemory ||= wanted > mostMemory;
    if (wanted > mostMemory) throw new RangeError("out of memory");
    grownTo = wanted;
    return grow.call(this, pages);
  };
}

/** @type {(given: Streams, ...values: unknown[]) => Reply} */
function callRunner(given, ...values) {
  streams = given;
  try {
    const { status, lacks, filledTheStack, waits } = JSON.parse(runMain(...values));
    const ending = waits ? { Stopped: /** @type {const} */ ("Input") } : { Exited: status };
    const ended = { ending, lacks, deeperThan: filledTheStack ? SAFE_DEPTH : undefined };
    return { ended: { ...ended, mostMemoryBytes: POINTER_GROWTH * grownTo }, isSpent: grownTo > MOST_KEPT_BYTES };
  } catch (error) {
    // The interpreter itself has died, or has no memory left to report with.
    if (/call stack size|too much recursion/.test(String(error))) {
      given.writeError("RecursionError: maximum recursion depth exceeded\n");
      return { ended: { ending: { Exited: 1 }, deeperThan: SAFE_DEPTH }, isSpent: true };
    }
    if (wasRefusedMemory) return { ended: { ending: { Stopped: "Memory" } }, isSpent: true };
    throw error;
  } finally {
    [wasRefusedMemory, grownTo] = [false, 0];
  }
}

serve({
  async start({ files: given, keepsake: snapshot }) {
    Object.assign(files, given);
    const pyodide = await loadPyodide({
      indexURL: "memory:/",
      createPyodideModule,
      lockFileContents: JSON.stringify({ info: lockFile.info, packages: {} }),
      _makeSnapshot: !snapshot,
      _loadSnapshot: snapshot,
    });
    if (!snapshot) pyodide.runPython(RUNNER);
    // From a copy of the memory, the next worker starts several times sooner.
    const keepsake = snapshot ? undefined : pyodide.makeMemorySnapshot();
    pyodide.setStdout({
      write(/** @type {Uint8Array} */ bytes) {
        if (streams?.isFull) throw new pyodide.FS.ErrnoError(BROKEN_PIPE);
        streams?.write(bytes);
        return bytes.length;
      },
    });
    pyodide.setStderr({ write: (/** @type {Uint8Array} */ bytes) => (streams?.writeError(bytes), bytes.length) });
    runMain = pyodide.runPython("Runner().run");
    limitMemory();
    return { keepsake };
  },

  async build({ files, main, purpose }, streams) {
    const program = { source: files[main], isTrial: purpose === "trial", cs50: files["../cs50.py"] ?? files["cs50.py"] };
    mostMemory = Infinity;
    return { ...callRunner(streams, program.source), program };
  },

  async run({ source, isTrial, cs50 }, { input, given, inputFile, memoryBytes }, streams) {
    mostMemory = isTrial ? TRIAL_MEMORY_BYTES : memoryBytes;
    return callRunner(streams, source, input, inputFile ?? undefined, given ?? undefined, cs50);
  },
});
