// What builds and runs each language's programs.
/** @import { BuildOrder, RunOrder } from "../engine/types.js" */
import { Station } from "./station.js";

const LONGEST_BUILD_MS = 120_000;
/** A trial that is cut short goes on where it stopped, and gives no verdict, so it needs no slack. */
const LONGEST_TRIAL_MS = 4000;

export class Runtime {
  /** @param {Station} builder @param {Station} runner */
  constructor(builder, runner = builder) {
    this.builder = builder;
    this.runner = runner;
    this.assets = [...new Set([...builder.assets, ...runner.assets])];
    /** By the number of their build. @type {Map<number, {program: unknown, purpose: string}>} */
    this.programs = new Map();
  }

  ready() {
    return Promise.all([this.builder.ready(), this.runner.ready()]);
  }

  /** @param {BuildOrder | RunOrder} order @param {AbortSignal} signal */
  async carryOut(order, signal) {
    if (order.kind === "run") {
      const { program, purpose } = this.programs.get(order.program) ?? {};
      const milliseconds = purpose === "trial" ? Math.min(order.milliseconds, LONGEST_TRIAL_MS) : order.milliseconds;
      return this.runner.ask(order, { ...order, milliseconds }, signal, program);
    }
    const built = await this.builder.askAndLetFinish(order, { milliseconds: LONGEST_BUILD_MS }, signal);
    this.programs.set(order.program, { program: built.program, purpose: order.purpose });
    if (built.ended.ending && "Stopped" in built.ended.ending) built.ended.lacks = "room";
    return built;
  }

  forgetPrograms() {
    this.programs.clear();
  }
}

export const PYTHON = new Runtime(new Station("python-worker", ["pyodide.asm.wasm", "python_stdlib.zip"]));
export const JAVASCRIPT = new Runtime(new Station("javascript-worker"));
export const CLANG = new Runtime(
  new Station("clang-worker", [
    "llvm.core.wasm",
    "llvm.core2.wasm",
    "llvm.core3.wasm",
    "llvm.core4.wasm",
    "llvm-resources.tar",
  ]),
  new Station("native-worker"),
);
