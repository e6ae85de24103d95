// One press of Check or Run, from the download of a runtime to the last hint.
/** @import { Hints, Report, SingleRun, Words, Work } from "../engine/types.js" */
/** @import { OpenProblem } from "../problems/current.js" */
import { redraw, redrawProgress } from "../app/redraw.js";
import { choose, settings } from "../app/settings.js";
import { CannotJudge, carryOut, reasonOf, SearchTookTooLong } from "../engine/judge.js";
import { DownloadFailed } from "../runtimes/download.js";
import { CLANG } from "../runtimes/runtime.js";
import { untilAborted } from "../runtimes/waiting.js";
import { LANGUAGES } from "./languages.js";

/**
 * @typedef {"asking" | "loading" | "building" | "running" | "searching"} Busy
 * @typedef {"done" | "stopped" | "gaveUp" | "cannotJudge" | "offline" | "failed"} Over
 */

const COMPILER = ASSETS["llvm.core.wasm"].url;

/** @type {(error: unknown) => Over} */
function phaseAfter(error) {
  if (error instanceof SearchTookTooLong) return "gaveUp";
  if (error instanceof CannotJudge) return "cannotJudge";
  return error instanceof DownloadFailed ? "offline" : "failed";
}

export class Attempt {
  /**
   * @param {"check" | "run"} kind
   * @param {OpenProblem} problem
   * @param {string} language
   * @param {string} code
   * @param {number} chosenCase
   */
  constructor(kind, problem, language, code, chosenCase) {
    this.kind = kind;
    this.problem = problem;
    this.language = language;
    this.code = code;
    this.chosenCase = chosenCase;
    this.runtime = LANGUAGES[language].runtime;
    this.stopping = new AbortController();
    /** @type {Busy | Over} */
    this.phase = "asking";
    this.runningCase = 0;
    /** @type {Report | undefined} */
    this.report = undefined;
    /** Null where none can be looked for. @type {Hints | null | undefined} */
    this.hints = undefined;
    /** @type {SingleRun | undefined} */
    this.run = undefined;
    /** Why a browser cannot judge it, or why it failed. @type {Words | undefined} */
    this.reason = undefined;
    this.showsChange = false;
    /** The editor holds the proved change because its button was pressed, and nothing has been typed since. */
    this.isChangeApplied = false;
    if (this.runtime !== CLANG || settings.compiler === COMPILER) this.start();
  }

  get isBusy() {
    return ["loading", "building", "running", "searching"].includes(this.phase);
  }

  /** Until then its code may be replaced. */
  get isWaitingForRuntime() {
    return this.phase === "asking" || this.phase === "loading";
  }

  agreeToDownload() {
    choose({ compiler: COMPILER });
    this.start();
  }

  stop() {
    this.stopping.abort();
  }

  async start() {
    try {
      await this.work();
      this.enter("done");
    } catch (error) {
      this.reason = reasonOf(error);
      this.enter(this.stopping.signal.aborted ? "stopped" : phaseAfter(error));
    }
  }

  async work() {
    const { runtime, language: extension, chosenCase } = this;
    this.enter(runtime ? "loading" : "building");
    if (!runtime)
      return void (this.report = await this.carryOut({ kind: "saved", output: this.code, case: chosenCase }));
    await untilAborted(runtime.ready(), this.stopping.signal);
    const { code } = this;
    this.enter("building");
    if (this.kind === "run")
      return void (this.run = await this.carryOut({ kind: "run", extension, code, case: chosenCase }));
    this.report = await this.carryOut({ kind: "check", extension, code }, (index) => {
      [this.phase, this.runningCase] = ["running", index];
      redrawProgress();
    });
    if (!this.report?.finding) return;
    this.enter("searching");
    this.hints = await this.carryOut({ kind: "hints" });
  }

  /** @param {Work} work @param {(index: number) => void} [onCase] */
  carryOut(work, onCase) {
    return carryOut(this.problem.origin, work, this.runtime, this.stopping.signal, onCase);
  }

  /** @param {Busy | Over} phase */
  enter(phase) {
    this.phase = phase;
    redraw();
  }
}
