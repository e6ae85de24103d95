// What is said of a stop, a cell and a line of a learner's run. The Rust has the wording.
/** @import { Cell, RecordTrace, Say, Write } from "./data.js" */
/** @import { Layer, Output } from "./output.js" */
import { inPlainSymbols } from "./glyphs.js";

/** A longer text is told by its length. */
const MOST_QUOTED = 16;
/** @type {Record<string, string>} */
const NAMED = { " ": "aBlank", "␉": "tab", "␀": "nul" };

/** @type {(trace: RecordTrace, output: Output, stop: number, writes: Write[], say: Say) => string} */
export function aboutStop(trace, output, stop, writes, say) {
  if (stop === trace.stops.length) return say("end");
  const [site, , , , happening, count, outcome] = trace.stops[stop];
  const { line } = trace.sites[site];
  if (happening === "skips") return say(happening, { line, count });
  const rowsEnded = trace.rowEnds.filter((end) => end[0] === stop).map((end) => end[1]);
  const effects = [
    outcome === null ? "" : say(outcome ? "holds" : "fails", { line }),
    aboutWrites(writes, line, say),
    aboutRowEnds(rowsEnded, line, writes.length > 0, say),
    aboutFirstWrong(output, writes, stop, say),
  ].filter(Boolean);
  if (happening === "runs") return effects.join(" ") || aboutChanges(trace, stop, say);
  if (happening !== "calls" && happening !== "returns") {
    const key = happening === "loops" ? (["loopsNever", "loopsOnce"][count] ?? happening) : happening;
    return [say(key, { line, count }), ...effects].join(" ");
  }
  const { shown: call, returned, picture } = trace.calls[count];
  const ending = picture !== null ? "returnsRows" : returned !== null ? "returns" : "comesBack";
  const values = { line, call, value: returned ?? "", count: trace.pictures[picture ?? -1]?.height };
  return [say(happening === "calls" ? happening : ending, values), ...effects].join(" ");
}

/** @type {(writes: Write[], line: number, say: Say) => string} */
function aboutWrites(writes, line, say) {
  if (!writes.length) return "";
  const [column, row, , , , way] = writes[0];
  const rows = writes.map((write) => write[1]);
  const [top, bottom] = [rows.reduce((a, b) => Math.min(a, b)), rows.reduce((a, b) => Math.max(a, b))];
  const text = writes.map((write) => write[2]).join("");
  const isOnePiece = top === bottom && writes.every(([x], at) => !at || x === writes[at - 1][0] + [...writes[at - 1][2]].length);
  const what = isOnePiece ? named(text, say) : say("characters", { count: [...text].length });
  const where = top === bottom ? say("atCell", { row, column }) : say("inRows", { top, bottom });
  return say(way, { line, what, where });
}

/** @type {(rows: number[], line: number, hasWritten: boolean, say: Say) => string} */
function aboutRowEnds(rows, line, hasWritten, say) {
  if (rows.length > 1) return hasWritten ? "" : say("endsRows", { line, top: rows[0], bottom: rows[rows.length - 1] });
  return rows.length ? say(hasWritten ? "thenEndsRow" : "endsRow", { line, row: rows[0] }) : "";
}

/** @type {(output: Output, writes: Write[], stop: number, say: Say) => string} */
function aboutFirstWrong(output, writes, stop, say) {
  const cells = writes.flatMap(([x, y, text]) => [...text].map((_, at) => /** @type {Cell} */ ([x + at, y])));
  const cell = cells.find((cell) => output.isWrong(cell) && !output.isMissing(cell) && output.layersAt(cell).at(-1)?.stop === stop);
  if (!cell) return "";
  const [column, row] = cell;
  return aboutAnswer(output, cell, cells.length > 1 ? say("atCell", { row, column }) : say("there"), say);
}

/** @type {(output: Output, cell: Cell, where: string, say: Say) => string} */
function aboutAnswer(output, cell, where, say) {
  const wanted = output.wantedAt(cell);
  return wanted ? say("butWanted", { where, wanted: named(wanted, say) }) : say("nothingWanted", { where });
}

/** The numbers that a statement has changed, where the next stop shows them. @type {(trace: RecordTrace, stop: number, say: Say) => string} */
function aboutChanges({ stops, sites }, stop, say) {
  const [site, call, values, level] = stops[stop];
  const { line, names } = sites[site];
  const next = stops[stop + 1];
  // Between two rounds a loop changes numbers too, and those are not this line's work.
  if (!next || next[1] !== call || next[3] !== level || sites[next[0]].line <= line) return say("runs", { line });
  const changes = sites[next[0]].names.flatMap((name, at) => {
    const value = next[2][at];
    return value === null || value === values[names.indexOf(name)] ? [] : [`${name} = ${value}`];
  });
  return changes.length ? say("sets", { line, values: changes.join(", ") }) : say("runs", { line });
}

