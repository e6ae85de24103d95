// Runs many variants of a JavaScript program, in Node or in a browser. hints/search/protocol.rs has the format.
const { imitateNode } = require("./imitation.js");

/**
 * @typedef {object} Host
 * @property {(...values: unknown[]) => string} format As `console.log` does.
 * @property {(text: string) => void} send To standard output.
 * @property {() => Promise<unknown>} nextTurn Of the event loop.
 * @property {(listener: () => void) => void} onUncaughtError
 */

const CELLS_PER_STEP = 32;

/**
 * One call can make a huge text or array, so what these make counts as steps too. Gives a way to stop that.
 * @param {(steps: number) => void} spend
 */
function meterLibrary(spend) {
  /** @type {(() => void)[]} */
  const undoings = [];
  /** @type {(owner: any, name: string, size: (self: any, first: any) => number) => void} */
  const meter = (owner, name, size) => {
    const original = owner[name];
    undoings.push(() => (owner[name] = original));
    owner[name] = function (/** @type {any[]} */ ...values) {
      spend(Math.floor(Math.max(size(this, values[0]), 0) / CELLS_PER_STEP) || 0);
      return original.apply(this, values);
    };
  };
  meter(String.prototype, "repeat", (text, count) => text.length * count);
  for (const name of ["padStart", "padEnd"]) meter(String.prototype, name, (_, length) => length);
  for (const name of ["fill", "concat"]) meter(Array.prototype, name, (array) => array.length);
  meter(Array.prototype, "join", (array) => array.length * (array[0]?.length || 1));
  meter(Array, "from", (_, items) => items?.length);
  return () => undoings.forEach((undo) => undo());
}

/** @type {(source: string, batch: string, host: Host) => Promise<void>} */
async function runVariants(source, batch, { format, send, nextTurn, onUncaughtError }) {
  // The variants are numbers, so their length in bytes is that in characters.
  const start = batch.indexOf("\n") + 1;
  const [, maxSteps, length] = batch.slice(0, start).split(" ").map(Number);
  const variants = batch.slice(start, start + length).split("\x1e").slice(0, -1);
  const input = batch.slice(start + length);
  const program = new Function("require", "process", "console", "byeolOn", "byeolTick", "byeolUse", `{${source}\n}`);
  const waits = /\b(await|then|setTimeout)\b/.test(source);

  const on = new Uint8Array(1 << 16);
  let [steps, output, ending] = [0, "", ""];
  const tick = (count = 1) => {
    if ((steps += count) <= maxSteps) return;
    steps = maxSteps;
    ending ||= "endless";
    throw new Error(ending);
  };
  // Recording the stack takes longer than most variants do.
  Error.stackTraceLimit = 0;
  const stopMetering = meterLibrary(tick);
  const fail = () => (ending ||= "error");
  onUncaughtError(fail);
  const system = {
    input,
    format,
    write: (/** @type {string} */ text) => {
      if (output.length + text.length > maxSteps) tick(Infinity);
      if (!ending) output += text;
    },
    exit: (/** @type {number} */ status) => void (ending ||= status ? "error" : "done"),
  };
  for (const variant of variants) {
    const numbers = variant.split(" ").filter(Boolean).map(Number);
    for (const number of numbers) on[number] = 1;
    [steps, output, ending] = [0, "", ""];
    const node = imitateNode(system);
    try {
      program(node.require, node.process, node.console, on, tick, () => {});
      node.deliverInput();
    } catch {
      fail();
    }
    if (waits) await nextTurn();
    for (const number of numbers) on[number] = 0;
    send(`${output}\n\x1ebyeol ${steps} ${ending || "done"}\n`);
  }
  stopMetering();
}

module.exports = { runVariants };
