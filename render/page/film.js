// Draws any frame of a film (render/writers/film.py) on a canvas. It knows shapes, and no search.

/**
 * @typedef {{kind: "box", x: number, y: number, width: number, height: number, colour: number,
 *   radius: number}} BoxShape
 * @typedef {{kind: "polygon", points: number[], colour: number}} PolygonShape
 * @typedef {{kind: "line", points: number[], width: number, colour: number}} LineShape
 * @typedef {{kind: "text", x: number, y: number, text: string, size: number, colour: number,
 *   anchor: number, opacity: number}} TextShape
 * @typedef {{kind: "group", x: number, y: number, shapes: number[]}} GroupShape
 * @typedef {{kind: "grid", x: number, y: number, side: number, columns: number, rows: number,
 *   edges: [number, number, boolean][], layers: number[][], changes: number[]}} GridShape
 * @typedef {BoxShape | PolygonShape | LineShape | TextShape | GroupShape | GridShape} Shape
 * @typedef {{x: number, y: number, frames: number[], lists: number[][]}} Track
 * @typedef {{size: [number, number], colours: string[], shapes: Shape[], tracks: Track[]}} Film
 * @typedef {CanvasRenderingContext2D} Pen
 */

// The font for which figures are laid out, and others that are about as wide.
const FONTS = "'IBM Plex Sans', Helvetica, Arial, 'Liberation Sans', sans-serif";
const MOST_PIXELS = 4096; // a side; phones refuse a larger canvas
const [COLOURS, STAMPS, FIRST_EDGES] = [0, 1, 2];
// A tile's sides as (x, y, width, height), in the order of their bits: right, down, left, up.
const SIDES = [
  [1, 0, 0, 1],
  [0, 1, 1, 0],
  [0, 0, 0, 1],
  [0, 0, 1, 0],
];

/** @param {HTMLCanvasElement} canvas */
function penOf(canvas) {
  return /** @type {Pen} */ (canvas.getContext("2d"));
}

/** The tiles of a grid, brought to any frame by applying or undoing its changes. */
class Grid {
  /** @param {GridShape} shape @param {string[]} colours */
  constructor(shape, colours) {
    this.shape = shape;
    this.colours = colours;
    const channels = colours.flatMap((hex) => [
      ...[1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)),
      255,
    ]);
    this.rgba = new Uint32Array(new Uint8Array(channels).buffer);
    this.layers = shape.layers.map((layer) => Int32Array.from(layer));
    this.changes = Int32Array.from(shape.changes);
    /** How far into the changes the layers are, and the frame of the last that was applied. */
    this.applied = 0;
    this.frame = 0;
    this.pixels = new ImageData(shape.columns, shape.rows);
    this.bitmap = document.createElement("canvas");
    Object.assign(this.bitmap, { width: shape.columns, height: shape.rows });
    // Edges are slow to draw and seldom change, so they are kept as a picture.
    this.edgeSheet = document.createElement("canvas");
    this.edgeSheetView = "";
  }

  /** @param {number} frame */
  seek(frame) {
    const { changes } = this;
    while (this.applied < changes.length && this.frame + changes[this.applied] <= frame) {
      this.frame += changes[this.applied];
      this.swap(this.applied);
      this.applied += 4;
    }
    while (this.frame > frame) {
      this.applied -= 4;
      this.swap(this.applied);
      this.frame -= changes[this.applied];
    }
  }

  /** A change trades its value with its tile, so a second swap undoes it. @param {number} at */
  swap(at) {
    const { changes } = this;
    const layer = changes[at + 1];
    const tile = changes[at + 2];
    const value = changes[at + 3];
    changes[at + 3] = this.layers[layer][tile];
    this.layers[layer][tile] = value;
    if (layer >= FIRST_EDGES) this.edgeSheetView = "";
  }

  /** @param {Pen} pen @param {number} frame @param {(shape: number) => void} drawShape */
  draw(pen, frame, drawShape) {
    const { x, y, side, columns, rows, edges } = this.shape;
    this.seek(frame);
    const [colours, stamps] = [this.layers[COLOURS], this.layers[STAMPS]];
    const pixels = new Uint32Array(this.pixels.data.buffer);
    for (let tile = 0; tile < pixels.length; tile++) pixels[tile] = this.rgba[colours[tile]];
    penOf(this.bitmap).putImageData(this.pixels, 0, 0);
    const view = pen.getTransform();
    pen.imageSmoothingEnabled = side * view.a < 2; // or whole rows of tiny tiles would be lost
    pen.drawImage(this.bitmap, x, y, columns * side, rows * side);

    if (edges.length) {
      if (this.edgeSheetView !== `${view}`) this.drawEdges(pen.canvas, view);
      this.edgeSheetView = `${view}`;
      pen.resetTransform();
      pen.drawImage(this.edgeSheet, 0, 0);
    }
    for (let tile = 0; tile < stamps.length; tile++) {
      if (!stamps[tile]) continue;
      pen.setTransform(view);
      pen.translate(x + (tile % columns) * side, y + Math.floor(tile / columns) * side);
      drawShape(stamps[tile]);
    }
    pen.setTransform(view);
  }

  /** Edges lie on whole pixels, to be sharp at any scale.
   * @param {HTMLCanvasElement} canvas @param {DOMMatrix} view */
  drawEdges({ width, height }, view) {
    const { x, y, side, columns, edges } = this.shape;
    const pen = penOf(Object.assign(this.edgeSheet, { width, height }));
    const left = (/** @type {number} */ column) =>
      Math.round(view.e + (x + column * side) * view.a);
    const top = (/** @type {number} */ row) => Math.round(view.f + (y + row * side) * view.d);
    for (const [index, [thickness, colour, capped]] of edges.entries()) {
      const thick = Math.max(1, Math.round(thickness * view.a));
      const [inset, caps] = [Math.floor(thick / 2), capped ? thick : 0];
      pen.fillStyle = this.colours[colour];
      for (const [tile, bits] of this.layers[FIRST_EDGES + index].entries()) {
        const [column, row] = [tile % columns, Math.floor(tile / columns)];
        for (const [bit, [dx, dy, across, down]] of SIDES.entries()) {
          if (!((bits >> bit) & 1)) continue;
          const [x0, y0] = [left(column + dx), top(row + dy)];
          const w = across ? left(column + 1) - x0 + caps : thick;
          const h = down ? top(row + 1) - y0 + caps : thick;
          pen.fillRect(x0 - inset, y0 - inset, w, h);
        }
      }
    }
  }
}

