// A canvas that shows a moment: its stars, the marks on them, and the axes.
/** @import { Moment, PlayerData, Region, Replay, Scene } from "./data.js" */
/** @import { Place } from "./stars.js" */
import { stepAt } from "./scene.js";
import { paintCells, Raster, toCanvas } from "./stars.js";

/** In CSS pixels. A cell below the first is too small to see, and below the second to hold a digit with room to spare. */
const [VISIBLE_CELL, DIGIT_CELL, LARGEST_CELL] = [3, 12, 56];
/** Round the figure there is room for outlines and rings: so many cells, and so many CSS pixels more. */
const [MARGIN_CELLS, MARGIN] = [0.5, 8];

export class Board {
  /** @param {HTMLCanvasElement} canvas @param {PlayerData} data */
  constructor(canvas, data) {
    this.canvas = canvas;
    this.data = data;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    /** @type {Place} */
    this.place = { view: { x: 0, y: 0, width: 1, height: 1 }, left: 0, top: 0, cellWidth: 1, cellHeight: 1 };
    /** That of the axes' numbers, in device pixels. */
    this.fontSize = 1;
    /** @type {Raster | undefined} */
    this.raster = undefined;
  }

  get showsCells() {
    return this.place.cellWidth >= VISIBLE_CELL * devicePixelRatio;
  }

  get margin() {
    return MARGIN_CELLS * this.place.cellWidth + MARGIN * devicePixelRatio;
  }

  /** Centres the view between its axes and the room for a row's counts, and clears the canvas. @param {Region} view */
  fit(view) {
    const { canvas, data } = this;
    canvas.width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
    canvas.height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
    const fontSize = (this.fontSize = 0.75 * (parseFloat(getComputedStyle(canvas).fontSize) || 16) * devicePixelRatio);
    const margin = MARGIN * devicePixelRatio;
    const [left, top] = [fontSize * (0.5 + 0.6 * String(data.height).length) + margin, fontSize * 1.4 + margin];
    const [width, height] = [canvas.width - left - 1.5 * margin, canvas.height - top - 2 * fontSize - margin];
    // A square figure keeps square cells; the others get the tall cells of text.
    const aspect = data.width > 1.5 * data.height ? 1.7 : 1;
    const fitting = Math.min(width / (view.width + 2 * MARGIN_CELLS), height / (view.height * aspect + MARGIN_CELLS));
    const cellWidth = Math.max(1e-4, Math.min(fitting, LARGEST_CELL * devicePixelRatio));
    this.place = {
      view,
      left: Math.round(left + (width - view.width * cellWidth) / 2),
      top: Math.round(top + (height - (view.height * aspect - MARGIN_CELLS) * cellWidth) / 2),
      cellWidth,
      cellHeight: cellWidth * aspect,
    };
  }

  /** @param {Region} view @param {Replay} replay @param {Moment} moment @param {number} step */
  paint(view, replay, { scene, region, outer, point, counted }, step) {
    this.fit(view);
    const { pen, place, margin } = this;
    const style = getComputedStyle(this.canvas);
    /** @type {(name: string) => string} */
    const colour = (name) => style.getPropertyValue(`--${name}`).trim();
    const inks = ["star", "accent", "ghost"].map(colour);
    pen.textBaseline = "middle";
    this.paintAxes(replay.origin, colour("quiet"));

    // A close-up shows only part of a large region, whose outline must not run through the axes.
    const below = counted ? this.canvas.height : margin;
    pen.beginPath();
    pen.rect(place.left - margin, place.top - margin, view.width * place.cellWidth + 2 * margin, margin + view.height * place.cellHeight + below);
    pen.clip();
    if (this.showsCells) {
      pen.fillStyle = colour("wash");
      if (region) pen.fill(this.outline(region));
      paintCells(pen, place, scene, step, inks, this.data.star);
    } else {
      pen.putImageData(this.rasterOf(scene).imageAt(step, inks), place.left, place.top);
    }
    pen.lineWidth = 2 * devicePixelRatio;
    pen.lineJoin = "round";
    if (counted && this.showsCells) {
      this.paintCounts(counted, [colour("outer"), colour("accent")], colour("panel"));
      return;
    }
    pen.strokeStyle = colour("outer");
    if (outer) pen.stroke(this.outline(outer));
    pen.strokeStyle = colour("accent");
    if (region) pen.stroke(this.outline(region));
    if (point) pen.stroke(this.ring(point));
  }

