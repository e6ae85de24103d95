// Characters in the cells of a canvas.
/** @import { Place } from "./data.js" */

/** In CSS pixels. A cell below the first is too small to see, and below the second to hold the shape of a star. */
const [VISIBLE_CELL, GLYPH_CELL] = [3, 8];
/** Many computers have no font with Unicode's pictures for these characters. @type {Record<string, string>} */
const PLAIN_SYMBOLS = { "␀": "Ø", "␉": "→", "␍": "¶", "␛": "§" };

/** @type {(text: string) => string} */
export const inPlainSymbols = (text) => text.replace(/[␀-␟]/g, (symbol) => PLAIN_SYMBOLS[symbol] ?? symbol);

/** @type {(place: Place) => boolean} */
export const showsCells = (place) => place.cellWidth >= VISIBLE_CELL * devicePixelRatio;

/** @type {(place: Place, x: number, y: number) => [number, number]} */
export function toCanvas({ view, left, top, cellWidth, cellHeight }, x, y) {
  return [left + (x - view.x) * cellWidth, top + (y - view.y) * cellHeight];
}

/** Gathers the shapes of each ink in one path, which is far quicker than painting each. */
export class Glyphs {
  /** @param {CanvasRenderingContext2D} pen @param {Place} place */
  constructor(pen, place) {
    this.pen = pen;
    this.place = place;
    /** Otherwise every character is a block. */
    this.haveShapes = place.cellWidth >= GLYPH_CELL * devicePixelRatio;
    /** @type {Map<string, Path2D>} */
    this.paths = new Map();
    pen.font = `${Math.min(0.85 * place.cellHeight, 1.5 * place.cellWidth)}px ui-monospace, Consolas, monospace`;
    pen.textAlign = "center";
  }

  /** A blank is a dot. @param {string} character @param {number} x @param {number} y @param {string} ink */
  add(character, x, y, ink) {
    const { pen, place } = this;
    const { cellWidth, cellHeight } = place;
    const path = this.paths.get(ink) ?? new Path2D();
    this.paths.set(ink, path);
    const [across, down] = toCanvas(place, x + 0.5, y + 0.5);
    if (character === " ") {
      if (!this.haveShapes) return;
      path.moveTo(across, down);
      path.lineTo(across + 0.1, down);
    } else if (!this.haveShapes) {
      path.rect(...toCanvas(place, x, y), cellWidth * 0.88, cellHeight * 0.88);
    } else if (character === "*") {
      addAsterisk(path, [across, down], cellWidth * 0.38);
    } else {
      pen.fillStyle = ink;
      pen.fillText(inPlainSymbols(character), across, down, cellWidth);
    }
  }

  finish() {
    const { pen } = this;
    pen.lineWidth = this.place.cellWidth / 8;
    pen.lineCap = "round";
    for (const [ink, path] of this.paths) {
      pen.strokeStyle = pen.fillStyle = ink;
      if (this.haveShapes) pen.stroke(path);
      else pen.fill(path);
    }
  }
}

/** A font's asterisk is small and sits high. @type {(path: Path2D, centre: [number, number], radius: number) => void} */
function addAsterisk(path, [x, y], radius) {
  for (const [dx, dy] of [[0, 1], [0.87, 0.5], [0.87, -0.5]]) {
    path.moveTo(x - dx * radius, y - dy * radius);
    path.lineTo(x + dx * radius, y + dy * radius);
  }
}
