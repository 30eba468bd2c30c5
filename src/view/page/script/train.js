// Gears side by side, each with its first tooth on top and the others running clockwise.

import { pooled } from "./data.js";
import { turningColumn } from "./table.js";

/** From a gear's centre to the middle of a tooth, and to the next gear's centre. */
const REACH = 1.25;
const APART = 3.5;

export class Train {
  /** @param {import("./data.js").Frame} frame */
  constructor(frame) {
    this.frame = frame;
    /** @type {import("./pen.js").Point} */
    this.token = [0.7, 0.7];
    this.rounding = 0.35;
    this.textSize = 0.4;
    this.largestText = 0.56;
    /** @type {import("./pen.js").Point} */
    this.size = [frame.rows * APART, APART];
    this.padding = [10, 26, 10, 30];
  }

  /**
   * @param {number} gear
   * @param {number} tooth
   * @returns {import("./pen.js").Point}
   */
  point(gear, tooth, reach = REACH) {
    const angle = 2 * Math.PI * (tooth / this.frame.columns - 0.25);
    return [(gear - (this.frame.rows - 1) / 2) * APART + reach * Math.cos(angle), reach * Math.sin(angle)];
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

  /** A gear has no ends to slide past. */
  clipToSeam() {
    return null;
  }

  /**
   * Draws each gear's wheel, with its note on the hub.
   * @param {import("./pen.js").Pen} pen
   */
  backdrop(pen) {
    const { rows, columns, colours, margins } = this.frame;
    for (let gear = 0; gear < rows; gear++) {
      const hub = this.point(gear, 0, 0);
      if (!pen.sees(hub, APART)) continue;
      const hue = pen.palette.of(pooled(colours)[gear * columns]);
      pen.box(hub, [2 * REACH, 2 * REACH], REACH).fill(hue.band);
      pen.stroke(hue.solid, 0.02);
      pen.text(hub, pooled(margins)[gear] ?? "·", 0.9, pen.palette.ink);
    }
  }

  /**
   * Joins a tooth to the one that faces it on the next gear.
   * @param {import("./pen.js").Pen} pen
   * @param {number} cell
   */
  link(pen, cell) {
    const { columns } = this.frame;
    const facing = this.point(Math.floor(cell / columns) + 1, cell + columns / 2);
    pen.path([this.centre(cell), facing]).stroke(pen.palette.alert, 0.14);
  }

  /**
   * @param {import("./pen.js").Pen} pen
   * @param {import("./pen.js").Point} point
   * @param {string} colour
   */
  block(pen, point, colour) {
    pen.block(point, this.token, colour);
  }

  /** @param {import("./pen.js").Pen} pen */
  labels(pen) {
    const { rows, corner } = this.frame;
    for (let gear = 0; gear < rows && APART * pen.unit > 28; gear++) {
      const above = this.point(gear, 0, APART / 2 + 8 / pen.unit);
      pen.text(above, corner[0] + gear + 1, 12 / pen.unit, pen.palette.faint);
    }
  }
}
