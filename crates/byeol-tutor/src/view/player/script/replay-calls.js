// A recursion, with one step for each call.
/** @import { CallTrace, Frame, LessonReplay, Region, Variables } from "./data.js" */
import { addRun, emptyScene } from "./scene.js";

/** @type {(trace: CallTrace, height: number) => LessonReplay} */
export function replayCalls({ origin, levels, depths, right, down }, height) {
  const scene = emptyScene(height);
  const count = depths.length;
  // A call's rank is its place among its caller's calls.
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
    for (const { x, y, length, direction } of levels[depth].lines) {
      for (let at = 0; at < length; at++) {
        addRun(scene[ys[call] + y + at * direction[1]], origin + xs[call] + x + at * direction[0], 1, call);
      }
    }
  }

  /** @type {(call: number) => Region} */
  const regionOf = (call) => {
    const { left, width, height } = levels[depths[call]];
    return { x: origin + xs[call] + left, y: ys[call], width, height, peaked: left < 0 };
  };
  /** The part of the code that made a call, and its loop's variables. @type {(call: number) => [string, Variables]} */
  const madeBy = (call) => (call ? levels[depths[call] - 1].children[ranks[call]] : ["start", []]);

  /** @type {(call: number) => Frame[]} */
  function stackOf(call) {
    const frames = [];
    /** @type {Variables} */
    let ofLoop = [];
    for (let frame = call; frame >= 0; frame = parents[frame]) {
      const { size, variables } = levels[depths[frame]];
      frames.push({ call: `draw(${xs[frame]}, ${ys[frame]}, ${size})`, variables: [...variables, ...ofLoop] });
      ofLoop = madeBy(frame)[1];
    }
    return frames.reverse();
  }

  return {
    last: count,
    origin,
    depth: levels.length,
    legend: [["region", "thisCall"], ["outer", "caller"], ["ring", "point"]],
    moment(call) {
      if (call === count) return { scene, sentence: (say) => say("returned", { count }), frames: [], parts: ["print"] };
      const [x, y, { size, sentence, parts, variables }] = [xs[call], ys[call], levels[depths[call]]];
      return {
        scene,
        sentence: (say) => say(sentence, { x, y, n: size, ...Object.fromEntries(variables) }),
        frames: stackOf(call),
        parts,
        callerPart: madeBy(call)[0],
        region: regionOf(call),
        outer: call ? regionOf(parents[call]) : undefined,
        point: [origin + x, y],
      };
    },
    over(call) {
      let next = call + 1;
      while (next < count && depths[next] > depths[call]) next++;
      return next;
    },
    holder(x, y) {
      for (let call = count - 1; call >= 0; call--) {
        if (regionHolds(regionOf(call), x, y)) return call;
      }
      return undefined;
    },
  };
}

/** @type {(region: Region, x: number, y: number) => boolean} */
function regionHolds(region, x, y) {
  const row = y - region.y;
  // A peaked region is one column narrower on each side with every row above its last.
  const inset = region.peaked ? region.height - 1 - row : 0;
  return row >= 0 && row < region.height && x >= region.x + inset && x < region.x + region.width - inset;
}