export class FilmCanvas {
  /** @param {Film} film @param {HTMLCanvasElement} canvas */
  constructor(film, canvas) {
    this.film = film;
    this.canvas = canvas;
    this.pen = penOf(canvas);
    this.frame = 0;
    this.scale = 0;
    this.density = 0;
    /** @type {Map<GridShape, Grid>} */
    this.grids = new Map();
  }

  /** Says whether that changed its size.
   * @param {number} scale CSS pixels for each of the film's. */
  resize(scale) {
    const [across, down] = this.film.size;
    const density = Math.min(
      devicePixelRatio * (visualViewport?.scale ?? 1),
      MOST_PIXELS / (Math.max(across, down) * scale),
    );
    const resized = scale !== this.scale;
    if (!resized && density === this.density) return false;
    Object.assign(this, { scale, density });
    this.canvas.width = Math.round(across * scale * density);
    this.canvas.height = Math.round(down * scale * density);
    this.canvas.style.width = `${this.canvas.width / density}px`;
    this.canvas.style.height = `${this.canvas.height / density}px`;
    this.show(this.frame);
    return resized;
  }

  /** Where a pointer is, in the film's own pixels. @param {MouseEvent} event */
  pointOf(event) {
    const box = this.canvas.getBoundingClientRect();
    const scale = this.film.size[0] / box.width;
    return [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale];
  }

  /** @param {number} frame */
  show(frame) {
    const { pen, canvas, film } = this;
    this.frame = frame;
    if (!canvas.width || !canvas.height) return;
    const scale = canvas.width / film.size[0];
    pen.resetTransform();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.lineCap = pen.lineJoin = "round";
    for (const { x, y, frames, lists } of film.tracks) {
      pen.setTransform(scale, 0, 0, scale, x * scale, y * scale);
      for (const shape of lists[frames.findLastIndex((from) => from <= frame)]) this.draw(shape);
    }
  }

  /** @param {number} number */
  draw(number) {
    const { pen, film } = this;
    const shape = film.shapes[number];
    if (shape.kind === "grid") {
      const grid = this.grids.get(shape) ?? new Grid(shape, film.colours);
      this.grids.set(shape, grid);
      grid.draw(pen, this.frame, (stamp) => this.draw(stamp));
      return;
    }
    if (shape.kind === "group") {
      pen.translate(shape.x, shape.y);
      for (const part of shape.shapes) this.draw(part);
      pen.translate(-shape.x, -shape.y);
      return;
    }
    pen.fillStyle = pen.strokeStyle = film.colours[shape.colour];
    pen.beginPath();
    if (shape.kind === "box") {
      pen.roundRect(shape.x, shape.y, shape.width, shape.height, shape.radius);
      pen.fill();
    } else if (shape.kind === "text") {
      pen.font = `600 ${shape.size}px ${FONTS}`;
      pen.globalAlpha = shape.opacity;
      pen.fillText(shape.text, shape.x - shape.anchor * pen.measureText(shape.text).width, shape.y);
      pen.globalAlpha = 1;
    } else {
      const { points } = shape;
      for (let at = 0; at < points.length; at += 2) pen.lineTo(points[at], points[at + 1]);
      if (shape.kind === "line") {
        pen.lineWidth = shape.width;
        pen.stroke();
      } else {
        pen.fill();
      }
    }
  }
}
