// Drawing a maze with a finger, a mouse or the keys. It reads and writes our own JSON format.

import { find } from "./common.js";

/**
 * @typedef {[x: number, y: number]} Place In cells.
 * @typedef {object} Maze
 * @property {1} mazescope
 * @property {"blocks" | "thin"} kind
 * @property {number} width
 * @property {number} height
 * @property {Place} start
 * @property {Place[]} goals
 * @property {string[]} cells By row: "#" is a wall, "." costs 1, and a digit that much.
 * @property {string[]} [exits] By row, a hex digit a cell: a bit for each open side.
 * @property {[x: number, y: number, side: string, cost: number][]} [weights]
 * @property {[x: number, y: number, mark: string][]} [marks]
 */

/** @type {Record<string, Place>} In the order of the bits. */
const SIDES = { right: [1, 0], down: [0, 1], left: [-1, 0], up: [0, -1] };
const OFFSETS = Object.values(SIDES);
const MUD = "5";
const MARGIN = 4; // CSS pixels

/** @param {number} width @param {number} height @param {boolean} thin @returns {Maze} */
function emptyMaze(width, height, thin) {
  const rows = (/** @type {(x: number, y: number) => string} */ cell) =>
    Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => cell(x, y)).join(""),
    );
  const exits = rows((x, y) =>
    (+(x < width - 1) | (+(y < height - 1) << 1) | (+(x > 0) << 2) | (+(y > 0) << 3)).toString(16),
  );
  return {
    mazescope: 1,
    kind: thin ? "thin" : "blocks",
    width,
    height,
    start: [0, 0],
    goals: [[width - 1, height - 1]],
    cells: rows(() => "."),
    ...(thin && { exits }),
  };
}

/** @param {string[]} rows @param {number} x @param {number} y @param {string} letter */
function put(rows, x, y, letter) {
  rows[y] = rows[y].slice(0, x) + letter + rows[y].slice(x + 1);
}

export class Drawing {
  maze = emptyMaze(12, 12, false);
  /** @type {string[]} The maze before each stroke. */
  earlier = [];
  /** @type {Place | null} Where the finger was last. */
  finger = null;
  /** @type {Place | null} Where the keys are. */
  cursor = null;
  /** CSS pixels a cell. */
  size = 1;

  /** @param {(text: string) => void} onChange Gets the maze after each stroke. */
  constructor(onChange) {
    this.onChange = onChange;
    /** @type {HTMLCanvasElement} */
    const canvas = find("#paper canvas");
    this.canvas = canvas;
    new ResizeObserver(() => this.paint()).observe(find("#paper"));
    canvas.onpointerdown = (event) => {
      if (!event.isPrimary || event.button) return;
      canvas.setPointerCapture(event.pointerId);
      this.earlier.push(this.text);
      this.cursor = null;
      this.strokeTo(event);
    };
    canvas.onpointermove = (event) => this.finger && event.isPrimary && this.strokeTo(event);
    canvas.onlostpointercapture = () => {
      this.finger = null;
      this.changed();
    };
    canvas.onkeydown = (event) => this.press(event);
    find("#new").onsubmit = (event) => {
      event.preventDefault();
      this.earlier.push(this.text);
      const [width, height] = [find("#width").valueAsNumber, find("#height").valueAsNumber];
      this.maze = emptyMaze(width, height, find("#thin").checked);
      this.changed();
    };
    find("#undo-stroke").onclick = () => {
      this.maze = JSON.parse(this.earlier.pop() ?? this.text);
      this.changed();
    };
  }

  get text() {
    return JSON.stringify(this.maze);
  }

  /** @param {string | undefined} text Without a maze to begin from, it is an empty one. */
  open(text) {
    this.maze = text ? JSON.parse(text) : emptyMaze(12, 12, false);
    this.earlier = [];
    find("#undo-stroke").disabled = true;
    if (!text) this.onChange(this.text);
    this.paint();
  }

  changed() {
    const { maze } = this;
    maze.weights &&= maze.weights.filter(([x, y, side]) =>
      this.leads(x, y, Object.keys(SIDES).indexOf(side)),
    );
    maze.marks = undefined;
    find("#undo-stroke").disabled = !this.earlier.length;
    this.cursor = this.cursor && this.has(...this.cursor) ? this.cursor : null;
    this.paint();
    this.onChange(this.text);
  }

  /** @param {number} x @param {number} y */
  has(x, y) {
    return this.maze.cells[y]?.[x] !== undefined;
  }

  /** @param {number} x @param {number} y */
  isOpen(x, y) {
    return this.has(x, y) && this.maze.cells[y][x] !== "#";
  }

  /** @param {number} x @param {number} y @param {number} side */
  leads(x, y, side) {
    const [dx, dy] = OFFSETS[side];
    const exits = Number.parseInt(this.maze.exits?.[y][x] ?? "f", 16);
    return this.isOpen(x, y) && this.isOpen(x + dx, y + dy) && ((exits >> side) & 1) === 1;
  }

  /** A quick finger skips cells, so all between two events are drawn. @param {PointerEvent} event */
  strokeTo(event) {
    const { left, top } = this.canvas.getBoundingClientRect();
    const x = (event.clientX - left - MARGIN) / this.size;
    const y = (event.clientY - top - MARGIN) / this.size;
    const [fromX, fromY] = this.finger ?? [x, y];
    const count = Math.ceil(6 * Math.hypot(x - fromX, y - fromY)) || 1;
    for (let part = 1; part <= count; part++) {
      const share = part / count;
      this.touch(fromX + (x - fromX) * share, fromY + (y - fromY) * share, !this.finger);
    }
    this.finger = [x, y];
    this.paint();
  }

