// One moment of a run on one layout. Every mark has a shape of its own, so none rests on colour.

import { pooled } from "./data.js";
import { TOKENS_IN_A_FRAME } from "./reel.js";

/** @typedef {import("./table.js").Table | import("./dial.js").Dial | import("./train.js").Train} Layout */

/**
 * @typedef {object} Moment
 * @property {import("./reel.js").Shot} shot
 * @property {import("./reel.js").Shot | null} before The step before, while values are on their way.
 * @property {number} time How much of that way has gone, from 0 to 1.
 * @property {number | null} followed A token.
 * @property {import("./reel.js").Shot | null} other The run to mark differences from.
 * @property {boolean} [comparesMarks] Whether another mark is a difference too. By default it is.
 */

/** Below this many pixels a cell is only a block of colour. */
const SMALLEST_TOKEN = 11;
/** Thinner regions share a colour with their neighbours, or they would blur to grey. */
const THINNEST_BAND = 5;
/** In pixels. */
const SMALLEST_BADGE = 10;
export const READABLE_TEXT = 12;
/** @type {Record<string, string>} */
const BADGES = { "+": "+", "-": "−", "=": "=", r: "•", d: "▪" };

/**
 * @param {import("./pen.js").Pen} pen
 * @param {Layout} layout
 * @param {Moment} moment
 */
export function paint(pen, layout, moment) {
  const { shot, before, time, followed } = moment;
  const detailed = pen.unit >= SMALLEST_TOKEN;
  if (detailed) layout.backdrop(pen, time);
  const [right, down] = before ? [[], []] : pooled(shot.frame.links);
  for (const cell of right) layout.link(pen, cell, false);
  for (const cell of down) layout.link(pen, cell, true);

  pen.context.save();
  const seam = before ? layout.clipToSeam(pen) : null;
  if (detailed) paintTokens(pen, layout, moment, seam);
  else paintBlocks(pen, layout, moment);
  pen.restore();

  // A block has no badge, so there the die gets the outline.
  const die = detailed ? -1 : pooled(shot.frame.marks).indexOf("d");
  const cell = followed === null ? die : shot.tokens.indexOf(followed);
  if (cell >= 0) {
    const gap = Math.max(0.17, 8 / pen.unit);
    const outline = pen.box(whereIs(cell, layout, moment), grown(layout.token, gap), layout.rounding + gap / 2);
    outline.stroke(pen.palette.ink, Math.max(0.055, 2 / pen.unit));
  }
  layout.labels(pen);
}

/**
 * @param {number} cell
 * @param {Layout} layout
 * @param {Moment} moment
 */
export function whereIs(cell, layout, { shot, before, time }) {
  const source = before ? pooled(shot.frame.sources)[cell] : -1;
  return before && source >= 0 ? layout.travel(before.frame, source, cell, time) : layout.centre(cell);
}

/**
 * On a small board a value fills more of its cell.
 * @param {Layout} layout
 * @param {number} unit
 */
export function textSizeOn({ textSize, largestText }, unit) {
  return Math.max(textSize, Math.min(largestText, READABLE_TEXT / unit));
}

/**
 * On a grid, a picked value keeps its region's colour, which tells where it came from.
 * @param {import("./data.js").Frame} frame
 * @param {number} cell
 */
function isAlerted({ layout, marks, colours }, cell) {
  const mark = pooled(marks)[cell];
  return mark === "x" || (mark === "p" && (layout === "discs" || pooled(colours)[cell] < 0));
}

/**
 * @param {import("./pen.js").Point} size
 * @param {number} by
 * @returns {import("./pen.js").Point}
 */
function grown([width, height], by) {
  return [width + by, height + by];
}

/**
 * @param {import("./pen.js").Pen} pen
 * @param {Layout} layout
 * @param {Moment} moment
 */
