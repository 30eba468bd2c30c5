// The values at any step, found by applying the recorded moves. No rule of any problem is here.

import { either, pooled } from "./data.js";

/**
 * One step, ready to draw. A token names one value for as long as it moves about.
 * @typedef {object} Shot
 * @property {import("./data.js").Frame} frame
 * @property {bigint} step
 * @property {(number | null)[]} values
 * @property {number[]} tokens
 * @property {number} digits Of the widest value so far.
 * @property {boolean} isShadedByValue
 */

/** Every so many frames, a shot is kept to start again from. */
const KEPT_EVERY = 32;
/** More than any frame has cells, so that each frame can name tokens of its own. */
export const TOKENS_IN_A_FRAME = 1e6;

export class Reel {
  /** @param {import("./data.js").Frame[]} frames */
  constructor(frames) {
    this.frames = frames;
    /** @type {Map<number, Shot>} The last shot of some frames. */
    this.kept = new Map();
    /** Where values do more than move, how large one is says more than where it began. */
    this.changesValues = frames.some(({ layout, marks }) => layout === "grid" && /[-+d]/.test(pooled(marks)));
    this.first = BigInt(frames[0].step);
    this.last = BigInt(frames[frames.length - 1].step);
    /** The steps after this one are left out, up to the last. */
    this.beforeLast = frames.length > 1 ? endOf(frames[frames.length - 2]) : this.first;
  }

  /**
   * The step nearest to `step` that is recorded, looking forward or back.
   * @param {bigint} step
   * @param {boolean} forward
   */
  nearest(step, forward) {
    if (step <= this.first) return this.first;
    if (step >= this.last) return this.last;
    if (step <= this.beforeLast) return step;
    return forward ? this.last : this.beforeLast;
  }

  /** @param {bigint} step */
  nameOf(step) {
    return either(`Step ${step} of ${this.last}`, `${step} / ${this.last}단계`);
  }

  /**
   * @param {bigint} step A recorded step.
   * @param {number} index Of the frame that holds it.
   * @returns {Shot}
   */
  at(step, index = this.frames.findLastIndex((frame) => BigInt(frame.step) <= step)) {
    const kept = this.kept.get(index);
    if (kept?.step === step) return kept;
    const frame = this.frames[index];
    const before = index > 0 ? this.at(endOf(this.frames[index - 1]), index - 1) : null;
    const sources = repeated(pooled(frame.sources), step - BigInt(frame.step) + 1n);
    /** @type {(number | null)[] | null} */
    const changed = frame.values === null ? null : pooled(frame.values);
    const [values, tokens] = [changed ?? new Array(sources.length), new Array(sources.length)];
    // A jump to the end makes millions of these moves, so this is a plain loop.
    for (let cell = 0; cell < sources.length; cell++) {
      const source = sources[cell];
      const isNew = !before || source < 0;
      tokens[cell] = isNew ? index * TOKENS_IN_A_FRAME + cell : before.tokens[source];
      if (!changed) values[cell] = isNew ? null : before.values[source];
    }
    let digits = before?.digits ?? 1;
    for (const value of changed ?? []) digits = Math.max(digits, String(value ?? "").length);
    const shot = { frame, step, values, tokens, digits, isShadedByValue: this.changesValues };
    if (index % KEPT_EVERY === 0) this.kept.set(index, shot);
    return shot;
  }
}

/** @param {import("./data.js").Frame} frame */
function endOf(frame) {
  return BigInt(frame.step) + BigInt(frame.times) - 1n;
}

/**
 * A move made `times` times over, by repeated squaring.
 * @param {number[]} sources
 * @param {bigint} times At least 1.
 * @returns {number[]}
 */
function repeated(sources, times) {
  if (times === 1n) return sources;
  const half = repeated(sources, times / 2n);
  return half.map((source) => (times % 2n ? sources[half[source]] : half[source]));
}

/**
 * How far a track has moved by this shot, which may lie many steps into its frame.
 * @param {Shot} shot
 * @param {import("./data.js").Track} track
 */
export function shiftOf(shot, track) {
  return Number((BigInt(track.shift) + shot.step - BigInt(shot.frame.step)) % BigInt(track.length));
}
