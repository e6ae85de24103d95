// What a learner's program wrote, cell by cell, over the answer.
/** @import { Cell, Picture, Place, RecordTrace, Region } from "./data.js" */
import { Glyphs, toCanvas } from "./glyphs.js";

/**
 * @typedef {{character: string, stop: number, line: number | null, way: string, isStroke: boolean}} Layer One writing of a cell.
 * @typedef {object} Sight How far the output is shown.
 * @property {number} stop
 * @property {boolean} showsMissing
 * @property {(layer: Layer) => boolean} [isChosen] If given, these layers stand out and the others are faint.
 */

/** Whether the last of a cell's layers hides another character that was drawn. @type {(layers: Layer[]) => boolean} */
export function hidesAStroke(layers) {
  return layers.some(({ character, isStroke }) => isStroke && character !== layers.at(-1)?.character);
}

export class Output {
  /** @param {Region} whole @param {Pick<RecordTrace, "answer" | "writes" | "wrong" | "missing">} trace */
  constructor(whole, { answer, writes, wrong, missing }) {
    this.whole = whole;
    this.answer = answer.map((row) => [...row]);
    this.wrong = new Set(wrong.map((cell) => this.indexOf(cell)));
    this.missing = new Set(missing.map((cell) => this.indexOf(cell)));
    /** Of each cell that has any, the lowest first. @type {Map<number, Layer[]>} */
    this.layers = new Map();
    for (const [x, y, text, stop, line, way, isStroke] of writes) {
      [...text].forEach((character, at) => {
        const index = this.indexOf([x + at, y]);
        if (!this.layers.has(index)) this.layers.set(index, []);
        this.layers.get(index)?.push({ character, stop, line, way, isStroke });
      });
    }
  }

  /** @param {Cell} cell */
  indexOf([x, y]) {
    return (y - this.whole.y) * this.whole.width + x - this.whole.x;
  }

  /** @param {Cell} cell */
  layersAt(cell) {
    return this.layers.get(this.indexOf(cell)) ?? [];
  }

  /** Nothing past the end of the answer's row. @param {Cell} cell @returns {string | undefined} */
  wantedAt([x, y]) {
    return this.answer[y - this.whole.y]?.[x - this.whole.x];
  }

  /** Whether it differs from the answer in the end. @param {Cell} cell */
  isWrong(cell) {
    return this.wrong.has(this.indexOf(cell));
  }

  /** Whether it is wrong because nothing was drawn there. @param {Cell} cell */
  isMissing(cell) {
    return this.missing.has(this.indexOf(cell));
  }

  /** Every layer, with its cell. @returns {Generator<[Cell, Layer]>} */
  *all() {
    const { x, y, width } = this.whole;
    for (const [index, layers] of this.layers) {
      for (const layer of layers) yield [[x + (index % width), y + Math.floor(index / width)], layer];
    }
  }

  /** @param {Sight} sight @returns {Picture} */
  picture(sight) {
    return { paint: (pen, place, colour) => paint(this, sight, pen, place, colour) };
  }
}

/**
 * A wrong cell is a filled box, a missing one a dashed box, and one that was painted over has a folded corner.
 * @type {(output: Output, sight: Sight, pen: CanvasRenderingContext2D, place: Place, colour: (name: string) => string) => void}
 */
function paint(output, { stop, showsMissing, isChosen }, pen, place, colour) {
  const [star, accent, ghost, quiet, bad, panel, wash] = ["star", "accent", "ghost", "quiet", "bad", "panel", "wash"].map(colour);
  const { view, cellWidth, cellHeight } = place;
  const { whole } = output;
  const glyphs = new Glyphs(pen, place);
  const [missing, corners, fresh] = [new Path2D(), new Path2D(), new Path2D()];
  const inset = cellWidth / 16;
  for (let y = view.y; y < Math.min(view.y + view.height, whole.y + whole.height); y++) {
    for (let x = view.x; x < Math.min(view.x + view.width, whole.x + whole.width); x++) {
      const [layers, wanted] = [output.layersAt([x, y]), output.wantedAt([x, y]) ?? " "];
      const [left, top] = toCanvas(place, x, y);
      /** @type {[number, number, number, number]} */
      const box = [left + inset, top + inset, cellWidth - 2 * inset, cellHeight - 2 * inset];
      const written = layers.filter((layer) => layer.stop <= stop);
      const chosen = isChosen && written.filter(isChosen).pop();
      const layer = chosen ?? written.at(-1);
      const isFresh = isChosen ? Boolean(chosen) : layer?.stop === stop && layer.line !== null;
      const isFaint = isChosen && !chosen;
      const isMissing = output.isMissing([x, y]);
      const isWrong = layer && layer === layers.at(-1) && output.isWrong([x, y]) && !isMissing && !isFaint;
      if (isMissing && showsMissing) missing.rect(...box);
      if (isWrong || isFresh) {
        pen.fillStyle = isWrong ? bad : wash;
        pen.fillRect(...box);
      }
      if (isFresh && (isWrong || (layer?.character === " " && layer.way !== "gathers"))) fresh.rect(...box);
      if (!isFaint && hidesAStroke(written)) {
        corners.moveTo(left + 0.55 * cellWidth, top);
        corners.lineTo(left + cellWidth, top);
        corners.lineTo(left + cellWidth, top + 0.45 * cellWidth);
      }
      if (isWrong) {
        if (glyphs.haveShapes) glyphs.add(layer.character, x, y, panel);
      } else if (layer && (layer.character !== " " || wanted === " ")) {
        const usual = layer.character === " " ? (layer.isStroke ? quiet : ghost) : star;
        glyphs.add(layer.character, x, y, isFresh ? accent : isFaint ? ghost : usual);
      } else if (wanted !== " " && (glyphs.haveShapes || !(isMissing && showsMissing))) {
        glyphs.add(wanted, x, y, ghost);
      }
    }
  }
  glyphs.finish();
  pen.fillStyle = colour("outer");
  pen.fill(corners);
  pen.lineCap = "butt";
  pen.lineWidth = Math.max(devicePixelRatio * (glyphs.haveShapes ? 1 : 0.6), cellWidth / 18);
  pen.strokeStyle = accent;
  if (glyphs.haveShapes) pen.stroke(fresh);
  pen.strokeStyle = bad;
  pen.setLineDash(glyphs.haveShapes ? [cellWidth / 5, cellWidth / 7] : []);
  pen.stroke(missing);
  pen.setLineDash([]);
}
