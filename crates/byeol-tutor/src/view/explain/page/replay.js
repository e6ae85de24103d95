// Turns a recorded trace into steps that can be shown in any order. It knows no pattern's rule.
/* exported replayOf */

/**
 * @typedef {{kind: "calls", unit: [number, number][], origin: number, depths: number[],
 *   right: number[], down: number[], boxes: {left: number, width: number, size: number}[]}} CallTrace
 * @typedef {{kind: "rows", unit: string[], padding: number[] | null,
 *   stages: {size: number, width: number, bands: number[][]}[]}} RowTrace
 * @typedef {{kind: "runs", rows: number[][], lines: number[]}} RunTrace
 * @typedef {{method: string, code: Record<string, string[]>, trace: CallTrace | RowTrace | RunTrace}} Tab
 * @typedef {{height: number, width: number, ticks: number[], first: string, language: string, tabs: Tab[],
 *   words: Record<string, Record<string, string>>}} PageData
 *
 * @typedef {number[][]} Scene For each row, its runs of stars as triples: column, length, step.
 * @typedef {{x: number, y: number, width: number, height: number, peaked?: boolean}} Region
 *
 * @typedef {object} Moment What one step shows.
 * @property {Scene} scene
 * @property {string} sentence The key of its sentence.
 * @property {Record<string, number | undefined>} values What the sentence mentions.
 * @property {string[]} stack
 * @property {number} [line] The line of code that runs.
 * @property {number} [callerLine]
 * @property {Region} [region]
 * @property {Region} [outer] The caller's region, or the row that is copied.
 * @property {[number, number]} [point] The cell that a call's x and y name.
 *
 * @typedef {object} Replay
 * @property {number} last The step at which the figure is complete.
 * @property {number} origin The column at which x is 0.
 * @property {(step: number) => Moment} moment
 * @property {(step: number) => number} over The first step after all that this one sets off.
 * @property {(x: number, y: number) => number | undefined} [holder] The step that owns a blank cell.
 */

/** @type {(tab: Tab, height: number) => Replay} */
function replayOf({ trace, code }, height) {
  /** @type {Scene} */
  const scene = Array.from({ length: height }, () => []);
  switch (trace.kind) {
    case "calls":
      return replayCalls(trace, scene, code.en.length);
    case "rows":
      return replayRows(trace, scene);
    case "runs":
      return replayRuns(trace, scene);
  }
}

/** @type {(trace: CallTrace, scene: Scene, lineCount: number) => Replay} */
function replayCalls({ unit, origin, depths, right, down, boxes }, scene, lineCount) {
  const count = depths.length;
  const deepest = boxes.length - 1;
  const [xs, ys, parents, ranks] = [0, 1, 2, 3].map(() => new Int32Array(count));
  /** @type {number[]} The latest call at each depth. */
  const latest = [];
  for (let call = 0; call < count; call++) {
    const depth = depths[call];
    xs[call] = (call ? xs[call - 1] : 0) + right[call];
    ys[call] = (call ? ys[call - 1] : 0) + down[call];
    parents[call] = depth ? latest[depth - 1] : -1;
    ranks[call] = parents[call] === call - 1 ? 0 : ranks[latest[depth]] + 1;
    latest[depth] = call;
    if (depth === deepest) {
      for (const [dx, dy] of unit) addRun(scene[ys[call] + dy], origin + xs[call] + dx, 1, call);
    }
  }

  /** @type {(call: number) => Region} */
  const regionOf = (call) => {
    const { left, width, size } = boxes[depths[call]];
    return { x: origin + xs[call] + left, y: ys[call], width, height: size, peaked: left < 0 };
  };
  // The calls follow the base case and the division; a loop makes them all from its one line.
  const firstCallLine = 3;
  const callsFromLoop = ranks.some((rank) => firstCallLine + rank >= lineCount);

  return {
    last: count,
    origin,
    moment(call) {
      if (call === count) return { scene, sentence: "returned", values: { count }, stack: [] };
      const [x, y, depth, parent] = [xs[call], ys[call], depths[call], parents[call]];
      const stack = [];
      for (let frame = call; frame >= 0; frame = parents[frame]) {
        stack.unshift(`draw(${xs[frame]}, ${ys[frame]}, ${boxes[depths[frame]].size})`);
      }
      const callerLine = callsFromLoop ? lineCount - 1 : firstCallLine + ranks[call];
      return {
        scene,
        stack,
        sentence: depth === deepest ? "stamps" : "splits",
        values: { x, y, n: boxes[depth].size, h: boxes[depth + 1]?.size },
        line: depth === deepest ? 1 : 2,
        region: regionOf(call),
        point: [origin + x, y],
        ...(parent >= 0 && { callerLine, outer: regionOf(parent) }),
      };
    },
    over(call) {
      let next = call + 1;
      while (next < count && depths[next] > depths[call]) next++;
      return next;
    },
    holder(x, y) {
      for (let call = count - 1; call >= 0; call--) {
        const box = regionOf(call);
        if (x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height) return call;
      }
      return undefined;
    },
  };
}

