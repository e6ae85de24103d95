// One kind of worker, which is started when it is needed and replaced when it had to be stopped.
/** @import { Ended, Ending } from "../engine/types.js" */
/** @import { Reply } from "../workers/serve.js" */
/** @import { Sandbox } from "./sandbox.js" */
import { download, downloadText } from "./download.js";
import { openSandbox } from "./sandbox.js";
import { untilAborted, watchTime } from "./waiting.js";

/**
 * @typedef {ReturnType<Sandbox["startWorker"]> & {program?: unknown}} Running With the program that it last ran.
 * @typedef {{milliseconds: number, outputBytes?: number}} Bounds
 * @typedef {Reply & {ended: Ended, output: Uint8Array<ArrayBuffer>}} Result
 */

const LONGEST_START_MS = 180_000;
/** For a program to end by itself once it has printed too much, which saves starting a new worker. */
const GRACE_MS = 500;

export class Station {
  /** @param {string} script @param {string[]} files Both are names of assets. */
  constructor(script, files = []) {
    this.assets = [script, ...files];
    /** @type {Promise<Running> | undefined} */
    this.starting = undefined;
    /** What a worker has left to make the next one's start quicker. @type {unknown} */
    this.keepsake = undefined;
    /** @type {Promise<unknown>} */
    this.finishing = Promise.resolve();
  }

  /** @returns {Promise<Running>} */
  async ready() {
    const starting = (this.starting ??= this.start());
    const forget = () => this.starting === starting && (this.starting = undefined);
    const worker = await starting.catch((error) => {
      forget();
      throw error;
    });
    if (!worker.sandbox.isLost) return worker;
    forget();
    return this.ready();
  }

  /** At once, so that the next check need not wait. A failure is told when the worker is needed. */
  replaceWorker() {
    this.starting = undefined;
    this.ready().catch(() => {});
  }

  async start() {
    const [scriptName, ...names] = this.assets;
    const named = (/** @type {string} */ name) => download(name).then((bytes) => [name, bytes]);
    const [script, ...files] = await Promise.all([downloadText(scriptName), ...names.map(named)]);
    const worker = (await openSandbox()).startWorker(script);
    const message = { start: { files: Object.fromEntries(files), keepsake: this.keepsake } };
    const { keepsake, isSpent } = await exchange(worker, message, { milliseconds: LONGEST_START_MS });
    if (isSpent) throw new Error(`${scriptName} did not start`);
    this.keepsake ??= keepsake;
    return worker;
  }

  /**
   * Goes on even if nobody waits for it any more, since a new compiler takes longer to start than a build to end.
   * @param {object} order @param {Bounds} bounds @param {AbortSignal} signal
   */
  askAndLetFinish(order, bounds, signal) {
    const asked = this.finishing.then(
      () => (signal.throwIfAborted(), this.ask(order, bounds, new AbortController().signal)),
    );
    this.finishing = asked.catch(() => {});
    return untilAborted(asked, signal);
  }

  /**
   * `program` is sent along only if the worker does not have it yet.
   * @param {object} order @param {Bounds} bounds @param {AbortSignal} signal @param {unknown} [program]
   * @returns {Promise<Result>}
   */
  async ask(order, bounds, signal, program) {
    const worker = await untilAborted(this.ready(), signal);
    const message = { order, program: worker.program === program ? undefined : program };
    worker.program = program;
    let isSpent = true;
    try {
      const result = await exchange(worker, message, bounds, signal);
      isSpent = Boolean(result.isSpent);
      if (!worker.sandbox.isLost || !worker.sandbox.hadARunStopped) return result;
    } finally {
      worker.sandbox.hadARunStopped ||= signal.aborted;
      if (isSpent) this.replaceWorker();
    }
    // The stopped program may be to blame, so this one gets a sandbox of its own.
    return this.ask(order, bounds, signal, program);
  }
}

/**
 * One message and its reply. A worker that fails, passes a limit or is spent is stopped.
 * @type {(worker: Running, message: object, bounds: Bounds, signal?: AbortSignal) => Promise<Result>}
 */
async function exchange({ port, stop, sandbox }, message, { milliseconds, outputBytes = Infinity }, signal) {
  /** @type {Uint8Array[]} */
  const chunks = [];
  /** @type {(() => void)[]} */
  const watches = [];
  const start = performance.now();
  let [printed, lastPrinted] = [0, start];
  /** @type {Promise<Reply>} */
  const replied = new Promise((resolve, reject) => {
    const stopAs = (/** @type {Ending} */ ending) => resolve({ ended: { ending }, isSpent: true });
    watches.push(sandbox.watch(() => stopAs({ Stopped: "Memory" })));
    watches.push(
      watchTime((passed) => {
        if (printed > outputBytes && performance.now() - lastPrinted > GRACE_MS) stopAs({ Stopped: "Output" });
        if (passed > milliseconds && !sandbox.isSilent) stopAs({ Stopped: "Cpu" });
      }),
    );
    port.onmessage = ({ data }) => {
      if (data instanceof Uint8Array) {
        chunks.push(data);
        [printed, lastPrinted] = [printed + data.length, performance.now()];
      } else if (data.error) {
        reject(new Error(data.error));
      } else {
        resolve(data);
      }
    };
    port.postMessage(message);
  });
  try {
    const reply = await (signal ? untilAborted(replied, signal) : replied);
    if (reply.isSpent) stop();
    const taken = performance.now() - start;
    const ended = { ...reply.ended, milliseconds: taken, fellSilent: lastPrinted - start < taken / 2 };
    return { ...reply, ended, output: joined(chunks, printed) };
  } catch (error) {
    stop();
    throw error;
  } finally {
    watches.forEach((stopWatching) => stopWatching());
  }
}

/** @type {(chunks: Uint8Array[], length: number) => Uint8Array<ArrayBuffer>} */
function joined(chunks, length) {
  const whole = new Uint8Array(length);
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}