function paintBlocks(pen, layout, moment) {
  const { values, tokens, frame, isShadedByValue } = moment.shot;
  const largest = values.reduce((/** @type {number} */ most, value) => Math.max(most, value ?? 0), 1);
  const colours = pooled(frame.colours);
  const isGrid = frame.layout === "grid";
  const band = isGrid && pooled(frame.regions).length > 10 ? Math.ceil(THINNEST_BAND / pen.unit) : 1;
  values.forEach((value, cell) => {
    const point = whereIs(cell, layout, moment);
    if (value === null || !pen.sees(point, layout.token[0] + 3)) return;
    const { shades } = isAlerted(frame, cell) ? pen.palette.alerted : pen.palette.of(Math.floor(colours[cell] / band));
    // Shaded by where its values started, the whole picture shows how far things have moved.
    const start = tokens[cell] % TOKENS_IN_A_FRAME;
    const byStart = isGrid ? (start / values.length) % 1 : (start % frame.columns) / frame.columns;
    const share = isShadedByValue ? (0.99 * Math.max(value, 0)) / largest : byStart;
    layout.block(pen, point, shades[Math.floor(shades.length * share)]);
  });
}

/**
 * @param {import("./pen.js").Pen} pen
 * @param {Layout} layout
 * @param {Moment} moment
 * @param {number | null} seam The width after which a row starts again, if it does.
 */
function paintTokens(pen, layout, moment, seam) {
  const { shot, before, time, other, comparesMarks = true } = moment;
  const { token, rounding } = layout;
  const textSize = textSizeOn(layout, pen.unit);
  const { palette } = pen;
  const [colours, marks, sources] = [shot.frame.colours, shot.frame.marks, shot.frame.sources].map(pooled);
  const comparable = !before && other?.frame.columns === shot.frame.columns ? other : null;

  const paintToken = (/** @type {number} */ cell, /** @type {import("./pen.js").Point} */ point) => {
    if (!pen.sees(point, token[0])) return;
    const [value, mark] = [shot.values[cell], marks[cell]];
    const hue = isAlerted(shot.frame, cell) ? palette.alerted : palette.of(colours[cell]);
    if (value === null) {
      pen.box(point, grown(token, -0.08), rounding).stroke(hue.shades[0], 0.02, 0.05);
      if (mark === "x") pen.text(point, "×", 0.44, palette.alert);
    }
    // An erased value fades where it stood.
    const shown = value ?? before?.values[sources[cell]] ?? null;
    if (shown !== null) {
      pen.context.globalAlpha = value === null ? 1 - time : 1;
      pen.box(point, token, rounding).fill(hue.fill);
      pen.stroke(hue.solid, "prd".includes(mark) ? 0.06 : 0.02);
      pen.text(point, shown, textSize, palette.ink);
      pen.context.globalAlpha = 1;
    }
    if (mark in BADGES) paintBadge(pen, [point[0] + token[0] / 2 - 0.06, point[1] - 0.31], BADGES[mark], hue.solid);
    const hasOtherMark = comparesMarks && comparable && pooled(comparable.frame.marks)[cell] !== mark;
    if (comparable && (comparable.values[cell] !== value || hasOtherMark)) {
      paintBadge(pen, [point[0] - token[0] / 2 + 0.06, point[1] + 0.31], "≠", palette.ink);
    }
  };
  // Moving values pass over those that stay.
  const cells = [...shot.values.keys()];
  const moves = (/** @type {number} */ cell) => before !== null && sources[cell] !== cell;
  for (const cell of cells.filter((cell) => !moves(cell)).concat(cells.filter(moves))) {
    const [x, y] = whereIs(cell, layout, moment);
    paintToken(cell, [x, y]);
    // What leaves one end of a row is already coming in at the other.
    if (seam && Math.abs(x) > (seam - token[0]) / 2) paintToken(cell, [x - Math.sign(x) * seam, y]);
  }
}

/**
 * @param {import("./pen.js").Pen} pen
 * @param {import("./pen.js").Point} point
 * @param {string} text
 * @param {string} colour
 */
function paintBadge(pen, point, text, colour) {
  // On a small board a badge stays large enough for its sign to be drawn.
  const size = Math.max(0.3, SMALLEST_BADGE / pen.unit);
  pen.box(point, [size, size], size / 2).fill(colour);
  pen.stroke(pen.palette.paper, 0.025);
  pen.text(point, text, 0.9 * size, pen.palette.paper);
}
