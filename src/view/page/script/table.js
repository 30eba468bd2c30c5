// Rows and columns laid flat: a grid, or discs as the learner's array holds them.

/** @import { Frame, Region } from "./data.js" */
/** @import { Point } from "./pen.js" */
import { pooled, wrap } from "./data.js";
import { isLabelled, turningColumn } from "./layout.js";
import { palette } from "./palette.js";

const LABEL_PIXELS = 12;

/** @type {import("./layout.js").Arrange} */
export function table(frame, digits, pen) {
  const { rows, columns, corner, margins } = frame;
  const isDiscs = frame.layout === "discs";
  const pitch = Math.max(1, 0.2 * digits + 0.55);
  /** @type {(row: number, column: number, within?: Frame) => Point} */
  const point = (row, column, { rows, columns } = frame) => [
    (column - (columns - 1) / 2) * pitch,
    row - (rows - 1) / 2,
  ];
  /** @type {(cell: number, within?: Frame) => Point} */
  const centre = (cell, within = frame) => point(Math.floor(cell / within.columns), cell % within.columns, within);

  /** @type {(cells: number[], clockwise: boolean, hue: import("./palette.js").Hue) => void} */
  const paintTrack = (cells, clockwise, hue) => {
    const [[left, top], [right, bottom]] = [centre(cells[0]), centre(cells[cells.length / 2])];
    /** @type {Point} */
    const middle = [(left + right) / 2, (top + bottom) / 2];
    pen.box(middle, [right - left + pitch - 0.1, bottom - top + 0.9], 0.26).fill(hue.band);
    pen.box(middle, [right - left - pitch + 0.1, bottom - top - 0.9], 0.26).fill(palette.paper);
    cells.forEach((cell, index) => {
      const [here, next] = [centre(cell), centre(cells[(index + 1) % cells.length])];
      if (!pen.sees(here, pitch)) return;
      const angle = Math.atan2(next[1] - here[1], next[0] - here[0]) + (clockwise ? 0 : Math.PI);
      pen.chevron([(here[0] + next[0]) / 2, (here[1] + next[1]) / 2], angle, 0.075).stroke(hue.solid, 0.035);
    });
  };

  return {
    size: [columns * pitch + (isDiscs ? 0.3 : 0), rows],
    padding: [36, 28, pooled(margins).some(Boolean) || isDiscs ? 52 : 36, 14],
    token: [pitch - 0.3, 0.7],
    rounding: 0.16,
    textSize: 0.33,
    largestText: Math.min(0.56, (pitch - 0.34) / (0.64 * digits)),
    seam: isDiscs && frame.closed ? columns * pitch : undefined,
    point,

    travel(before, source, cell, time) {
      if (isDiscs) {
        const column = turningColumn(frame, source, cell, time);
        return point(Math.floor(cell / columns), wrap(column + 0.5, columns) - 0.5);
      }
      // The chord to a point on an arc is the whole chord, shortened and turned back.
      const [from, to] = [centre(source, before), centre(cell)];
      const half = (frame.sweep * Math.PI) / 360;
      const straight = Math.abs(Math.sin(half)) < 1e-6;
      const length = straight ? time : Math.sin(half * time) / Math.sin(half);
      const angle = straight ? 0 : half * (time - 1);
      const [dx, dy] = [((to[0] - from[0]) / pitch) * length, (to[1] - from[1]) * length];
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      return [from[0] + (dx * cos - dy * sin) * pitch, from[1] + dx * sin + dy * cos];
    },

    /** A band for each disc, or each track with its arrows. */
    backdrop() {
      for (let row = 0; isDiscs && row < rows; row++) {
        const hue = palette.of(pooled(frame.colours)[row * columns]);
        pen.box(point(row, (columns - 1) / 2), [columns * pitch, 0.9], 0.24).fill(hue.band);
      }
      /** @type {Region[]} */
      const regions = pooled(frame.regions);
      // A track clears the space inside it, so the longest goes first.
      const tracks = regions.flatMap(({ track }, region) => (track ? { ...track, region } : []));
      for (const { cells, clockwise, region } of tracks.sort((one, other) => other.length - one.length)) {
        if (cells !== null) paintTrack(pooled(cells), clockwise, palette.of(region));
      }
    },

    /** Across an edge, each end gets a stub. */
    link(row, column, down) {
      // Teeth that meet are not neighbours in a table.
      if (frame.layout === "gears") return;
      const [dy, dx] = down ? [1, 0] : [0, 1];
      const [nextRow, nextColumn] = [(row + dy) % rows, (column + dx) % columns];
      const from = [point(row, column), point(row + 0.56 * dy, column + 0.56 * dx)];
      const to = [point(nextRow, nextColumn), point(nextRow - 0.56 * dy, nextColumn - 0.56 * dx)];
      for (const half of [from, to]) pen.path(half).stroke(palette.alert, 0.14);
    },

    block: (at, colour) => pen.block(at, [pitch, isDiscs ? 0.85 : 1], colour),

    /** Numbers the rows and columns, and keeps the numbers in view however far the board is zoomed. */
    labels() {
      const { paper, faint, ink } = palette;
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
        const [level, note] = [point(row, 0)[1], pooled(margins)[row]];
        if (isLabelled(corner[0] + row + 1, 16 / pen.unit)) pen.text([x, level], corner[0] + row + 1, size, faint);
        if (note && pen.unit > LABEL_PIXELS) pen.text([marginX, level], note, 1.1 * size, ink);
      }
      if (overruns(-y - top / 2, this.size[1])) pen.block([x, y], [far, top], paper);
      for (let column = 0; column < columns; column++) {
        const [number, [along]] = [corner[1] + column + 1, point(0, column)];
        if (along > x + left / 2 && along < marginX - right / 2 && isLabelled(number, 28 / pen.unit / pitch))
          pen.text([along, y], number, size, faint);
      }
    },
  };
}
