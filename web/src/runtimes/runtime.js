// What builds and runs each language's programs.
/** @import { BuildOrder, RunOrder } from "../engine/types.js" */
/** @import { Yardstick } from "./pace.js" */
import { Pace, usesTheClock, YARDSTICKS } from "./pace.js";
import { Station } from "./station.js";
import { untilAborted } from "./waiting.js";

/** @typedef {Map<number, {program: unknown, isTrial: boolean, usesClock: boolean}>} Programs One job's, by the number of their build. */

const LONGEST_BUILD_MS = 120_000;
/** A trial that is cut short goes on where it stopped, and gives no verdict, so it needs no slack. */
const LONGEST_TRIAL_MS = 4000;

export class Runtime {
  /** @param {Yardstick} yardstick @param {Station} builder @param {Station} runner */
  constructor(yardstick, builder, runner = builder) {
    this.pace = new Pace(yardstick, builder, runner);
    this.builder = builder;
    this.runner = runner;
    this.assets = [...new Set([...builder.assets, ...runner.assets])];
    /** @type {Promise<unknown>} */
    this.lastOrder = Promise.resolve();
    /** @type {{programs: Programs, ended: Promise<unknown>} | undefined} */
    this.reservation = undefined;
  }

  ready() {
    return Promise.all([this.builder.ready(), this.runner.ready()]);
  }

  /** Other jobs wait from their next order on, until the function that it gives is called. @param {Programs} programs */
  reserveFor(programs) {
    let end = () => {};
    const own = { programs, ended: new Promise((resolve) => (end = () => resolve(undefined))) };
    this.reservation = own;
    return () => {
      if (this.reservation === own) this.reservation = undefined;
      end();
    };
  }

  /**
   * A worker takes one order at a time, whichever job it is from.
   * @param {BuildOrder | RunOrder} order @param {Programs} programs @param {AbortSignal} signal
   */
  async carryOut(order, programs, signal) {
    while (this.reservation && this.reservation.programs !== programs) await untilAborted(this.reservation.ended, signal);
    const done = this.lastOrder.then(() => (signal.throwIfAborted(), this.carryOutNow(order, programs, signal)));
    this.lastOrder = done.catch(() => {});
    return untilAborted(done, signal);
  }

  /** @param {BuildOrder | RunOrder} order @param {Programs} programs @param {AbortSignal} signal */
  async carryOutNow(order, programs, signal) {
    if (order.kind === "run") {
      const built = programs.get(order.program);
      if (!built) throw new Error("the program to be run was not built");
      if (!built.isTrial) return this.pace.run(order, built, signal);
      return this.runner.ask(order, { ...order, milliseconds: LONGEST_TRIAL_MS }, signal, built.program);
    }
    const built = await this.builder.askAndLetFinish(order, { milliseconds: LONGEST_BUILD_MS }, signal);
    programs.set(order.program, {
      program: built.program,
      isTrial: order.purpose === "trial",
      usesClock: usesTheClock(order.files[order.main]),
    });
    if (built.ended.ending && "Stopped" in built.ended.ending) built.ended.lacks = "room";
    return built;
  }
}

export const PYTHON = new Runtime(
  YARDSTICKS.python,
  new Station("python-worker", ["pyodide.asm.wasm", "python_stdlib.zip"]),
);
export const JAVASCRIPT = new Runtime(YARDSTICKS.javascript, new Station("javascript-worker"));
export const CLANG = new Runtime(
  YARDSTICKS.native,
  new Station("clang-worker", [
    "llvm.core.wasm",
    "llvm.core2.wasm",
    "llvm.core3.wasm",
    "llvm.core4.wasm",
    "llvm-resources.tar",
  ]),
  new Station("native-worker"),
);
