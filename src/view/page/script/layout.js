// What the ways to lay a frame out have in common.

/** @import { Frame } from "./data.js" */
/** @import { Pen, Point } from "./pen.js" */
import { wrap } from "./data.js";

/**
 * Where the cells of a frame lie, and what is drawn around them.
 * @typedef {object} Layout
 * @property {Point} size
 * @property {number[]} padding Pixels kept free for labels on the left, top, right and bottom.
 * @property {Point} token The size of a value's box.
 * @property {number} rounding
 * @property {number} textSize
 * @property {number} largestText
 * @property {number} [seam] The width after which a row starts again, if its ends meet.
 * @property {(row: number, column: number) => Point} point
 * @property {(before: Frame, source: number, cell: number, time: number) => Point} [travel] Where a value is
 *   when `time`, from 0 to 1, of its way from `source` in `before` to `cell` has gone. By default its row turns.
 * @property {(time: number) => void} backdrop Draws what the values lie on.
 * @property {(row: number, column: number, down: boolean) => void} link Joins a cell to the next.
 * @property {(point: Point, colour: string) => void} block Fills a place that is too small to show its value.
 * @property {() => void} labels
 */

/** @typedef {(frame: Frame, digits: number, pen: Pen) => Layout} Arrange `digits` are those of the widest value. */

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
