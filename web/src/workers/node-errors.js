// An uncaught error as Node reports it, since that is what the findings and hints read.
/** @import { Ended } from "../engine/types.js" */
/** @import { Streams } from "./streams.js" */
import { inspect } from "node-inspect-extracted";

/** Ends a script, and gives it its name in stack traces. */
export const FILE_MARK = "\n//# sourceURL=Main.js";
const SAFE_DEPTH = 2500;
const OUT_OF_MEMORY = /^out of memory|allocation failed|allocation size overflow/i;

/**
 * `indent` is what was put before the first line, and `place` where the browser says that the error is.
 * @type {(error: any, script: {source: string, indent: number, place?: {line: number, column: number}}, streams: Streams) => Ended}
 */
export function endedBy(error, { source, indent, place }, streams) {
  const isError = error instanceof Error;
  const message = isError ? error.message : String(inspect(error));
  if (OUT_OF_MEMORY.test(isError ? message : String(error))) return { ending: { Stopped: "Memory" } };
  const filledTheStack = isError && /^(Maximum call stack|too much recursion)/.test(message);
  const heading = filledTheStack
    ? "RangeError: Maximum call stack size exceeded"
    : isError
      ? `${error.name}: ${message}`
      : message;

  const lines = source.split("\n");
  const frames = [...String(error?.stack).matchAll(/Main\.js:(\d+):(\d+)/g)].map(([, line, column]) => ({
    line: +line,
    column: +column,
  }));
  const places = (frames.length ? frames.filter(({ line }) => line <= lines.length) : place ? [place] : []).map(
    ({ line, column }) =>
      line > lines.length
        ? { line: lines.length, column: 1 }
        : { line, column: Math.max(1, line === 1 ? column - indent : column) },
  );
  const [first] = places;
  if (first?.line)
    streams.writeError(`Main.js:${first.line}\n${lines[first.line - 1]}\n${" ".repeat(first.column - 1)}^\n\n`);
  streams.writeError(`${heading}\n`);
  if (frames.length)
    streams.writeError(places.map(({ line, column }) => `    at Main.js:${line}:${column}\n`).join(""));
  return { ending: { Exited: 1 }, deeperThan: filledTheStack ? SAFE_DEPTH : undefined };
}
