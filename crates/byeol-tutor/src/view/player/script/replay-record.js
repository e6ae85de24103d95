// A learner's run, with one step for each stop that the Rust has chosen.
/** @import { Frame, Moment, RecordTrace, Region, Replay, Say, Write } from "./data.js" */
/** @import { Layer } from "./output.js" */
import { hidesAStroke, Output } from "./output.js";
import { aboutCell, aboutLine, aboutStop, nearestTo } from "./record-sentences.js";

/** Of a deeper stack, the middle is left out. */
const [OUTER_FRAMES, INNER_FRAMES] = [3, 7];

/** @type {(trace: RecordTrace, whole: Region) => Replay} */
export function replayRecord(trace, whole) {
  const { sites, stops, calls, writes, mistake, neverRan } = trace;
  const last = stops.length;
  const output = new Output(whole, trace);
  const regions = regionsOfCalls(trace);
  const asideAt = asidesOf(trace);
  /** @type {Write[][]} */
  const writesAt = [];
  for (const write of writes) (writesAt[write[3]] ??= []).push(write);
  /** @type {number[]} */
  const depths = [];
  for (const { parent } of calls) depths.push(parent === null ? 1 : depths[parent] + 1);
  const deepest = depths.reduce((most, depth) => Math.max(most, depth), 0);

  /** @type {(stop: number) => number} */
  const lineAt = (stop) => sites[stops[stop][0]].line;
  /** @type {(stop: number | null) => Frame["variables"]} */
  function variablesAt(stop) {
    if (stop === null) return [];
    const [site, , values] = stops[stop];
    return values.flatMap((value, at) => (value === null ? [] : [[sites[site].names[at], value]]));
  }
  /** The calls that led to a stop, the outermost first. @type {(stop: number) => number[]} */
  function chainAt(stop) {
    const chain = [];
    for (let call = stops[stop]?.[1] ?? null; call !== null; call = calls[call].parent) chain.push(call);
    return chain.reverse();
  }

  /** @type {(stop: number, say: Say) => Frame[]} */
  function framesAt(stop, say) {
    const chain = chainAt(stop);
    if (!calls.length) return [{ variables: variablesAt(stop) }];
    const ofTop = variablesAt(chain.length ? calls[chain[0]].madeAt : stop);
    /** @type {(call: number, at: number) => Frame} */
    const frameOf = (call, at) => {
      const { shown, parameters } = calls[call];
      if (at === chain.length - 1) return { call: shown, variables: variablesAt(stop) };
      // A caller shows only what its call and the top level do not.
      const isNews = (/** @type {Frame["variables"][0]} */ [name, value]) =>
        !parameters.includes(name) && !ofTop.some((other) => other[0] === name && other[1] === value);
      return { call: shown, variables: variablesAt(calls[chain[at + 1]].madeAt).filter(isNews) };
    };
    const frames = [{ call: say("topLevel"), variables: ofTop }, ...chain.map(frameOf)];
    const count = frames.length - OUTER_FRAMES - INNER_FRAMES;
    if (count > 1) frames.splice(OUTER_FRAMES, count, { call: say("moreCalls", { count }), variables: [] });
    return frames;
  }

  /** What a line wrote or, if that is nothing, what its calls wrote. @param {number} line */
  function workOf(line) {
    const isOwn = writes.some((write) => write[4] === line);
    /** @type {boolean[]} */
    const isUnder = [];
    for (const call of calls) isUnder.push(call.line === line || (call.parent !== null && isUnder[call.parent]));
    /** @type {(layer: Layer) => boolean} */
    const isChosen = (layer) => (isOwn ? layer.line === line : layer.line !== null && Boolean(isUnder[stops[layer.stop][1] ?? -1]));
    return { isOwn, isChosen };
  }

  /** @type {(stop: number) => Moment} */
  function momentAt(stop) {
    // After a crash, the last line and its calls are what there is to see.
    const shown = stop === last && trace.endsEarly ? last - 1 : stop;
    const isRunning = shown >= 0 && shown < last;
    const [call, caller] = chainAt(shown).reverse();
    const [x, y] = writesAt[stop]?.[0] ?? writes.filter((write) => write[3] <= stop).pop() ?? writes[0] ?? [whole.x, whole.y];
    return {
      picture: output.picture({ stop, showsMissing: stop >= (mistake?.stop ?? last) }),
      sentence: (say) => aboutStop(trace, output, stop, writesAt[stop] ?? [], say),
      frames: (say) => (isRunning ? framesAt(shown, say) : []),
      parts: isRunning ? [String(lineAt(shown))] : [],
      callerPart: calls[call] && String(calls[call].line),
      region: regions[call],
      outer: regions[caller],
      centre: [x, y],
      aside: asideAt(stop),
    };
  }

  /** @type {[string, string, boolean][]} */
  const legend = [
    ["drawn", "written", true],
    ["drawing", "writing", true],
    ["to-draw", "answer", true],
    ["wrong", "wrong", trace.wrong.length > trace.missing.length],
    ["missing", "missing", trace.missing.length > 0],
    ["painted-over", "paintedOver", [...output.layers.values()].some(hidesAStroke)],
    ["region", "thisCall", regions.length > 0],
  ];

  return {
    last,
    origin: 0,
    // The current frame's values often take a second line.
    depth: Math.min(deepest + 1, OUTER_FRAMES + INNER_FRAMES + 1) + 1,
    legend: legend.filter((entry) => entry[2]).map(([sample, word]) => [sample, word]),
    hasCalls: calls.length > 0,
    hasAsides: trace.pictures.length > 0,
    recorded: { neverRan, mistake },
    moment(stop, { cell, line } = {}) {
      const moment = momentAt(stop);
      if (line !== undefined) {
        const work = workOf(line);
        return {
          ...moment,
          picture: output.picture({ stop: last, showsMissing: false, isChosen: work.isChosen }),
          sentence: (say) => aboutLine(trace, output, line, work, say),
          chosenPart: String(line),
          region: undefined,
          outer: undefined,
        };
      }
      if (!cell) return moment;
      const picture = output.isMissing(cell) ? output.picture({ stop, showsMissing: true }) : moment.picture;
      return { ...moment, picture, chosenCell: cell, centre: cell, sentence: (say) => aboutCell(output, cell, stop, say) };
    },
    over(stop) {
      let next = stop + 1;
      while (next < last && stops[next][3] > stops[stop][3]) next++;
      return next;
    },
    stepOf(cell, from) {
      if (output.isMissing(cell)) return nearestTo(output, cell)?.layer.stop ?? last;
      // Asked again, it goes back through what was painted over.
      const layers = output.layersAt(cell).filter((layer, at, all) => layer.isStroke || at === all.length - 1);
      return (layers.filter((layer) => layer.stop < (from ?? 0)).pop() ?? layers.at(-1))?.stop;
    },
  };
}