  /** Arrows move. Space uses the tool on the cell, and Shift with an arrow on one of its sides.
   * @param {KeyboardEvent} event */
  press(event) {
    const [x, y] = this.cursor ?? this.maze.start;
    const [dx, dy] = SIDES[event.key.replace("Arrow", "").toLowerCase()] ?? [0, 0];
    if (!(dx || dy || event.key === " ")) return;
    event.preventDefault();
    this.cursor = [x, y];
    if (event.key === " " || event.shiftKey) {
      this.earlier.push(this.text);
      this.touch(x + 0.5 + 0.45 * dx, y + 0.5 + 0.45 * dy, false);
      return this.changed();
    }
    if (this.has(x + dx, y + dy)) this.cursor = [x + dx, y + dy];
    this.paint();
  }

  /** Uses the tool at a point. @param {number} atX @param {number} atY @param {boolean} isTap */
  touch(atX, atY, isTap) {
    const { maze } = this;
    const [x, y, tool] = [Math.floor(atX), Math.floor(atY), find("[name=tool]:checked").value];
    if (!this.has(x, y)) return;
    const isEnd = [maze.start, ...maze.goals].some((end) => end[0] === x && end[1] === y);
    if (maze.exits && (tool === "wall" || tool === "floor")) {
      // Near a corner, a stroke along one line would also hit the lines that cross it.
      const [dx, dy] = [atX - x - 0.5, atY - y - 0.5];
      const [along, across] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => a - b);
      const side = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 0 : 2) : dy > 0 ? 1 : 3;
      if (isTap || (across > 0.25 && along < 0.15)) this.setSide(x, y, side, tool === "floor");
      if (tool === "floor" && across < 0.25) put(maze.cells, x, y, ".");
    } else if (tool === "start" || tool === "goal") {
      if (!this.isOpen(x, y)) put(maze.cells, x, y, ".");
      Object.assign(maze, tool === "start" ? { start: [x, y] } : { goals: [[x, y]] });
    } else if (tool !== "wall" || !isEnd) {
      put(maze.cells, x, y, { wall: "#", mud: MUD }[tool] ?? ".");
    }
  }

  /** @param {number} x @param {number} y @param {number} side @param {boolean} open */
  setSide(x, y, side, open) {
    const [{ exits }, [dx, dy]] = [this.maze, OFFSETS[side]];
    if (!exits || !this.isOpen(x, y) || !this.isOpen(x + dx, y + dy)) return;
    for (const [cellX, cellY, bit] of [
      [x, y, 1 << side],
      [x + dx, y + dy, 1 << (side ^ 2)],
    ]) {
      const bits = Number.parseInt(exits[cellY][cellX], 16);
      put(exits, cellX, cellY, (open ? bits | bit : bits & ~bit).toString(16));
    }
  }

  paint() {
    const [{ maze, canvas }, { clientWidth, clientHeight }] = [this, find("#paper")];
    const pen = canvas.getContext("2d");
    if (!pen || !clientWidth) return;
    const room = [
      (clientWidth - 2 * MARGIN) / maze.width,
      (clientHeight - 2 * MARGIN) / maze.height,
    ];
    const size = Math.max(2, Math.floor(Math.min(...room, 64)));
    const [width, height] = [maze.width * size + 2 * MARGIN, maze.height * size + 2 * MARGIN];
    this.size = size;
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.translate(MARGIN, MARGIN);
    const style = getComputedStyle(canvas);
    const fill = (/** @type {string} */ role, /** @type {number[]} */ [x, y, w, h]) => {
      pen.fillStyle = style.getPropertyValue(`--${role}`);
      pen.fillRect(x, y, w, h);
    };
    const thick = Math.max(2, Math.min(4, Math.round(size / 8)));
    fill("wall", [-thick, -thick, maze.width * size + 2 * thick, maze.height * size + 2 * thick]);
    const cells = maze.cells.flatMap((row, y) => [...row].map((cell, x) => ({ x, y, cell })));
    for (const { x, y, cell } of cells.filter((each) => each.cell !== "#")) {
      fill("grid", [x * size, y * size, size, size]);
      fill("floor", [x * size + 0.5, y * size + 0.5, size - 1, size - 1]);
      pen.globalAlpha = cell === "." ? 0 : 0.06 + 0.06 * Number(cell);
      fill("terrain", [x * size, y * size, size, size]);
      pen.globalAlpha = 1;
    }
    for (const { x, y } of maze.exits ? cells : []) {
      const [right, bottom] = [(x + 1) * size - thick / 2, (y + 1) * size - thick / 2];
      if (!this.leads(x, y, 0)) fill("wall", [right, bottom - size, thick, size + thick]);
      if (!this.leads(x, y, 1)) fill("wall", [right - size, bottom, size + thick, thick]);
    }
    for (const [place, [x, y]] of [maze.start, ...maze.goals].entries()) {
      pen.fillStyle = style.getPropertyValue(place ? "--goal" : "--start");
      pen.beginPath();
      pen.roundRect((x + 0.15) * size, (y + 0.15) * size, 0.7 * size, 0.7 * size, place ? 2 : size);
      pen.fill();
      Object.assign(pen, { fillStyle: "white", textAlign: "center", textBaseline: "middle" });
      pen.font = `bold ${size / 2}px sans-serif`;
      pen.fillText(place ? "Z" : "S", (x + 0.5) * size, (y + 0.53) * size);
    }
    if (!this.cursor) return;
    Object.assign(pen, { strokeStyle: style.getPropertyValue("--current"), lineWidth: 3 });
    pen.strokeRect(this.cursor[0] * size, this.cursor[1] * size, size, size);
  }
}
