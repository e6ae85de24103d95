// A lesson's stars: painted one by one where cells can be seen, else a pixel for many.
/** @import { Picture, Place, Scene } from "./data.js" */
import { Glyphs, showsCells } from "./glyphs.js";
import { stepAt } from "./scene.js";

const NEVER = 0x7fffffff;

/**
 * Gives the picture of a scene at a step.
 * @type {(star: string) => (scene: Scene, step: number) => Picture}
 */
export function picturesOfStars(star) {
  /** @type {Raster | undefined} */
  let raster;
  return (scene, step) => ({
    paint(pen, place, colour) {
      const inks = ["star", "accent", "ghost"].map(colour);
      if (showsCells(place)) return paintCells(new Glyphs(pen, place), scene, step, inks, star);
      if (raster?.scene !== scene || raster.cellWidth !== place.cellWidth) raster = new Raster(scene, place);
      pen.putImageData(raster.imageAt(step, inks), place.left, place.top);
    },
    // A pixel that stands for many cells looks like a star if any of them is one.
    stepAt: (cell, pixel) => stepAt(scene, ...cell) ?? (pixel && raster?.stepAt(...pixel)),
  });
}

/** `inks` are for past, present and future. @type {(glyphs: Glyphs, scene: Scene, step: number, inks: string[], star: string) => void} */
function paintCells(glyphs, scene, step, inks, star) {
  const { view } = glyphs.place;
  for (let y = view.y; y < view.y + view.height; y++) {
    const runs = scene[y] ?? [];
    for (let at = 0; at < runs.length; at += 3) {
      const ink = inks[Math.sign(runs[at + 2] - step) + 1];
      const end = Math.min(runs[at] + runs[at + 1], view.x + view.width);
      for (let x = Math.max(runs[at], view.x); x < end; x++) glyphs.add(star, x, y, ink);
    }
  }
  glyphs.finish();
}

/** The first step that inks each pixel of a whole scene, found once so that a frame is one pass. */
class Raster {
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