  /** @param {Scene} scene */
  rasterOf(scene) {
    if (this.raster?.scene !== scene || this.raster.cellWidth !== this.place.cellWidth) {
      this.raster = new Raster(scene, this.place);
    }
    return this.raster;
  }

  /** @param {Region} region */
  outline({ x, y, width, height, peaked }) {
    const corners = peaked
      ? [[x + width / 2 - 0.5, y], [x + width / 2 + 0.5, y], [x + width + 0.5, y + height], [x - 0.5, y + height]]
      : [[x, y], [x + width, y], [x + width, y + height], [x, y + height]];
    const path = new Path2D();
    for (const [column, row] of corners) path.lineTo(...toCanvas(this.place, column, row));
    path.closePath();
    return path;
  }

  /** @param {[number, number]} cell */
  ring([x, y]) {
    const radius = Math.max(this.place.cellWidth * 0.55, 6 * devicePixelRatio);
    const path = new Path2D();
    path.arc(...toCanvas(this.place, x + 0.5, y + 0.5), radius, 0, 2 * Math.PI);
    return path;
  }

  /**
   * Underlines each run of a row, and writes its length below.
   * @param {NonNullable<Moment["counted"]>} counted @param {string[]} inks For blanks and stars. @param {string} paper
   */
  paintCounts({ y, lengths }, inks, paper) {
    const { pen, place } = this;
    // Where digits would crowd, the counts of blanks go on a second line.
    const lines = place.cellWidth < DIGIT_CELL * devicePixelRatio ? 2 : 1;
    const size = lines === 1 ? 1.25 * this.fontSize : Math.min(this.fontSize, 3 * place.cellWidth);
    const [top, thickness] = [toCanvas(place, 0, y + 1)[1], pen.lineWidth];
    pen.fillStyle = paper;
    pen.fillRect(0, top, this.canvas.width, lines * size + 3 * thickness);
    pen.font = `bold ${size}px system-ui, sans-serif`;
    pen.textAlign = "center";
    let x = 0;
    lengths.forEach((length, at) => {
      const shown = [Math.max(x, place.view.x), Math.min((x += length), place.view.x + place.view.width)];
      const [left, right] = shown.map((column) => toCanvas(place, column, 0)[0]);
      if (left >= right) return;
      const line = at % 2 ? 0 : lines - 1;
      pen.fillStyle = inks[at % 2];
      pen.fillRect(left, top, right - left, thickness);
      pen.fillText(String(length), (left + right) / 2, top + 2 * thickness + (line + 0.5) * size);
    });
  }

  /** @param {number} origin @param {string} colour */
  paintAxes(origin, colour) {
    const { pen, place, fontSize, margin } = this;
    const { view, left, top, cellWidth, cellHeight } = place;
    pen.fillStyle = colour;
    pen.font = `${fontSize}px system-ui, sans-serif`;
    pen.textAlign = "center";
    /** @type {(least: number) => number} */
    const tickStep = (least) => this.data.ticks.find((step) => step >= least) ?? Infinity;
    const across = tickStep((fontSize * (0.9 + 0.6 * String(view.x + view.width).length)) / cellWidth);
    for (let x = view.x; x < view.x + view.width; x++) {
      if ((x - origin) % across === 0) pen.fillText(String(x - origin), toCanvas(place, x + 0.5, 0)[0], top - margin - fontSize / 2);
    }
    pen.textAlign = "right";
    const down = tickStep((fontSize * 1.5) / cellHeight);
    for (let y = view.y; y < view.y + view.height; y++) {
      if (y % down === 0) pen.fillText(String(y), left - margin, toCanvas(place, 0, y + 0.5)[1]);
    }
  }

  /**
   * The cell under the pointer, and the step that draws a star there; nothing outside the view.
   * @param {MouseEvent} event @param {Scene} scene
   */
  pick(event, scene) {
    const { view, left, top, cellWidth, cellHeight } = this.place;
    const [across, down] = [event.offsetX * devicePixelRatio - left, event.offsetY * devicePixelRatio - top];
    const [column, row] = [Math.floor(across / cellWidth), Math.floor(down / cellHeight)];
    if (column < 0 || column >= view.width || row < 0 || row >= view.height) return undefined;
    const [x, y] = [view.x + column, view.y + row];
    // A pixel that stands for many cells looks like a star if any of them is one.
    const ofPixel = this.showsCells ? undefined : this.rasterOf(scene).stepAt(across, down);
    return { x, y, step: stepAt(scene, x, y) ?? ofPixel };
  }
}
