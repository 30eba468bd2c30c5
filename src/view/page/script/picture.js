// One moment of a run on one layout. Every mark has a shape of its own, so none rests on colour.

/** @import { Point } from "./pen.js" */
import { pooled } from "./data.js";
import { turningColumn } from "./layout.js";
import { palette } from "./palette.js";
import { Pen } from "./pen.js";
import { TOKENS_IN_A_FRAME } from "./reel.js";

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

export class Picture {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./layout.js").Arrange} arrange
   * @param {Moment} moment
   */
  constructor(canvas, arrange, moment) {
    this.moment = moment;
    this.frame = moment.shot.frame;
    this.pen = new Pen(canvas);
    this.layout = arrange(this.frame, moment.shot.digits, this.pen);
  }

  /** On a small board a value fills more of its cell. */
  get textSize() {
    return Math.max(this.layout.textSize, Math.min(this.layout.largestText, READABLE_TEXT / this.pen.unit));
  }

  /** The cell of the followed value, or else of the die, or -1. */
  get watched() {
    const { shot, followed } = this.moment;
    return followed === null ? pooled(this.frame.marks).indexOf("d") : shot.tokens.indexOf(followed);
  }

  /** @param {number} cell */
  whereIs(cell) {
    const { frame, layout } = this;
    const { before, time } = this.moment;
    const [row, source] = [Math.floor(cell / frame.columns), before ? pooled(frame.sources)[cell] : -1];
    if (!before || source < 0) return layout.point(row, cell % frame.columns);
    return (
      layout.travel?.(before.frame, source, cell, time) ?? layout.point(row, turningColumn(frame, source, cell, time))
    );
  }

  /**
   * @param {MouseEvent} event
   * @param {boolean} isZoomed Then the labels round the edge hide the values that pass under them.
   */
  tokenAt(event, isZoomed) {
    const { pen, layout } = this;
    const [left, top, right, bottom] = layout.padding;
    const { offsetX, offsetY } = event;
    const margin = Math.min(offsetX - left, offsetY - top, pen.width - right - offsetX, pen.height - bottom - offsetY);
    if (isZoomed && margin < 0) return null;
    const [x, y] = pen.pointAt(event);
    return this.moment.shot.tokens.find((_, cell) => {
      const centre = this.whereIs(cell);
      return Math.abs(centre[0] - x) <= layout.token[0] / 2 + 0.15 && Math.abs(centre[1] - y) <= 0.5;
    });
  }

  paint() {
    const { pen, layout, frame, watched } = this;
    const { before, time, followed } = this.moment;
    const detailed = pen.unit >= SMALLEST_TOKEN;
    if (detailed) layout.backdrop(time);
    for (const [down, cells] of before ? [] : pooled(frame.links).entries()) {
      for (const cell of cells) layout.link(Math.floor(cell / frame.columns), cell % frame.columns, down === 1);
    }

    pen.context.save();
    // What slides past the ends of a disc's row is cut off.
    if (before && layout.seam) pen.box([0, 0], [layout.seam, frame.rows + 1], 0).context.clip();
    if (detailed) this.#paintTokens();
    else this.#paintBlocks();
    pen.restore();

    // A block has no badge, so there the die gets the outline.
    if (watched >= 0 && (followed !== null || !detailed)) {
      const gap = Math.max(0.17, 8 / pen.unit);
      pen.box(this.whereIs(watched), [layout.token[0] + gap, layout.token[1] + gap], layout.rounding + gap / 2);
      pen.stroke(palette.ink, Math.max(0.055, 2 / pen.unit));
    }
    layout.labels();
  }

  /**
   * On a grid, a picked value keeps its region's colour, which tells where it came from.
   * @param {number} cell
   * @param {number} band How many regions in a row share a colour.
   */
  #hueOf(cell, band = 1) {
    const [mark, region] = [pooled(this.frame.marks)[cell], pooled(this.frame.colours)[cell]];
    const isAlerted = mark === "x" || (mark === "p" && (this.frame.layout === "discs" || region < 0));
    return isAlerted ? palette.alerted : palette.of(Math.floor(region / band));
  }

  #paintBlocks() {
    const { pen, layout, frame } = this;
    const { values, tokens, isShadedByValue } = this.moment.shot;
    const largest = values.reduce((/** @type {number} */ most, value) => Math.max(most, value ?? 0), 1);
    const isGrid = frame.layout === "grid";
    const band = isGrid && pooled(frame.regions).length > 10 ? Math.ceil(THINNEST_BAND / pen.unit) : 1;
    values.forEach((value, cell) => {
      const point = this.whereIs(cell);
      if (value === null || !pen.sees(point, layout.token[0] + 3)) return;
      const { shades } = this.#hueOf(cell, band);
      // Shaded by where its values started, the whole picture shows how far things have moved.
      const start = tokens[cell] % TOKENS_IN_A_FRAME;
      const byStart = isGrid ? (start / values.length) % 1 : (start % frame.columns) / frame.columns;
      const share = isShadedByValue ? (0.99 * Math.max(value, 0)) / largest : byStart;
      layout.block(point, shades[Math.floor(shades.length * share)]);
    });
  }

  #paintTokens() {
    const { pen, frame, textSize } = this;
    const { shot, before, time, other, comparesMarks = true } = this.moment;
    const { token, rounding, seam } = this.layout;
    const [marks, sources] = [frame.marks, frame.sources].map(pooled);
    const comparable = !before && other?.frame.columns === frame.columns ? other : null;

    const paintToken = (/** @type {number} */ cell, /** @type {Point} */ point) => {
      if (!pen.sees(point, token[0])) return;
      const [value, mark, hue] = [shot.values[cell], marks[cell], this.#hueOf(cell)];
      if (value === null) {
        pen.box(point, [token[0] - 0.08, token[1] - 0.08], rounding).stroke(hue.shades[0], 0.02, 0.05);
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
      if (mark in BADGES) this.#paintBadge([point[0] + token[0] / 2 - 0.06, point[1] - 0.31], BADGES[mark], hue.solid);
      const hasOtherMark = comparesMarks && comparable && pooled(comparable.frame.marks)[cell] !== mark;
      if (comparable && (comparable.values[cell] !== value || hasOtherMark)) {
        this.#paintBadge([point[0] - token[0] / 2 + 0.06, point[1] + 0.31], "≠", palette.ink);
      }
    };
    // Moving values pass over those that stay.
    const cells = [...shot.values.keys()];
    const moves = (/** @type {number} */ cell) => before !== null && sources[cell] !== cell;
    for (const cell of cells.filter((cell) => !moves(cell)).concat(cells.filter(moves))) {
      const [x, y] = this.whereIs(cell);
      paintToken(cell, [x, y]);
      // What leaves one end of a row is already coming in at the other.
      if (before && seam && Math.abs(x) > (seam - token[0]) / 2) paintToken(cell, [x - Math.sign(x) * seam, y]);
    }
  }

  /**
   * @param {Point} point
   * @param {string} text
   * @param {string} colour
   */
  #paintBadge(point, text, colour) {
    // On a small board a badge stays large enough for its sign to be drawn.
    const size = Math.max(0.3, SMALLEST_BADGE / this.pen.unit);
    this.pen.box(point, [size, size], size / 2).fill(colour);
    this.pen.stroke(palette.paper, 0.025);
    this.pen.text(point, text, 0.9 * size, palette.paper);
  }
}
