// A canvas that shows a moment: its picture, the marks on it, and the axes.
/** @import { Cell, Moment, Place, PlayerData, Region } from "./data.js" */
import { showsCells, toCanvas } from "./glyphs.js";

/** In CSS pixels. A cell below the first is too small to hold a digit with room to spare. */
const [DIGIT_CELL, LARGEST_CELL] = [12, 56];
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
    /** The room under the figure, for a row's counts or a title. */
    this.linesBelow = 2;
  }

  get showsCells() {
    return showsCells(this.place);
  }

  get margin() {
    return MARGIN_CELLS * this.place.cellWidth + MARGIN * devicePixelRatio;
  }

  /** Centres the view between its axes and the room for a row's counts, and clears the canvas. @param {Region} view */
  fit(view) {
    const { canvas } = this;
    const { whole } = this.data;
    canvas.width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
    canvas.height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
    const fontSize = (this.fontSize = 0.75 * (parseFloat(getComputedStyle(canvas).fontSize) || 16) * devicePixelRatio);
    const margin = MARGIN * devicePixelRatio;
    const [left, top] = [fontSize * (0.5 + 0.6 * String(whole.y + whole.height).length) + margin, fontSize * 1.4 + margin];
    const [width, height] = [canvas.width - left - 1.5 * margin, canvas.height - top - this.linesBelow * fontSize - margin];
    // A square figure keeps square cells; the others get the tall cells of text.
    const aspect = whole.width > 1.5 * whole.height ? 1.7 : 1;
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

  /** @param {Region} view @param {number} origin @param {Pick<Moment, "picture"> & Partial<Moment>} moment */
  paint(view, origin, { picture, region, outer, point, chosenCell, counted }) {
    this.fit(view);
    const { pen, place, margin } = this;
    const style = getComputedStyle(this.canvas);
    /** @type {(name: string) => string} */
    const colour = (name) => style.getPropertyValue(`--${name}`).trim();
    pen.textBaseline = "middle";
    this.paintAxes(origin, colour("quiet"));

    // A close-up shows only part of a large region, whose outline must not run through the axes.
    const below = counted ? this.canvas.height : margin;
    pen.beginPath();
    pen.rect(place.left - margin, place.top - margin, view.width * place.cellWidth + 2 * margin, margin + view.height * place.cellHeight + below);
    pen.clip();
    pen.fillStyle = colour("wash");
    if (region && this.showsCells) pen.fill(this.outline(region));
    picture.paint(pen, place, colour);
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
    if (point) pen.stroke(this.ring(point, 0.55 * place.cellWidth));
    pen.strokeStyle = colour("text");
    if (chosenCell) pen.stroke(this.ring(chosenCell, Math.hypot(place.cellWidth, place.cellHeight) / 2));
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

  /** @param {Cell} cell @param {number} radius */
  ring([x, y], radius) {
    const path = new Path2D();
    path.arc(...toCanvas(this.place, x + 0.5, y + 0.5), Math.max(radius, 6 * devicePixelRatio), 0, 2 * Math.PI);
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
   * The cell under the pointer, and its pixel if that stands for many; nothing outside the view.
   * @param {MouseEvent} event @returns {{cell: Cell, pixel?: [number, number]} | undefined}
   */
  pick(event) {
    const { view, left, top, cellWidth, cellHeight } = this.place;
    const [across, down] = [event.offsetX * devicePixelRatio - left, event.offsetY * devicePixelRatio - top];
    const [column, row] = [Math.floor(across / cellWidth), Math.floor(down / cellHeight)];
    if (column < 0 || column >= view.width || row < 0 || row >= view.height) return undefined;
    return { cell: [view.x + column, view.y + row], pixel: this.showsCells ? undefined : [across, down] };
  }
}
