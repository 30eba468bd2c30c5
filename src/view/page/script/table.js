// Rows and columns laid flat: a grid, or discs as the learner's array holds them.

import { pooled, wrap } from "./data.js";

/** @typedef {import("./pen.js").Point} Point */
/** @typedef {import("./pen.js").Pen} Pen */
/** @typedef {import("./data.js").Frame} Frame */

const LABEL_PIXELS = 12;

export class Table {
  /**
   * @param {Frame} frame
   * @param {number} digits Of the widest value.
   */
  constructor(frame, digits) {
    this.frame = frame;
    this.pitch = Math.max(1, 0.2 * digits + 0.55);
    /** @type {Point} */
    this.token = [this.pitch - 0.3, 0.7];
    this.rounding = 0.16;
    this.textSize = 0.33;
    this.largestText = Math.min(0.56, (this.pitch - 0.34) / (0.64 * digits));
    /** @type {Point} */
    this.size = [frame.columns * this.pitch + (frame.layout === "discs" ? 0.3 : 0), frame.rows];
    /** Pixels kept free for labels on the left, top, right and bottom. */
    this.padding = [36, 28, pooled(frame.margins).some(Boolean) || frame.layout === "discs" ? 52 : 36, 14];
  }

  /**
   * @param {number} row
   * @param {number} column
   * @returns {Point}
   */
  point(row, column, { rows, columns } = this.frame) {
    return [(column - (columns - 1) / 2) * this.pitch, row - (rows - 1) / 2];
  }

  /**
   * @param {number} cell
   * @returns {Point}
   */
  centre(cell, frame = this.frame) {
    return this.point(Math.floor(cell / frame.columns), cell % frame.columns, frame);
  }

  /**
   * Where a value is when `time`, from 0 to 1, of its way from `source` in `before` to `cell` has gone.
   * @param {Frame} before
   * @param {number} source
   * @param {number} cell
   * @param {number} time
   * @returns {Point}
   */
  travel(before, source, cell, time) {
    const { layout, columns, sweep } = this.frame;
    if (layout === "discs") {
      const column = turningColumn(this.frame, source, cell, time);
      return this.point(Math.floor(cell / columns), wrap(column + 0.5, columns) - 0.5);
    }
    // The chord to a point on an arc is the whole chord, shortened and turned back.
    const [from, to] = [this.centre(source, before), this.centre(cell)];
    const half = (sweep * Math.PI) / 360;
    const straight = Math.abs(Math.sin(half)) < 1e-6;
    const length = straight ? time : Math.sin(half * time) / Math.sin(half);
    const angle = straight ? 0 : half * (time - 1);
    const [dx, dy] = [((to[0] - from[0]) / this.pitch) * length, (to[1] - from[1]) * length];
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return [from[0] + (dx * cos - dy * sin) * this.pitch, from[1] + dx * sin + dy * cos];
  }

  /**
   * Cuts off what slides past the ends of a disc's row.
   * @param {Pen} pen
   * @returns {number | null} The row's width, if its ends meet.
   */
  clipToSeam(pen) {
    const { layout, closed, rows, columns } = this.frame;
    if (layout !== "discs" || !closed) return null;
    pen.box([0, 0], [columns * this.pitch, rows + 1], 0).context.clip();
    return columns * this.pitch;
  }

  /**
   * Draws what the values lie on: a band for each disc, or each track with its arrows.
   * @param {Pen} pen
   */
  backdrop(pen) {
    const { layout, rows, columns, colours, regions } = this.frame;
    for (let row = 0; layout === "discs" && row < rows; row++) {
      const hue = pen.palette.of(pooled(colours)[row * columns]);
      pen.box(this.point(row, (columns - 1) / 2), [columns * this.pitch, 0.9], 0.24).fill(hue.band);
    }
    /** @type {import("./data.js").Region[]} */
    const all = pooled(regions);
    // A track clears the space inside it, so the longest goes first.
    const length = (/** @type {number} */ region) => all[region].track?.length ?? 0;
    for (const region of [...all.keys()].sort((one, other) => length(other) - length(one))) {
      const { track } = all[region];
      if (track && track.cells !== null) this.#track(pen, pooled(track.cells), track.clockwise, region);
    }
  }

