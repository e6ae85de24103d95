// From this computer's time to the judge's. A piece of known work shows how much slower it is here.
/** @import { BuildOrder, Ended, RunOrder } from "../engine/types.js" */
/** @import { Result, Station } from "./station.js" */
import C_WORK from "./known-work/work.c";
import JAVASCRIPT_WORK from "./known-work/work.js.txt";
import PYTHON_WORK from "./known-work/work.py";

/**
 * The times are those of `byeol check` on the computer of docs/performance.md, which stands for the judge.
 * @typedef {object} Yardstick
 * @property {string} file
 * @property {string} source
 * @property {number} milliseconds That the work takes, without the start of its process.
 * @property {number} microsecondsPerWrite A write costs the judge a call to the system, and a browser far less.
 * @property {number} tolerance A run is stopped at this many times the limit, since no work stands for all programs.
 */

/** @type {Record<"python" | "javascript" | "native", Yardstick>} */
export const YARDSTICKS = {
  python: { file: "Main.py", source: PYTHON_WORK, milliseconds: 42, microsecondsPerWrite: 1, tolerance: 2 },
  javascript: { file: "Main.js", source: JAVASCRIPT_WORK, milliseconds: 35, microsecondsPerWrite: 2, tolerance: 3 },
  native: { file: "Main.c", source: C_WORK, milliseconds: 38, microsecondsPerWrite: 1, tolerance: 5 },
};

/** For what a run costs besides the program. */
const SLACK_MS = 500;
const LONGEST_WORK_MS = 120_000;
/** The computer is measured anew after a run that took this share of its limit, and at least this long. */
const [NOTABLE_SHARE, NOTABLE_MS] = [0.4, 100];
/** A run that was stopped gets another chance if the computer has become this much slower meanwhile. */
const MUCH_SLOWER = 1.5;
/** printf and `<<` take up to three times as long in WebAssembly: about this much more for each call. */
const [FORMATTING_EXCESS_MS, MOST_EXCESS_SHARE] = [45e-6, 0.6];
/** Waiting for the clock is no quicker on a quick computer. */
const USES_THE_CLOCK = /\b(u?sleep\w*|clock\w*|time\s*[.(]|chrono|Date|performance|setTimeout|setInterval)/;

/** @type {(source: string) => boolean} */
export const usesTheClock = (source) => USES_THE_CLOCK.test(source);

export class Pace {
  /** @param {Yardstick} yardstick @param {Station} builder @param {Station} runner */
  constructor(yardstick, builder, runner) {
    this.yardstick = yardstick;
    this.builder = builder;
    this.runner = runner;
    /** The known work, once it is built. @type {unknown} */
    this.work = undefined;
    /** How many times longer it computed than on the judge, when it was last run. */
    this.slowness = 1;
    /** The same for the whole wait, which is what a run is stopped by. @type {number | undefined} */
    this.stretch = undefined;
  }

  /**
   * Runs it within the judge's limit as that is scaled to this computer, and estimates its time on the judge.
   * @param {RunOrder} order @param {{program: unknown, usesClock: boolean}} built @param {AbortSignal} signal
   * @returns {Promise<Result>}
   */
  async run(order, built, signal) {
    const { tolerance } = this.yardstick;
    const assumed = this.stretch ?? (await this.measure(signal));
    const bounds = { ...order, milliseconds: (tolerance * order.limitMilliseconds + SLACK_MS) * assumed };
    const result = await this.runner.ask(order, bounds, signal, built.program);
    const { milliseconds = 0 } = result.ended;
    if (milliseconds > Math.max(NOTABLE_MS, NOTABLE_SHARE * order.limitMilliseconds)) {
      const stretch = await this.measure(signal);
      if (ranOutOfTime(result.ended) && stretch > MUCH_SLOWER * assumed) return this.run(order, built, signal);
    }
    result.ended.judgeMilliseconds = Math.max(this.timeOnTheJudge(result.ended), built.usesClock ? milliseconds : 0);
    return result;
  }

  /** @param {Ended} ended */
  timeOnTheJudge(ended) {
    const { writes = 0, formattedWrites = 0 } = ended;
    const computing = computingTime(ended) / this.slowness;
    const excess = Math.min(formattedWrites * FORMATTING_EXCESS_MS, MOST_EXCESS_SHARE * computing);
    return computing - excess + (writes * this.yardstick.microsecondsPerWrite) / 1000;
  }

  /** Gives the new stretch. @param {AbortSignal} signal */
  async measure(signal) {
    const bounds = { milliseconds: LONGEST_WORK_MS };
    this.work ??= (await this.builder.askAndLetFinish(buildOrderOf(this.yardstick), bounds, signal)).program;
    /** @type {Ended[]} */
    const runs = [];
    while (runs.length < 4) runs.push((await this.runner.ask(WORK_ORDER, bounds, signal, this.work)).ended);
    // The browser is still compiling during the first.
    const middle = (/** @type {number[]} */ [, ...times]) => times.sort((one, other) => one - other)[1];
    const usual = this.yardstick.milliseconds;
    this.slowness = middle(runs.map(computingTime)) / usual;
    return (this.stretch = Math.max(1, middle(runs.map(({ milliseconds = 0 }) => milliseconds)) / usual));
  }
}

/** @type {(ended: Ended) => number} */
const computingTime = (ended) => ended.computingMilliseconds ?? ended.milliseconds ?? 0;

/** @type {(ended: Ended) => boolean} */
const ranOutOfTime = ({ ending }) => Boolean(ending && "Stopped" in ending && ending.Stopped === "Cpu");

/** @type {(yardstick: Yardstick) => BuildOrder} */
const buildOrderOf = ({ file, source }) => ({
  kind: "build",
  program: 0,
  main: file,
  files: { [file]: source },
  flags: ["-O2", file, "-o", "Main.exe"],
  purpose: "pace",
  stackBytes: 1 << 20,
});

/** @type {RunOrder} */
const WORK_ORDER = {
  kind: "run",
  program: 0,
  input: "",
  inputFile: null,
  limitMilliseconds: LONGEST_WORK_MS,
  memoryBytes: 1 << 30,
  outputBytes: 1 << 20,
  fill: { count: 0, byte: 0, rest: 0 },
};