/** @type {(output: Output, cell: Cell, stop: number, say: Say) => string} */
export function aboutCell(output, cell, stop, say) {
  const [column, row] = cell;
  const place = say("cell", { row, column });
  if (output.isMissing(cell)) return aboutMissing(output, cell, place, stop, say);
  const layers = output.layersAt(cell);
  const layer = layers.filter((layer) => layer.stop <= stop).pop();
  if (!layer) return say("nothingHere", { place });
  const what = named(layer.character, say);
  const sentences = [layer.line === null ? say("writtenUnseen", { place, what }) : say("writtenBy", { place, what, line: layer.line })];
  const top = layers[layers.length - 1];
  if (layer !== top) sentences.push(say("laterPaintedOver", { what: named(top.character, say) }));
  else if (output.isWrong(cell)) sentences.push(aboutAnswer(output, cell, say("there"), say));
  const under = layers[layers.indexOf(layer) - 1];
  if (under?.line && under.isStroke && under.character !== layer.character) sentences.push(say("paintsOver", { what: named(under.character, say), line: under.line }));
  return sentences.join(" ");
}

/** @type {(output: Output, cell: Cell, place: string, stop: number, say: Say) => string} */
function aboutMissing(output, cell, place, stop, say) {
  const wanted = output.wantedAt(cell);
  if (!wanted) return say("breaksDiffer", { place });
  const lack = wanted === " " ? say("endsBefore", { place }) : say("neverWritten", { place, wanted: named(wanted, say) });
  const nearest = nearestTo(output, cell, stop);
  if (!nearest?.layer.line) return lack;
  /** @type {(distance: number, less: string, more: string) => string[]} */
  const way = (distance, less, more) => {
    const count = Math.abs(distance);
    return count ? [say((distance < 0 ? less : more) + (count === 1 ? "One" : ""), { count })] : [];
  };
  const ways = [...way(nearest.cell[1] - cell[1], "above", "below"), ...way(nearest.cell[0] - cell[0], "left", "right")];
  return `${lack} ${say("nearest", { line: nearest.layer.line, distance: ways.join(", ") })}`;
}

/**
 * The visible character of the output that is nearest to a cell. Of equally near ones it is that of `stop`, or else the last.
 * @type {(output: Output, cell: Cell, stop?: number) => {cell: Cell, layer: Layer} | undefined}
 */
export function nearestTo(output, [x, y], stop) {
  /** @type {{cell: Cell, layer: Layer, distance: number} | undefined} */
  let best;
  for (const [cell, layer] of output.all()) {
    if (layer.character === " " || !layer.isStroke || layer !== output.layersAt(cell).at(-1)) continue;
    // A row is about twice as tall as a column is wide.
    const distance = Math.abs(cell[0] - x) + 2 * Math.abs(cell[1] - y);
    const winsTie = best && best.layer.stop !== stop && (layer.stop === stop || layer.stop > best.layer.stop);
    if (!best || distance < best.distance || (distance === best.distance && winsTie)) best = { cell, layer, distance };
  }
  return best;
}

/** @type {(trace: RecordTrace, output: Output, line: number, work: {isOwn: boolean, isChosen: (layer: Layer) => boolean}, say: Say) => string} */
export function aboutLine(trace, output, line, { isOwn, isChosen }, say) {
  if (trace.neverRan.includes(line)) return say("lineNeverRan", { line });
  const chosen = [...output.all()].filter(([, layer]) => isChosen(layer));
  if (!chosen.length) return say("lineWroteNothing", { line });
  const blanks = chosen.filter(([, layer]) => layer.character === " ").length;
  const isLasting = (/** @type {[Cell, Layer]} */ [cell, layer]) => layer === output.layersAt(cell).at(-1);
  const wrong = chosen.filter((one) => isLasting(one) && output.isWrong(one[0]) && !output.isMissing(one[0])).length;
  const covered = chosen.filter((one) => !isLasting(one)).length;
  const amounts = [
    chosen.length > blanks && (chosen.length - blanks === 1 ? say("character") : say("characters", { count: chosen.length - blanks })),
    blanks && named(" ".repeat(blanks), say),
  ];
  return [
    say(isOwn ? "lineWrote" : "lineCallsWrote", { line, what: amounts.filter(Boolean).join(", ") }),
    wrong && say("countWrong", { count: wrong }),
    covered && say("countPaintedOver", { count: covered }),
  ].filter(Boolean).join(" ");
}

/** @type {(text: string, say: Say) => string} */
function named(text, say) {
  const count = [...text].length;
  if (Object.hasOwn(NAMED, text)) return say(NAMED[text]);
  if (/^ +$/.test(text)) return say("blanks", { count });
  return count > MOST_QUOTED ? say("characters", { count }) : `“${inPlainSymbols(text).replaceAll(" ", "·")}”`;
}