  /**
   * @param {Pen} pen
   * @param {number[]} cells
   * @param {boolean} clockwise
   * @param {number} region
   */
  #track(pen, cells, clockwise, region) {
    const hue = pen.palette.of(region);
    const [[left, top], [right, bottom]] = [this.centre(cells[0]), this.centre(cells[cells.length / 2])];
    /** @type {Point} */
    const middle = [(left + right) / 2, (top + bottom) / 2];
    pen.box(middle, [right - left + this.pitch - 0.1, bottom - top + 0.9], 0.26).fill(hue.band);
    pen.box(middle, [right - left - this.pitch + 0.1, bottom - top - 0.9], 0.26).fill(pen.palette.paper);
    cells.forEach((cell, index) => {
      const [here, next] = [this.centre(cell), this.centre(cells[(index + 1) % cells.length])];
      if (!pen.sees(here, this.pitch)) return;
      const angle = Math.atan2(next[1] - here[1], next[0] - here[0]) + (clockwise ? 0 : Math.PI);
      pen.chevron([(here[0] + next[0]) / 2, (here[1] + next[1]) / 2], angle, 0.075).stroke(hue.solid, 0.035);
    });
  }

  /**
   * Joins a cell to the next in its row or column. Across an edge, each end gets a stub.
   * @param {Pen} pen
   * @param {number} cell
   * @param {boolean} down
   */
  link(pen, cell, down) {
    const { layout, rows, columns } = this.frame;
    // Teeth that meet are not neighbours in a table.
    if (layout === "gears") return;
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    const [dy, dx] = down ? [1, 0] : [0, 1];
    const [nextRow, nextColumn] = [(row + dy) % rows, (column + dx) % columns];
    const halves = [
      [this.point(row, column), this.point(row + 0.56 * dy, column + 0.56 * dx)],
      [this.point(nextRow, nextColumn), this.point(nextRow - 0.56 * dy, nextColumn - 0.56 * dx)],
    ];
    for (const half of halves) pen.path(half).stroke(pen.palette.alert, 0.14);
  }

  /**
   * Fills the whole of a place, when it is too small to show its value.
   * @param {Pen} pen
   * @param {Point} point
   * @param {string} colour
   */
  block(pen, point, colour) {
    pen.block(point, [this.pitch, this.frame.layout === "discs" ? 0.85 : 1], colour);
  }

  /**
   * Numbers the rows and columns, and keeps the numbers in view however far the board is zoomed.
   * @param {Pen} pen
   */
  labels(pen) {
    const { rows, columns, corner, margins } = this.frame;
    const { paper, faint, ink } = pen.palette;
    const [left, top, right] = this.padding.map((pixels) => pixels / pen.unit);
    const [viewLeft, viewTop] = pen.origin.map((pixels) => -pixels / pen.unit);
    const x = Math.max(-this.size[0] / 2, viewLeft + left) - left / 2;
    const y = Math.max(-this.size[1] / 2, viewTop + top) - top / 2;
    const marginX = Math.min(this.size[0] / 2, viewLeft + pen.width / pen.unit - right) + right / 2;
    const [size, far] = [LABEL_PIXELS / pen.unit, (2 * (pen.width + pen.height)) / pen.unit];

    // Labels hide only a board that runs on under them, and not values that swing past its edge.
    const overruns = (/** @type {number} */ edge, /** @type {number} */ length) => edge + 0.01 < length / 2;
    if (overruns(-x - left / 2, this.size[0])) pen.block([x, y], [left, far], paper);
    if (overruns(marginX - right / 2, this.size[0])) pen.block([marginX, y], [right, far], paper);
    for (let row = 0; row < rows; row++) {
      const [level, note] = [this.point(row, 0)[1], pooled(margins)[row]];
      if (isLabelled(corner[0] + row + 1, 16 / pen.unit)) pen.text([x, level], corner[0] + row + 1, size, faint);
      if (note && pen.unit > LABEL_PIXELS) pen.text([marginX, level], note, 1.1 * size, ink);
    }
    if (overruns(-y - top / 2, this.size[1])) pen.block([x, y], [far, top], paper);
    for (let column = 0; column < columns; column++) {
      const [number, [along]] = [corner[1] + column + 1, this.point(0, column)];
      if (along > x + left / 2 && along < marginX - right / 2 && isLabelled(number, 28 / pen.unit / this.pitch))
        pen.text([along, y], number, size, faint);
    }
  }
}

/**
 * Whether a row or column gets its number, when numbers must be `spacing` apart.
 * @param {number} number
 * @param {number} spacing
 */
export function isLabelled(number, spacing) {
  return number % ([1, 2, 5, 10, 20, 50].find((stride) => stride >= spacing) ?? 100) === 0;
}

/**
 * The column that a value has reached on a turning disc or gear. It may lie past either end.
 * @param {Frame} frame
 * @param {number} source
 * @param {number} cell
 * @param {number} time
 */
export function turningColumn({ layout, columns, sweep, closed }, source, cell, time) {
  const clockwise = wrap(cell - source, columns);
  // Neighbouring gears turn opposite ways, and each takes the short way round.
  const isBackward = layout === "gears" ? clockwise > columns / 2 : sweep < 0 && clockwise > 0;
  const round = isBackward ? clockwise - columns : clockwise;
  return (cell % columns) - (closed ? round : cell - source) * (1 - time);
}
