// Takes the judge's orders to a language's runtime, and the results back.
/** @import { Origin, Step, Words, Work } from "./types.js" */
/** @import { Programs, Runtime } from "../runtimes/runtime.js" */
import { download, downloadText } from "../runtimes/download.js";
import { eitherSignal, untilAborted, watchTime } from "../runtimes/waiting.js";

/** The search for hints winds up by itself before this, unless one build or proof is very slow. */
export const SEARCH_SECONDS = 30;
/** The clock is looked at only now and then, and the page has yet to be drawn. */
const LONGEST_SEARCH_MS = SEARCH_SECONDS * 1000 - 1000;

/** The program needs what a browser cannot give, so it gets no verdict. */
export class CannotJudge extends Error {
  /** @param {Words} reason */
  constructor(reason) {
    super(reason.en);
    this.reason = reason;
  }
}

export class SearchTookTooLong extends Error {}

/** @type {(error: unknown) => Words} */
export const reasonOf = (error) =>
  error instanceof CannotJudge ? error.reason : { en: String(error), ko: String(error) };

class Judge {
  /** @param {string} script @param {Uint8Array} module */
  constructor(script, module) {
    const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.worker = new Worker(url);
    this.ready = this.ask({ module }).finally(() => URL.revokeObjectURL(url));
    /** @type {Origin | undefined} */
    this.origin = undefined;
  }

  /** @param {object} message @param {Transferable[]} [transfer] @returns {Promise<Step>} */
  ask(message, transfer = []) {
    return new Promise((resolve, reject) => {
      this.worker.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data.value));
      this.worker.onerror = (event) => reject(new Error(event.message));
      this.worker.postMessage(message, transfer);
    });
  }
}

/** @type {Judge | undefined} One that is ready for new work. */
let idle;

/** Two may have been at work, one on hints and one on a record. @param {Judge} judge */
function keep(judge) {
  idle?.worker.terminate();
  idle = judge;
}

export async function prepareJudge() {
  const [script, module] = await Promise.all([downloadText("judge-worker"), download("judge")]);
  return (idle ??= new Judge(script, module));
}

/**
 * Gives the result of `work`. `onCase` is told the index of each input as it is run.
 * @type {(origin: Origin, work: Work, runtime: Runtime | undefined, stopped: AbortSignal,
 *   onCase?: (index: number) => void) => Promise<any>}
 */
export async function carryOut(origin, work, runtime, stopped, onCase) {
  const judge = await untilAborted(prepareJudge(), stopped);
  if (idle !== judge) return carryOut(origin, work, runtime, stopped, onCase);
  idle = undefined;
  const late = new AbortController();
  const signal = eitherSignal(stopped, late.signal);
  let milliseconds = 0;
  const stopWatching = watchTime((passed) => {
    milliseconds = Math.round(passed);
    if (work.kind === "hints" && passed > LONGEST_SEARCH_MS) late.abort(new SearchTookTooLong());
  });
  /** @type {Programs} */
  const programs = new Map();
  // The learner is waiting for a record, so the search for hints pauses meanwhile.
  const release = work.kind === "watch" ? runtime?.reserveFor(programs) : undefined;
  try {
    await untilAborted(judge.ready, signal);
    if (judge.origin !== origin) await untilAborted(judge.ask({ call: "open", details: { problem: origin } }), signal);
    judge.origin = origin;
    let step = await untilAborted(judge.ask({ call: "start", details: { work } }), signal);
    while (runtime && "order" in step) {
      if (step.case !== null) onCase?.(step.case);
      const { ended, output } = await runtime.carryOut(step.order, programs, signal);
      step = await untilAborted(
        judge.ask({ call: "tell", details: { ended, milliseconds }, bytes: output }, [output.buffer]),
        signal,
      );
    }
    if ("cannotJudge" in step) throw new CannotJudge(step.cannotJudge);
    keep(judge);
    return "done" in step ? step.done : null;
  } finally {
    stopWatching();
    release?.();
    if (idle !== judge) judge.worker.terminate();
  }
}
