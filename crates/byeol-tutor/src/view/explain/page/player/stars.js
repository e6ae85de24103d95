// Paints a scene's stars: one by one where cells can be seen, else a pixel for many.
/** @import { Region, Scene } from "./data.js" */

/**
 * Where the cells in view lie on a canvas, and a cell's size, in device pixels.
 * @typedef {{view: Region, left: number, top: number, cellWidth: number, cellHeight: number}} Place
 */

const NEVER = 0x7fffffff;
/** In CSS pixels. A narrower cell cannot hold the shape of a star. */
const GLYPH_CELL = 8;

/** @type {(place: Place, x: number, y: number) => [number, number]} */
export function toCanvas({ view, left, top, cellWidth, cellHeight }, x, y) {
  return [left + (x - view.x) * cellWidth, top + (y - view.y) * cellHeight];
}

/**
 * @param {CanvasRenderingContext2D} pen @param {Place} place @param {Scene} scene @param {number} step
 * @param {string[]} inks For past, present and future.
 * @param {string} star The character that the pattern is drawn with.
 */
export function paintCells(pen, place, scene, step, inks, star) {
  const { view, cellWidth, cellHeight } = place;
  const asGlyphs = cellWidth >= GLYPH_CELL * devicePixelRatio;
  const paths = inks.map(() => new Path2D());
  pen.font = `${cellWidth}px ui-monospace, monospace`;
  pen.textAlign = "center";
  for (let y = view.y; y < view.y + view.height; y++) {
    const runs = scene[y] ?? [];
    for (let at = 0; at < runs.length; at += 3) {
      const when = Math.sign(runs[at + 2] - step) + 1;
      const end = Math.min(runs[at] + runs[at + 1], view.x + view.width);
      for (let x = Math.max(runs[at], view.x); x < end; x++) {
        if (!asGlyphs) {
          paths[when].rect(...toCanvas(place, x, y), cellWidth * 0.88, cellHeight * 0.88);
        } else if (star === "*") {
          addAsterisk(paths[when], toCanvas(place, x + 0.5, y + 0.5), cellWidth * 0.38);
        } else {
          pen.fillStyle = inks[when];
          pen.fillText(star, ...toCanvas(place, x + 0.5, y + 0.5));
        }
      }
    }
  }
  pen.lineWidth = cellWidth / 8;
  pen.lineCap = "round";
  paths.forEach((path, when) => {
    pen.strokeStyle = pen.fillStyle = inks[when];
    if (asGlyphs) pen.stroke(path);
    else pen.fill(path);
  });
}

/** A font's asterisk is small and sits high. @type {(path: Path2D, centre: [number, number], radius: number) => void} */
function addAsterisk(path, [x, y], radius) {
  for (const [dx, dy] of [[0, 1], [0.87, 0.5], [0.87, -0.5]]) {
    path.moveTo(x - dx * radius, y - dy * radius);
    path.lineTo(x + dx * radius, y + dy * radius);
  }
}

/** The first step that inks each pixel of a whole scene, found once so that a frame is one pass. */
export class Raster {
  /** @param {Scene} scene @param {Place} place */
  constructor(scene, { view, cellWidth, cellHeight }) {
    const width = Math.ceil(view.width * cellWidth);
    this.scene = scene;
    this.cellWidth = cellWidth;
    this.image = new ImageData(width, Math.ceil(view.height * cellHeight));
    this.steps = new Int32Array(width * this.image.height).fill(NEVER);
    /** @type {(from: number, length: number, scale: number) => [number, number]} */
    const span = (from, length, scale) => [
      Math.floor(from * scale),
      // The last cell inks at least the pixel that it starts in.
      Math.max(Math.floor((from + length - 1) * scale) + 1, Math.floor((from + length) * scale)),
    ];
    scene.forEach((runs, y) => {
      const [top, bottom] = span(y, 1, cellHeight);
      for (let at = 0; at < runs.length; at += 3) {
        const [left, right] = span(runs[at], runs[at + 1], cellWidth);
        for (let row = top; row < bottom; row++) {
          for (let pixel = row * width + left; pixel < row * width + right; pixel++) {
            this.steps[pixel] = Math.min(this.steps[pixel], runs[at + 2]);
          }
        }
      }
    });
  }

  /** @param {number} step @param {string[]} inks For past, present and future, as `#rrggbb`. */
  imageAt(step, inks) {
    const [past, present, future] = inks.map(asPixel);
    const pixels = new Uint32Array(this.image.data.buffer);
    for (let at = 0; at < pixels.length; at++) {
      const drawn = this.steps[at];
      pixels[at] = drawn === NEVER ? 0 : drawn < step ? past : drawn === step ? present : future;
    }
    return this.image;
  }

  /** @param {number} across @param {number} down */
  stepAt(across, down) {
    const step = this.steps[Math.floor(down) * this.image.width + Math.floor(across)];
    return step === NEVER ? undefined : step;
  }
}

/** `#rrggbb` as the four bytes of an opaque pixel. @type {(hex: string) => number} */
function asPixel(hex) {
  const channels = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
}