/** @type {(trace: RowTrace, scene: Scene) => Replay} */
function replayRows({ unit, stages, padding }, scene) {
  const widths = unit.map((row) => row.length);
  unit.forEach((row, y) => [...row].forEach((cell, x) => cell === "*" && addRun(scene[y], x, 1, 0)));
  const unitRegion = { x: 0, y: 0, width: Math.max(...widths), height: unit.length };
  /** @type {Moment[]} */
  const moments = [{ scene, sentence: "unit", values: {}, stack: [`n = ${unit.length}`], line: 0, region: unitRegion }];

  for (const { size: n, width: fullWidth, bands } of stages) {
    const before = widths.map((width, y) => ({ width, runs: scene[y].slice() }));
    const kept = n - bands.length * before.length;
    // Where the old figure is not the new one's top-left part, it leaves the picture.
    const growsInPlace = kept > 0 || bands[0][0] === 0;
    if (!growsInPlace) scene = scene.map(() => []);
    bands.forEach((starts, band) =>
      before.forEach(({ width, runs }, i) => {
        const y = kept + band * before.length + i;
        for (const start of starts.slice(growsInPlace && y === i ? 1 : 0)) {
          for (let at = 0; at < runs.length; at += 3) addRun(scene[y], start + runs[at], runs[at + 1], moments.length);
        }
        widths[y] = padding ? starts[starts.length - 1] + width : fullWidth;
        const gap = starts.length === 2 ? starts[1] - starts[0] - width : 0;
        moments.push({
          scene,
          sentence: gap ? "twice" : "joins",
          values: { y, n, i, gap, count: starts.length },
          stack: [`n = ${n}`, `i = ${i}`],
          line: 2 + band,
          region: { x: 0, y, width: widths[y], height: 1 },
          outer: { x: 0, y: i, width, height: 1 },
        });
      }),
    );
  }
  if (padding) {
    const padded = scene.map((runs, y) => runs.map((value, at) => (at % 3 ? value : value + padding[y])));
    moments.push({ scene: padded, sentence: "pads", values: {}, stack: [], line: 3 });
  }
  moments.push({ scene: moments[moments.length - 1].scene, sentence: "done", values: {}, stack: [] });

  return {
    last: moments.length - 1,
    origin: 0,
    moment: (step) => moments[step],
    over(step) {
      let next = step + 1;
      while (moments[step].values.n && moments[next].values.n === moments[step].values.n) next++;
      return next;
    },
  };
}

/** @type {(trace: RunTrace, scene: Scene) => Replay} */
function replayRuns({ rows, lines }, scene) {
  /** @type {number[]} */
  const rowOfStep = [];
  rows.forEach((lengths, y) => {
    for (let at = 0, x = 0; at + 1 < lengths.length; at += 2) {
      scene[y].push(x + lengths[at], lengths[at + 1], rowOfStep.length);
      rowOfStep.push(y);
      x += lengths[at] + lengths[at + 1];
    }
  });
  /** @type {(y: number) => number} */
  const firstStepOf = (y) => scene[y]?.[2] ?? rowOfStep.length;

  return {
    last: rowOfStep.length,
    origin: 0,
    moment(step) {
      if (step === rowOfStep.length) return { scene, sentence: "done", values: {}, stack: [] };
      const i = rowOfStep[step];
      const run = step - firstStepOf(i);
      const [blanks, stars] = rows[i].slice(2 * run);
      return {
        scene,
        sentence: "prints",
        values: { i, blanks, stars },
        stack: [`i = ${i}`],
        line: lines[i],
        region: { x: scene[i][3 * run] - blanks, y: i, width: blanks + stars, height: 1 },
      };
    },
    over: (step) => firstStepOf((rowOfStep[step] ?? rows.length) + 1),
  };
}

/**
 * Lengthens the row's last run if the same step goes on with it.
 * @type {(runs: number[], x: number, length: number, step: number) => void}
 */
function addRun(runs, x, length, step) {
  const last = runs.length - 3;
  if (last >= 0 && runs[last + 2] === step && runs[last] + runs[last + 1] === x) runs[last + 1] += length;
  else runs.push(x, length, step);
}
