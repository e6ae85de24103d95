// Runs many variants of Main.js in one process. hints/trial/protocol.rs has the format.
const fs = require("fs");
const { format } = require("util");
const { imitateNode } = require("./imitation.js");

const CELLS_PER_STEP = 32;

/**
 * One call can make a huge text or array, so what these make counts as steps too.
 * @param {(steps: number) => void} spend
 */
function meterLibrary(spend) {
  /** @type {(owner: any, name: string, size: (self: any, first: any) => number) => void} */
  const meter = (owner, name, size) => {
    const original = owner[name];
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
}

async function serve() {
  const batch = fs.readFileSync(0);
  const start = batch.indexOf("\n") + 1;
  const [, maxSteps, length] = batch.toString("utf8", 0, start).split(" ").map(Number);
  const variants = batch.toString("utf8", start, start + length).split("\x1e").slice(0, -1);
  const input = batch.toString("utf8", start + length);
  const source = fs.readFileSync("Main.js", "utf8");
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
  meterLibrary(tick);
  const fail = () => (ending ||= "error");
  process.on("unhandledRejection", fail).on("uncaughtException", fail);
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
    if (waits) await new Promise((resume) => setImmediate(resume));
    for (const number of numbers) on[number] = 0;
    send(`${output}\n\x1ebyeol ${steps} ${ending || "done"}\n`);
  }
  process.exit(0);
}

/** @param {string} text */
function send(text) {
  const bytes = Buffer.from(text);
  for (let sent = 0; sent < bytes.length; ) sent += fs.writeSync(1, bytes, sent);
}

serve();
