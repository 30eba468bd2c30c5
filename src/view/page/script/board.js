// A canvas that shows one layout, and can be zoomed, dragged, pinched and clicked.

import { find, stamp } from "./data.js";
import { SMALLEST_TEXT } from "./pen.js";
import { Picture, READABLE_TEXT } from "./picture.js";

/** In pixels: a small board grows no further, and a zoom goes no further. */
const LARGEST_FITTED_UNIT = 96;
const LARGEST_UNIT = 160;

/** A board whose cells would be smaller than this opens on its first corner, and not whole. */
const SMALLEST_OPENING_UNIT = 3;
/** A press that moves fewer pixels than this is a click. */
const CLICK_SLOP = 5;

export class Board {
  /**
   * @param {import("./layout.js").Arrange} arrange
   * @param {(token: number | null) => void} follow
   */
  constructor(arrange, follow) {
    this.arrange = arrange;
    this.element = stamp("board");
    this.element.classList.add(arrange.name);
    this.canvas = find(this.element, "canvas", HTMLCanvasElement);
    /** How many times larger than its fitted size. 0 until it is first drawn. */
    this.zoom = 0;
    /** @type {import("./pen.js").Point} The point in the middle of the view. */
    this.middle = [0, 0];
    /** @type {Picture | null} */
    this.drawn = null;

    new ResizeObserver(() => this.#redraw()).observe(this.canvas);
    find(this.element, ".in", HTMLElement).onclick = () => this.zoomBy(1.6);
    find(this.element, ".out", HTMLElement).onclick = () => this.zoomBy(1 / 1.6);
    find(this.element, ".fit", HTMLElement).onclick = () => this.zoomBy(0);
    find(this.element, ".read", HTMLElement).onclick = () => this.#zoomToRead();
    this.#listen(follow);
  }

  /**
   * @param {import("./picture.js").Moment} moment
   * @param {boolean} chase Whether to keep the followed value in view, or else the die.
   */
  draw(moment, chase) {
    const { shot, before, time } = moment;
    // A zoom that suited one grid says nothing about a grid of another size.
    if (this.drawn?.moment.shot.tokens.length !== shot.tokens.length) this.zoom = 0;
    const picture = (this.drawn = new Picture(this.canvas, this.arrange, moment));
    const { layout, pen, watched } = picture;

    const [left, top, right, bottom] = layout.padding;
    const room = [pen.width - left - right, pen.height - top - bottom];
    if (Math.min(...room) <= 0) return;
    const earlier = before ? this.arrange(before.frame, shot.digits, pen).size : layout.size;
    const size = layout.size.map((side, axis) => earlier[axis] + (side - earlier[axis]) * time);
    const fitted = Math.min(room[0] / size[0], room[1] / size[1], LARGEST_FITTED_UNIT);
    if (this.zoom === 0 && fitted < SMALLEST_OPENING_UNIT) {
      [this.zoom, this.middle] = [READABLE_TEXT / layout.textSize / fitted, layout.point(0, 0)];
    }
    this.zoom = clamp(this.zoom, 1, LARGEST_UNIT / fitted);
    const unit = (pen.unit = fitted * this.zoom);

    const chased = chase && watched >= 0 ? picture.whereIs(watched) : null;
    for (const axis of [0, 1]) {
      const half = room[axis] / unit / 2;
      const [near, slack] = [Math.max(0, half - layout.token[axis]), Math.max(0, size[axis] / 2 - half)];
      if (chased) this.middle[axis] = clamp(this.middle[axis], chased[axis] - near, chased[axis] + near);
      this.middle[axis] = clamp(this.middle[axis], -slack, slack);
    }
    pen.origin = [left + room[0] / 2 - this.middle[0] * unit, top + room[1] / 2 - this.middle[1] * unit];
    picture.paint();
    this.element.classList.toggle("zoomed", this.zoom > 1);
    this.element.classList.toggle("unreadable", unit * picture.textSize < SMALLEST_TEXT);
  }

  #redraw(chase = false) {
    if (this.drawn) this.draw(this.drawn.moment, chase);
  }

  /**
   * @param {number} factor 0 fits the whole board.
   * @param {import("./pen.js").Point} [anchor] The point that stays put, or else the followed value does.
   */
  zoomBy(factor, anchor) {
    const change = clamp(factor, 1 / this.zoom, LARGEST_UNIT / (this.drawn?.pen.unit ?? 1));
    this.zoom *= change;
    anchor?.forEach((fixed, axis) => (this.middle[axis] = fixed + (this.middle[axis] - fixed) / change));
    this.#redraw(!anchor);
  }

  #zoomToRead() {
    if (!this.drawn) return;
    const { layout, pen } = this.drawn;
    this.middle = layout.point(0, 0);
    this.zoomBy(READABLE_TEXT / layout.textSize / pen.unit);
  }

  /** @param {(token: number | null) => void} follow */
  #listen(follow) {
    /** @type {Map<number, PointerEvent>} */
    const pointers = new Map();
    let travelled = 0;
    const apart = (/** @type {PointerEvent} */ one, /** @type {PointerEvent} */ other) =>
      Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

    this.canvas.onpointerdown = (event) => {
      if (pointers.size === 0) travelled = 0;
      pointers.set(event.pointerId, event);
      this.canvas.setPointerCapture(event.pointerId);
    };
    this.canvas.onpointermove = (event) => {
      const last = pointers.get(event.pointerId);
      if (!last || !this.drawn) return;
      const other = [...pointers.values()].find((pointer) => pointer !== last);
      pointers.set(event.pointerId, event);
      travelled += apart(event, last);
      if (other) return this.zoomBy(apart(event, other) / (apart(last, other) || 1), this.drawn.pen.pointAt(other));
      this.middle[0] -= (event.clientX - last.clientX) / this.drawn.pen.unit;
      this.middle[1] -= (event.clientY - last.clientY) / this.drawn.pen.unit;
      this.#redraw();
    };
    this.canvas.onpointerup = this.canvas.onpointercancel = (event) => pointers.delete(event.pointerId);
    this.canvas.onclick = (event) =>
      travelled < CLICK_SLOP && follow(this.drawn?.tokenAt(event, this.zoom > 1) ?? null);
    this.canvas.onwheel = (event) => {
      // Over a board that is readable whole, the wheel is left to scroll the page.
      if (!event.ctrlKey && !this.element.matches(".zoomed, .unreadable")) return;
      event.preventDefault();
      this.zoomBy(Math.exp(-event.deltaY / 300), this.drawn?.pen.pointAt(event));
    };
  }
}

/**
 * @param {number} number
 * @param {number} least
 * @param {number} most
 */
export function clamp(number, least, most) {
  return Math.max(least, Math.min(number, most));
}
