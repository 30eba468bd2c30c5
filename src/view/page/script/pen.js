// Strokes on a canvas, in a board's own units: a cell is 1 high, and the board's centre is (0, 0).

import { palette } from "./palette.js";

/** @typedef {[number, number]} Point */

/** Smaller text, in pixels, is not drawn. */
export const SMALLEST_TEXT = 6.5;

export class Pen {
  /**
   * Sizes and clears `canvas`.
   * @param {HTMLCanvasElement} canvas
   */
  constructor(canvas) {
    this.width = canvas.clientWidth;
    this.height = canvas.clientHeight;
    canvas.width = Math.round(this.width * devicePixelRatio);
    canvas.height = Math.round(this.height * devicePixelRatio);
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.context.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(this.context, { textAlign: "center", lineCap: "round", lineJoin: "round" });
    /** In pixels. */
    this.unit = 1;
    /** @type {Point} The pixel of (0, 0). */
    this.origin = [0, 0];
    this.font = "";
  }

  /**
   * @param {Point} point
   * @returns {Point}
   */
  pixel([x, y]) {
    return [this.origin[0] + x * this.unit, this.origin[1] + y * this.unit];
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point}
   */
  pointAt({ offsetX, offsetY }) {
    return [(offsetX - this.origin[0]) / this.unit, (offsetY - this.origin[1]) / this.unit];
  }

  /**
   * Whether anything within `reach` of `point` is on the canvas.
   * @param {Point} point
   * @param {number} reach
   */
  sees(point, reach) {
    const [x, y] = this.pixel(point);
    const margin = reach * this.unit;
    return x > -margin && y > -margin && x < this.width + margin && y < this.height + margin;
  }

  /**
   * Starts a path with a rounded box.
   * @param {Point} centre
   * @param {Point} size
   * @param {number} radius
   */
  box([x, y], [width, height], radius) {
    const corner = this.pixel([x - width / 2, y - height / 2]);
    this.context.beginPath();
    this.context.roundRect(...corner, width * this.unit, height * this.unit, radius * this.unit);
    return this;
  }

  /**
   * Starts a path through `points`.
   * @param {Point[]} points
   */
  path(points) {
    this.context.beginPath();
    for (const point of points) this.context.lineTo(...this.pixel(point));
    return this;
  }

  /**
   * Starts a path round the centre, between two angles in radians.
   * @param {number} radius
   */
  arc(radius, from = 0, to = 2 * Math.PI) {
    this.context.beginPath();
    this.context.arc(...this.origin, radius * this.unit, from, to);
    return this;
  }

  /**
   * Starts a path with an arrowhead.
   * @param {Point} centre
   * @param {number} angle Where it points, in radians clockwise from the right.
   * @param {number} size
   */
  chevron([x, y], angle, size) {
    const [dx, dy] = [Math.cos(angle) * size, Math.sin(angle) * size];
    return this.path([
      [x - dx / 2 - dy, y - dy / 2 + dx],
      [x + dx / 2, y + dy / 2],
      [x - dx / 2 + dy, y - dy / 2 - dx],
    ]);
  }

  /** Undoes a clip, back to the context's last `save`. */
  restore() {
    this.context.restore();
    this.font = "";
  }

  /** @param {string} colour */
  fill(colour) {
    this.context.fillStyle = colour;
    this.context.fill();
  }

  /**
   * @param {string} colour
   * @param {number} width
   * @param {number} dash The length of a dash, or 0 for a solid line.
   */
  stroke(colour, width, dash = 0) {
    this.context.strokeStyle = colour;
    this.context.lineWidth = Math.max(width * this.unit, 0.75);
    this.context.setLineDash(dash ? [dash * this.unit, 1.4 * dash * this.unit] : []);
    this.context.stroke();
  }

  /**
   * A plain block on whole pixels, cheap enough to draw by the hundred thousand.
   * @param {Point} centre
   * @param {Point} size
   * @param {string} colour
   */
  block([x, y], [width, height], colour) {
    const snap = (/** @type {number} */ at) => Math.round(at * devicePixelRatio) / devicePixelRatio;
    const [left, top] = this.pixel([x - width / 2, y - height / 2]);
    const [right, bottom] = this.pixel([x + width / 2, y + height / 2]);
    this.context.fillStyle = colour;
    this.context.fillRect(snap(left), snap(top), snap(right) - snap(left), snap(bottom) - snap(top));
  }

  /**
   * @param {Point} centre
   * @param {string | number} text
   * @param {number} size
   * @param {string} colour
   */
  text(centre, text, size, colour) {
    const pixels = size * this.unit;
    if (pixels < SMALLEST_TEXT) return;
    const font = `600 ${pixels.toFixed(1)}px ${palette.font}`;
    // Setting a font is slow even when it is the same.
    if (font !== this.font) this.context.font = this.font = font;
    const [x, y] = this.pixel(centre);
    this.context.fillStyle = colour;
    this.context.fillText(String(text), x, y + 0.36 * pixels);
  }
}
