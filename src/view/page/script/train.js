// Gears side by side, each with its first tooth on top and the others running clockwise.

import { pooled } from "./data.js";
import { palette } from "./palette.js";

/** From a gear's centre to the middle of a tooth, and to the next gear's centre. */
const REACH = 1.25;
const APART = 3.5;

/** @type {import("./layout.js").Arrange} */
export function train({ rows, columns, corner, colours, margins }, _digits, pen) {
  const along = (/** @type {number} */ gear) => (gear - (rows - 1) / 2) * APART;
  return {
    size: [rows * APART, APART],
    padding: [10, 26, 10, 30],
    token: [0.7, 0.7],
    rounding: 0.35,
    textSize: 0.4,
    largestText: 0.56,

    point(gear, tooth) {
      const angle = 2 * Math.PI * (tooth / columns - 0.25);
      return [along(gear) + REACH * Math.cos(angle), REACH * Math.sin(angle)];
    },

    /** Each gear's wheel, with its note on the hub. */
    backdrop() {
      for (let gear = 0; gear < rows; gear++) {
        if (!pen.sees([along(gear), 0], APART)) continue;
        const hue = palette.of(pooled(colours)[gear * columns]);
        pen.box([along(gear), 0], [2 * REACH, 2 * REACH], REACH).fill(hue.band);
        pen.stroke(hue.solid, 0.02);
        pen.text([along(gear), 0], pooled(margins)[gear] ?? "·", 0.9, palette.ink);
      }
    },

    /** A tooth is joined to the one that faces it on the next gear. */
    link(gear, tooth) {
      pen.path([this.point(gear, tooth), this.point(gear + 1, tooth + columns / 2)]).stroke(palette.alert, 0.14);
    },

    block: (point, colour) => pen.block(point, [0.7, 0.7], colour),

    labels() {
      for (let gear = 0; gear < rows && APART * pen.unit > 28; gear++) {
        pen.text([along(gear), -APART / 2 - 8 / pen.unit], corner[0] + gear + 1, 12 / pen.unit, palette.faint);
      }
    },
  };
}
