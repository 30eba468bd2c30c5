// Discs as concentric circles, with column 1 at the top and the columns running clockwise.

import { pooled } from "./data.js";
import { isLabelled, turningColumn } from "./table.js";

export class Dial {
  /**
   * @param {import("./data.js").Frame} frame
   * @param {number} digits Of the widest value.
   */
  constructor(frame, digits) {
    this.frame = frame;
    /** The radius of the first disc's middle, at which its values just clear each other. */
    this.inner = Math.max(1.15, frame.columns / (2 * Math.PI));
    this.outer = this.inner + frame.rows - 0.5;
    /** @type {import("./pen.js").Point} */
    this.token = [0.76, 0.76];
    this.rounding = 0.38;
    this.textSize = Math.min(0.36, 1.02 / digits);
    this.largestText = Math.min(0.56, 1.1 / digits);
    /** @type {import("./pen.js").Point} */
    this.size = [2 * this.outer, 2 * this.outer];
    this.padding = [26, 26, 26, 30];
  }

  /** @param {number} column */
  angle(column) {
    return 2 * Math.PI * (column / this.frame.columns - 0.25);
  }

  /**
   * @param {number} row
   * @param {number} column
   * @returns {import("./pen.js").Point}
   */
  point(row, column) {
    const [radius, angle] = [this.inner + row, this.angle(column)];
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  }

  /** @param {number} cell */
  centre(cell) {
    return this.point(Math.floor(cell / this.frame.columns), cell % this.frame.columns);
  }

  /**
   * @param {import("./data.js").Frame} _before
   * @param {number} source
   * @param {number} cell
   * @param {number} time
   */
  travel(_before, source, cell, time) {
    return this.point(Math.floor(cell / this.frame.columns), turningColumn(this.frame, source, cell, time));
  }

  /** A circle has no ends to slide past. */
  clipToSeam() {
    return null;
  }

  /**
   * Draws the discs, with arrows that go round with those that turn.
   * @param {import("./pen.js").Pen} pen
   * @param {number} time
   */
  backdrop(pen, time) {
    const { rows, columns, colours, sources, sweep } = this.frame;
    for (let row = 0; row < rows; row++) {
      const first = row * columns;
      const [hue, source] = [pen.palette.of(pooled(colours)[first]), pooled(sources)[first]];
      pen.arc(this.inner + row).stroke(hue.band, 0.92);
      if (sweep === 0 || source < 0 || source === first) continue;
      const start = turningColumn(this.frame, source, first, time) + 0.5;
      for (let column = start; column < start + columns - 0.5; column++) {
        const angle = this.angle(column) + (Math.sign(sweep) * Math.PI) / 2;
        pen.chevron(this.point(row, column), angle, 0.11).stroke(hue.solid, 0.045);
      }
    }
    // The seam, where the last column meets the first.
    const seam = [this.point(-0.5, -0.5), this.point(rows - 0.5, -0.5)];
    pen.path(seam).stroke(pen.palette.faint, 0.015, 0.07);
  }

  /**
   * @param {import("./pen.js").Pen} pen
   * @param {number} cell
   * @param {boolean} down
   */
  link(pen, cell, down) {
    const { rows, columns } = this.frame;
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    if (!down) pen.arc(this.inner + row, this.angle(column), this.angle(column + 1));
    else pen.path([this.point(row, column), this.point((row + 1) % rows, column)]);
    pen.stroke(pen.palette.alert, 0.14);
  }

  /**
   * Fills the whole of a place, when it is too small to show its value.
   * @param {import("./pen.js").Pen} pen
   * @param {import("./pen.js").Point} point
   * @param {string} colour
   */
  block(pen, [x, y], colour) {
    const [angle, half] = [Math.atan2(y, x), Math.PI / this.frame.columns];
    pen.context.lineCap = "butt";
    pen.arc(Math.hypot(x, y), angle - half, angle + half).stroke(colour, 0.9);
  }

  /** @param {import("./pen.js").Pen} pen */
  labels(pen) {
    const { rows, columns } = this.frame;
    const apart = (2 * Math.PI * this.outer * pen.unit) / columns;
    for (let column = 0; column < columns; column++) {
      const point = this.point(rows - 0.5 + 13 / pen.unit, column);
      if (isLabelled(column + 1, 22 / apart)) pen.text(point, column + 1, 12 / pen.unit, pen.palette.faint);
    }
  }
}