/** The box round all that can be seen of each call's work, with that of its calls. @type {(trace: RecordTrace) => Region[]} */
function regionsOfCalls({ calls, stops, writes }) {
  /** @type {Region[]} */
  const regions = [];
  /** @type {(call: number | null, added: Region | undefined) => void} */
  const widen = (call, added) => {
    if (call === null || !added) return;
    const old = regions[call] ?? added;
    const [x, y] = [Math.min(old.x, added.x), Math.min(old.y, added.y)];
    const [right, bottom] = [Math.max(old.x + old.width, added.x + added.width), Math.max(old.y + old.height, added.y + added.height)];
    regions[call] = { x, y, width: right - x, height: bottom - y };
  };
  for (const [x, y, text, stop, , way, isStroke] of writes) {
    const width = [...text.trim()].length;
    // A text may be copied all over the picture, so it has no one place.
    if (width && isStroke && way !== "gathers") widen(stops[stop]?.[1] ?? null, { x: x + text.search(/\S/), y, width, height: 1 });
  }
  for (let call = calls.length - 1; call >= 0; call--) widen(calls[call].parent, regions[call]);
  return regions;
}

/** Gives the rows that were last returned at a stop. @type {(trace: RecordTrace) => (stop: number) => Moment["aside"]} */
function asidesOf({ stops, calls, pictures }) {
  const givesRows = (/** @type {number} */ stop) => stops[stop][4] === "returns" && calls[stops[stop][5]].picture !== null;
  const returns = [...stops.keys()].filter(givesRows);
  return (stop) => {
    const latest = returns.filter((other) => other <= stop).pop();
    if (latest === undefined) return undefined;
    const { shown, picture } = calls[stops[latest][5]];
    const { rows } = pictures[picture ?? 0];
    const view = { x: 1, y: 1, width: Math.max(1, ...rows.map((row) => [...row].length)), height: Math.max(1, rows.length) };
    /** @type {Write[]} */
    const writes = rows.map((row, at) => [1, at + 1, row, 0, null, "gathers", true]);
    return {
      title: (say) => say("returnedBy", { call: shown }),
      view,
      picture: new Output(view, { answer: [], wrong: [], missing: [], writes }).picture({ stop: 0, showsMissing: false }),
    };
  };
}
