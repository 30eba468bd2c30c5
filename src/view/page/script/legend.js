// The regions by name. Each track is unrolled as a strip, all to one scale, so that lengths compare.

import { either, find, pooled, say, stamp, wrap } from "./data.js";
import { palette } from "./palette.js";
import { Pen } from "./pen.js";
import { shiftOf } from "./reel.js";

/** In pixels. */
const STRIP_TEXT = 12;
const WIDEST_STRIP_CELL = 38;

export class Legend {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    /** @type {Set<Element>} A large grid has hundreds of strips, and only these are drawn. */
    this.inView = new Set();
    this.redraw = () => {};
    const watch = (/** @type {IntersectionObserverEntry[]} */ entries) => {
      for (const { target, isIntersecting } of entries) this.inView[isIntersecting ? "add" : "delete"](target);
      this.redraw();
    };
    this.watcher = new IntersectionObserver(watch, { root: element });
    new ResizeObserver(() => this.redraw()).observe(element);
  }

  /** @param {import("./reel.js").Shot} shot */
  describe(shot) {
    /** @type {import("./data.js").Region[]} */
    const regions = pooled(shot.frame.regions);
    const items = this.element.children;
    while (items.length > regions.length) items[regions.length].remove();
    while (items.length < regions.length) this.watcher.observe(this.element.appendChild(stamp("region")));
    const unrolled = regions.some(({ track }) => track);
    this.element.classList.toggle("strips", unrolled);
    this.element.tabIndex = unrolled ? 0 : -1;

    regions.forEach(({ name, note, track }, index) => {
      const part = (/** @type {string} */ selector) => find(items[index], selector, HTMLElement);
      items[index].setAttribute("style", `--hue: ${palette.of(index).solid}`);
      part(".name").textContent = say(name);
      part(".note").textContent = note && say(note);
      part("canvas").hidden = !track || track.cells === null;
      part(".gauge").hidden = !track;
      part(".length").textContent = part(".shift").textContent = "";
      if (!track) return;
      const [{ length, clockwise }, shift] = [track, shiftOf(shot, track)];
      const way = clockwise ? either("clockwise", "시계 방향") : either("counterclockwise", "반시계 방향");
      part(".length").textContent = either(`${length} cells, ${way}`, `${length}칸, ${way}`);
      part(".shift").textContent = either(`moved ${shift}`, `${shift}칸 이동`);
      part(".gauge").style.setProperty("--share", String(shift / length));
    });
  }

  /** @param {import("./picture.js").Moment} moment */
  draw(moment) {
    this.redraw = () => this.draw(moment);
    /** @type {import("./data.js").Region[]} */
    const regions = pooled(moment.shot.frame.regions);
    const longest = Math.max(...regions.map(({ track }) => track?.length ?? 0));
    regions.forEach(({ track }, region) => {
      const item = this.element.children[region];
      if (!track || track.cells === null || !this.inView.has(item)) return;
      const pen = new Pen(find(item, "canvas", HTMLCanvasElement));
      const pitch = Math.max(8 * moment.shot.digits + 10, Math.min(pen.width / longest, WIDEST_STRIP_CELL));
      item.classList.toggle("cut", pitch * track.length > pen.width + 1);
      paintStrip(pen, pitch, palette.of(region), track, moment);
    });
  }
}

/**
 * A track's values clockwise from its top left corner, with the one that began there filled in.
 * @param {Pen} pen
 * @param {number} pitch
 * @param {import("./palette.js").Hue} hue
 * @param {import("./data.js").Track} track
 * @param {import("./picture.js").Moment} moment
 */
function paintStrip(pen, pitch, hue, track, { shot, before, time, followed }) {
  /** @type {number[]} */
  const cells = pooled(track.cells ?? 0);
  const [sources, { ink, paper }] = [pooled(shot.frame.sources), palette];
  const way = track.clockwise ? 1 : -1;
  const lead = wrap(way * shiftOf(shot, track), track.length);
  const sliding = before && sources[cells[0]] === cells[wrap(-way, track.length)];
  pen.context.rect(0, 0, pitch * track.length, pen.height);
  pen.context.clip();
  for (let slot = -1; slot <= Math.min(track.length, pen.width / pitch + 1); slot++) {
    const index = wrap(slot, track.length);
    const [cell, isLead] = [cells[index], index === lead];
    /** @type {import("./pen.js").Point} */
    const point = [(slot + 0.5 - (sliding ? way * (1 - time) : 0)) * pitch, pen.height / 2];
    pen.box(point, [pitch - 3, pen.height - 4], 5).fill(isLead ? hue.solid : hue.fill);
    if (shot.tokens[cell] === followed) pen.stroke(ink, 2);
    pen.text(point, shot.values[cell] ?? "", STRIP_TEXT, isLead ? paper : ink);
  }
}
