// JavaScript, run by the browser itself, with Node imitated round it.
/** @import { Ended, RunOrder } from "../engine/types.js" */
/** @import { Streams } from "./streams.js" */
import { format } from "node-inspect-extracted";
import { runVariants } from "../../../crates/byeol-tutor/src/languages/javascript/support/variants.js";
import { filledBytes, limitArrays } from "./array-limit.js";
import { EventLoop, nextTurn } from "./event-loop.js";
import { nodeGlobals } from "./node.js";
import { endedBy, FILE_MARK } from "./node-errors.js";
import { serve } from "./serve.js";

const STACK_FRAMES = 10;
const evaluate = eval;

/** @type {(error: unknown, place?: {line: number, column: number}) => void} */
let onUncaught = () => {};
addEventListener("error", (event) => {
  event.preventDefault();
  onUncaught(event.error, { line: event.lineno, column: event.colno });
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  onUncaught(event.reason);
});

/** @type {(source: string, order: RunOrder, streams: Streams) => Promise<Ended>} */
function runOnce(source, order, streams) {
  return new Promise((resolve) => {
    /** @param {Ended} ended */
    const end = (ended) => {
      loop.stop();
      resolve({ ...ended, mostMemoryBytes: filledBytes });
    };
    const loop = new EventLoop(() => end({ ending: { Exited: (globals.process.exitCode ?? 0) & 0xff } }));
    const globals = nodeGlobals(order, streams, loop, end);
    limitArrays(order.memoryBytes, () => end({ ending: { Stopped: "Memory" } }));
    const opening = `(function (${Object.keys(globals)}) { (function () {`;
    onUncaught = (error, place) =>
      loop.isStopped || end(endedBy(error, { source, indent: opening.length, place }, streams));
    // Only an error that nothing catches comes with the place of a mistake in the syntax.
    loop.soon(() =>
      evaluate(`${opening}${source.replace(/^#!/, "//")}\n}).call({}); })${FILE_MARK}`)(...Object.values(globals)),
    );
  });
}

/** @type {(source: string, order: RunOrder, streams: Streams) => Promise<Ended>} */
async function runTrial(source, { input }, streams) {
  const send = (/** @type {string} */ text) => streams.write(text);
  try {
    await runVariants(source, input, { format, send, nextTurn, onUncaughtError: (fail) => (onUncaught = fail) });
    return { ending: { Exited: 0 } };
  } catch {
    return { ending: { Exited: 1 } };
  }
}

const untouched = Object.getOwnPropertyDescriptors(globalThis);

/** A variable that is assigned without being declared becomes a global, which the next run must not find. */
function restoreGlobals() {
  for (const name of Object.keys(globalThis)) {
    if (!Object.hasOwn(untouched, name)) Reflect.deleteProperty(globalThis, name);
    else Reflect.defineProperty(globalThis, name, untouched[name]);
  }
}

serve({
  async build({ files, main, purpose }) {
    return { ended: { ending: { Exited: 0 } }, program: { source: files[main], isTrial: purpose === "trial" } };
  },

  async run({ source, isTrial }, order, streams) {
    Error.stackTraceLimit = STACK_FRAMES;
    const ended = await (isTrial ? runTrial : runOnce)(source, order, streams);
    // What the program has left undone must not be blamed on the next.
    onUncaught = () => {};
    await nextTurn();
    restoreGlobals();
    return { ended };
  },
});
