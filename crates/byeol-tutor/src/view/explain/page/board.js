// Paints a moment on a canvas: star by star where cells can be seen, else a pixel for many.
/* exported Board */

const NEVER = 0x7fffffff;
/** In CSS pixels. Below the first a cell is too small to see, below the second to hold a star. */
const [VISIBLE_CELL, GLYPH_CELL, LARGEST_CELL] = [3, 8, 56];

class Board {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} aspect A cell's height over its width.
   * @param {number[]} ticks The distances at which an axis may be numbered, rising.
   */
  constructor(canvas, aspect, ticks) {
    this.ticks = ticks;
    this.canvas = canvas;
    this.aspect = aspect;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    /** @type {Region} The cells in view. */
    this.view = { x: 0, y: 0, width: 1, height: 1 };
    /** Where the view lies on the canvas, and a cell's size, in device pixels. */
    this.place = { left: 0, top: 0, cellWidth: 1, cellHeight: 1 };
    /** @type {{scene: Scene, image: ImageData, steps: Int32Array} | undefined} */
    this.raster = undefined;
  }

  get showsCells() {
    return this.place.cellWidth >= VISIBLE_CELL * devicePixelRatio;
  }

  /** @param {Region} view @param {Moment} moment @param {number} step @param {number} origin */
  paint(view, moment, step, origin) {
    const style = getComputedStyle(this.canvas);
    /** @type {(name: string) => string} */
    const colour = (name) => style.getPropertyValue(`--${name}`).trim();
    const fontSize = 0.75 * parseFloat(style.fontSize) * devicePixelRatio;
    this.fit(view, fontSize);
    const inks = ["star", "accent", "ghost"].map(colour);
    if (this.showsCells) {
      if (moment.region) this.outline(moment.region, colour("wash"), true);
      this.paintCells(moment.scene, step, inks);
    } else {
      this.paintPixels(moment.scene, step, inks);
    }
    if (moment.outer) this.outline(moment.outer, colour("outer"), false);
    if (moment.region) this.outline(moment.region, colour("accent"), false);
    if (moment.point) this.ring(moment.point, colour("accent"));
    this.paintAxes(origin, fontSize, colour("quiet"), colour("panel"));
  }

  /** Centres the view beside its axes, and clears the canvas. @param {Region} view @param {number} fontSize */
  fit(view, fontSize) {
    const { canvas } = this;
    canvas.width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
    canvas.height = Math.max(1, Math.round(canvas.clientHeight * devicePixelRatio));
    const left = fontSize * (1.2 + 0.6 * String(view.y + view.height).length);
    const top = fontSize * 2.2;
    const [width, height] = [canvas.width - left - fontSize * 1.5, canvas.height - top - fontSize];
    const fitting = Math.min(width / view.width, height / view.height / this.aspect);
    const cellWidth = Math.max(1e-4, Math.min(fitting, LARGEST_CELL * devicePixelRatio));
    const cellHeight = cellWidth * this.aspect;
    this.view = view;
    this.place = {
      left: Math.round(left + (width - view.width * cellWidth) / 2),
      top: Math.round(top + (height - view.height * cellHeight) / 2),
      cellWidth,
      cellHeight,
    };
  }

  /** @param {number} x @param {number} y @returns {[number, number]} */
  toCanvas(x, y) {
    const { left, top, cellWidth, cellHeight } = this.place;
    return [left + (x - this.view.x) * cellWidth, top + (y - this.view.y) * cellHeight];
  }

  /** @param {Scene} scene @param {number} step @param {string[]} inks For past, present and future. */
  paintCells(scene, step, inks) {
    const { pen, view } = this;
    const { cellWidth, cellHeight } = this.place;
    const asGlyphs = cellWidth >= GLYPH_CELL * devicePixelRatio;
    const paths = inks.map(() => new Path2D());
    for (let y = view.y; y < view.y + view.height; y++) {
      const runs = scene[y] ?? [];
      for (let at = 0; at < runs.length; at += 3) {
        const path = paths[Math.sign(runs[at + 2] - step) + 1];
        const end = Math.min(runs[at] + runs[at + 1], view.x + view.width);
        for (let x = Math.max(runs[at], view.x); x < end; x++) {
          if (asGlyphs) addAsterisk(path, this.toCanvas(x + 0.5, y + 0.5), cellWidth * 0.38);
          else path.rect(...this.toCanvas(x, y), cellWidth * 0.88, cellHeight * 0.88);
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

  /** @param {Scene} scene @param {number} step @param {string[]} inks */
  paintPixels(scene, step, inks) {
    const { image, steps } = this.rasterOf(scene);
    const [past, present, future] = inks.map(asPixel);
    const pixels = new Uint32Array(image.data.buffer);
    for (let at = 0; at < steps.length; at++) {
      const drawn = steps[at];
      pixels[at] = drawn === NEVER ? 0 : drawn < step ? past : drawn === step ? present : future;
    }
    this.pen.putImageData(image, this.place.left, this.place.top);
  }

  /** The first step that inks each pixel, found once so that a frame is one pass. @param {Scene} scene */
  rasterOf(scene) {
    const { cellWidth, cellHeight } = this.place;
    const width = Math.ceil(this.view.width * cellWidth);
    const height = Math.ceil(this.view.height * cellHeight);
    const known = this.raster;
    if (known?.scene === scene && known.image.width === width && known.image.height === height) return known;

    const steps = new Int32Array(width * height).fill(NEVER);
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
            steps[pixel] = Math.min(steps[pixel], runs[at + 2]);
          }
        }
      }
    });
    return (this.raster = { scene, steps, image: new ImageData(width, height) });
  }

  /** @param {Region} region @param {string} colour @param {boolean} filled */
  outline({ x, y, width, height, peaked }, colour, filled) {
    const { pen } = this;
    const corners = peaked
      ? [[x + width / 2 - 0.5, y], [x + width / 2 + 0.5, y], [x + width + 0.5, y + height], [x - 0.5, y + height]]
      : [[x, y], [x + width, y], [x + width, y + height], [x, y + height]];
    pen.beginPath();
    for (const [column, row] of corners) pen.lineTo(...this.toCanvas(column, row));
    pen.closePath();
    pen.lineWidth = 2 * devicePixelRatio;
    pen.lineJoin = "round";
    pen.strokeStyle = pen.fillStyle = colour;
    if (filled) pen.fill();
    else pen.stroke();
  }

  /** @param {[number, number]} cell @param {string} colour */
  ring([x, y], colour) {
    const radius = Math.max(this.place.cellWidth * 0.55, 6 * devicePixelRatio);
    this.pen.beginPath();
    this.pen.arc(...this.toCanvas(x + 0.5, y + 0.5), radius, 0, 2 * Math.PI);
    this.pen.strokeStyle = colour;
    this.pen.stroke();
  }

  /** @param {number} origin @param {number} fontSize @param {string} colour @param {string} paper */
  paintAxes(origin, fontSize, colour, paper) {
    const { pen, view, canvas } = this;
    const { left, top, cellWidth, cellHeight } = this.place;
    const [axisX, axisY] = [left - fontSize * 0.6, top - fontSize * 0.6];
    // Outlines of regions larger than the view would run through the numbers.
    pen.fillStyle = paper;
    pen.fillRect(0, 0, canvas.width, axisY);
    pen.fillRect(0, 0, axisX, canvas.height);
    pen.fillStyle = colour;
    pen.font = `${fontSize}px system-ui, sans-serif`;
    pen.textBaseline = "middle";
    pen.textAlign = "center";
    /** @type {(least: number) => number} */
    const tickStep = (least) => this.ticks.find((step) => step >= least) ?? Infinity;
    const across = tickStep((fontSize * (0.9 + 0.6 * String(view.x + view.width).length)) / cellWidth);
    for (let x = view.x; x < view.x + view.width; x++) {
      if ((x - origin) % across === 0) pen.fillText(String(x - origin), this.toCanvas(x + 0.5, 0)[0], axisY - fontSize * 0.5);
    }
    pen.textAlign = "right";
    const down = tickStep((fontSize * 1.5) / cellHeight);
    for (let y = view.y; y < view.y + view.height; y++) {
      if (y % down === 0) pen.fillText(String(y), axisX, this.toCanvas(0, y + 0.5)[1]);
    }
  }

  /** The cell under the pointer, and the step that draws a star there. @param {MouseEvent} event @param {Scene} scene */
  pick(event, scene) {
    const { left, top, cellWidth, cellHeight } = this.place;
    const [across, down] = [event.offsetX * devicePixelRatio - left, event.offsetY * devicePixelRatio - top];
    const [x, y] = [this.view.x + Math.floor(across / cellWidth), this.view.y + Math.floor(down / cellHeight)];
    const runs = scene[y] ?? [];
    for (let at = 0; at < runs.length; at += 3) {
      if (x >= runs[at] && x < runs[at] + runs[at + 1]) return { x, y, step: runs[at + 2] };
    }
    // A pixel that stands for many cells looks like a star if any of them is one.
    const raster = this.showsCells ? undefined : this.raster;
    const isOnRaster = raster && across >= 0 && across < raster.image.width;
    const step = isOnRaster ? raster.steps[Math.floor(down) * raster.image.width + Math.floor(across)] : NEVER;
    return { x, y, step: step === NEVER ? undefined : step };
  }
}

/** @type {(path: Path2D, centre: [number, number], radius: number) => void} */
function addAsterisk(path, [x, y], radius) {
  for (const [dx, dy] of [[0, 1], [0.87, 0.5], [0.87, -0.5]]) {
    path.moveTo(x - dx * radius, y - dy * radius);
    path.lineTo(x + dx * radius, y + dy * radius);
  }
}

/** `#rrggbb` as the four bytes of an opaque pixel. @type {(hex: string) => number} */
function asPixel(hex) {
  const channels = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
}
