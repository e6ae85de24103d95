// Counting blanks and stars, with one step for each row.
/** @import { LessonReplay, RunTrace, Say } from "./data.js" */
import { emptyScene } from "./scene.js";

/** A sentence names this many of a row's runs. The figure and the code show them all. */
const RUNS_NAMED = 8;

/** @type {(trace: RunTrace, height: number) => LessonReplay} */
export function replayRuns({ rows, loops }, height) {
  const scene = emptyScene(height);
  const widths = rows.map((lengths, y) =>
    lengths.reduce((x, length, at) => {
      if (at % 2) scene[y].push(x, length, y);
      return x + length;
    }, 0),
  );

  return {
    last: height,
    origin: 0,
    depth: 1,
    legend: [["star-count", "starCount"], ["blank-count", "blankCount"]],
    moment(i) {
      if (i === height) return { scene, sentence: (say) => say("done"), frames: [], parts: [], inCode: { counts: "" } };
      const [part, repeats] = loops[i];
      return {
        scene,
        sentence: (say) => describeRow(i, rows[i], say),
        frames: [{ variables: [["i", i]] }],
        parts: [part, "print"],
        inCode: { counts: rows[i].join(", ") },
        region: { x: 0, y: i, width: widths[i], height: 1 },
        counted: { y: i, lengths: rows[i], repeats },
      };
    },
    over: (i) => i + 1,
    holder: (_, y) => y,
  };
}

/** @type {(i: number, lengths: number[], say: Say) => string} */
function describeRow(i, lengths, say) {
  const named = lengths.flatMap((count, at) => {
    const [one, several] = at % 2 ? ["star", "stars"] : ["blank", "blanks"];
    return count ? [say(count === 1 ? one : several, { count })] : [];
  });
  if (!named.length) return say("printsNothing", { i });
  if (named.length <= RUNS_NAMED) return say("prints", { i, runs: named.join(", ") });
  return say("printsMany", { i, runs: named.slice(0, RUNS_NAMED / 2).join(", "), count: named.length });
}
