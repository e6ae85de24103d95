// Joining rows, with one step for each new row.
/** @import { LessonMoment, LessonReplay, RowTrace } from "./data.js" */
import { addRun, emptyScene } from "./scene.js";

/** @type {(trace: RowTrace, height: number) => LessonReplay} */
export function replayRows({ unit, stages, padding }, height) {
  let scene = emptyScene(height);
  const widths = unit.map((row) => row.length);
  unit.forEach((row, y) => [...row].forEach((cell, x) => cell === "*" && addRun(scene[y], x, 1, 0)));
  /** @type {LessonMoment[]} */
  const moments = [
    {
      scene,
      sentence: (say) => say("unit"),
      frames: [{ variables: [["len(rows)", unit.length]] }],
      parts: ["start"],
      region: { x: 0, y: 0, width: Math.max(...widths), height: unit.length },
    },
  ];
  /** The first step of each stage, and the step after the last. */
  const stageStarts = [1];

  for (const { size: n, width: fullWidth, bands } of stages) {
    const before = widths.map((width, y) => ({ width, runs: scene[y].slice() }));
    const h = before.length;
    const kept = n - bands.length * h;
    // Where the old figure is not the new one's top-left part, it leaves the picture.
    const growsInPlace = kept > 0 || bands[0][0] === 0;
    if (!growsInPlace) scene = emptyScene(height);
    bands.forEach((starts, band) =>
      before.forEach(({ width, runs }, i) => {
        const y = kept + band * h + i;
        for (const start of starts.slice(growsInPlace && y === i ? 1 : 0)) {
          for (let at = 0; at < runs.length; at += 3) addRun(scene[y], start + runs[at], runs[at + 1], moments.length);
        }
        widths[y] = padding ? starts[starts.length - 1] + width : fullWidth;
        const gap = starts.length === 2 ? starts[1] - starts[0] - width : 0;
        moments.push({
          scene,
          sentence: (say) => say(gap ? "twice" : "joins", { y, n, i, gap, count: starts.length }),
          frames: [{ variables: Object.entries({ h, n, i }) }],
          parts: [`draw${band}`],
          region: { x: 0, y, width: widths[y], height: 1 },
          outer: { x: 0, y: i, width, height: 1 },
        });
      }),
    );
    stageStarts.push(moments.length);
  }
  if (padding) {
    scene = scene.map((runs, y) => runs.map((value, at) => (at % 3 ? value : value + padding[y])));
    moments.push({ scene, sentence: (say) => say("pads"), frames: [{ variables: [["N", height]] }], parts: ["print"] });
  }
  moments.push({ scene, sentence: (say) => say("done"), frames: [], parts: ["print"] });

  return {
    last: moments.length - 1,
    origin: 0,
    depth: 1,
    legend: [["region", "newRow"], ["outer", "sourceRow"]],
    moment: (step) => moments[step],
    over: (step) => stageStarts.find((start) => start > step) ?? step + 1,
  };
}
