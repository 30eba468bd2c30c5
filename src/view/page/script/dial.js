// Discs as concentric circles, with column 1 at the top and the columns running clockwise.

import { pooled } from "./data.js";
import { isLabelled, turningColumn } from "./layout.js";
import { palette } from "./palette.js";

/** @type {import("./layout.js").Arrange} */
export function dial(frame, digits, pen) {
  const { rows, columns, colours, sources, sweep } = frame;
  /** The radius of the first disc's middle, at which its values just clear each other. */
  const inner = Math.max(1.15, columns / (2 * Math.PI));
  const outer = inner + rows - 0.5;
  const angleOf = (/** @type {number} */ column) => 2 * Math.PI * (column / columns - 0.25);
  return {
    size: [2 * outer, 2 * outer],
    padding: [26, 26, 26, 30],
    token: [0.76, 0.76],
    rounding: 0.38,
    textSize: Math.min(0.36, 1.02 / digits),
    largestText: Math.min(0.56, 1.1 / digits),
    point: (row, column) => [(inner + row) * Math.cos(angleOf(column)), (inner + row) * Math.sin(angleOf(column))],

    /** The discs, with arrows that go round with those that turn. */
    backdrop(time) {
      for (let row = 0; row < rows; row++) {
        const first = row * columns;
        const [hue, source] = [palette.of(pooled(colours)[first]), pooled(sources)[first]];
        pen.arc(inner + row).stroke(hue.band, 0.92);
        if (sweep === 0 || source < 0 || source === first) continue;
        const start = turningColumn(frame, source, first, time) + 0.5;
        for (let column = start; column < start + columns - 0.5; column++) {
          const angle = angleOf(column) + (Math.sign(sweep) * Math.PI) / 2;
          pen.chevron(this.point(row, column), angle, 0.11).stroke(hue.solid, 0.045);
        }
      }
      // The seam, where the last column meets the first.
      pen.path([this.point(-0.5, -0.5), this.point(rows - 0.5, -0.5)]).stroke(palette.faint, 0.015, 0.07);
    },

    link(row, column, down) {
      if (!down) pen.arc(inner + row, angleOf(column), angleOf(column + 1));
      else pen.path([this.point(row, column), this.point((row + 1) % rows, column)]);
      pen.stroke(palette.alert, 0.14);
    },

    block([x, y], colour) {
      const [angle, half] = [Math.atan2(y, x), Math.PI / columns];
      pen.context.lineCap = "butt";
      pen.arc(Math.hypot(x, y), angle - half, angle + half).stroke(colour, 0.9);
    },

    labels() {
      const apart = (2 * Math.PI * outer * pen.unit) / columns;
      for (let column = 0; column < columns; column++) {
        const point = this.point(rows - 0.5 + 13 / pen.unit, column);
        if (isLabelled(column + 1, 22 / apart)) pen.text(point, column + 1, 12 / pen.unit, palette.faint);
      }
    },
  };
}
