// The step that a replay stands on, and the motion from one step to the next.

import { clamp } from "./board.js";
import { data } from "./data.js";
import { Listing } from "./listing.js";
import { Run } from "./run.js";

/** In milliseconds, at the usual speed. */
const STEP_TIME = 1200;
const MOTION_TIME = 700;

export class Player {
  /**
   * @param {import("./data.js").Replay} replay
   * @param {() => number} speed
   * @param {() => void} changed Called when the step changes, or playing starts or stops.
   */
  constructor(replay, speed, changed) {
    const names = data.noun === "case" ? [null] : ["right", replay.listing ? "program" : "mistaken"];
    const follow = (/** @type {number | null} */ token) => this.follow(token);
    // A program's board is an array, so the right one is shown only as a table too.
    this.runs = replay.runs.map((frames, index) => new Run(frames, names[index], !replay.listing, follow));
    this.listing = replay.listing && new Listing(replay.listing);
    this.elements = [...this.runs, this.listing].flatMap((part) => part?.element ?? []);
    this.reel = this.runs[0].reel;
    this.parting = replay.parting === null ? null : BigInt(replay.parting);
    this.replay = replay;
    this.changed = changed;
    this.step = this.reel.first;
    this.speed = speed;
    this.playing = false;
    /** @type {number | null} */
    this.followed = null;
    this.timer = 0;
    this.animation = 0;
  }

  /**
   * Stops playing, and goes to the recorded step nearest to `step`.
   * @param {bigint} step
   */
  go(step) {
    this.pause();
    this.#show(step);
  }

  pause() {
    clearTimeout(this.timer);
    this.playing = false;
  }

  toggle() {
    if (this.playing) return this.go(this.step);
    this.playing = true;
    this.#advance(this.step === this.reel.last ? this.reel.first : this.step + 1n);
  }

  /** @param {bigint} step */
  #advance(step) {
    const next = this.reel.nearest(step, true);
    if (next === this.reel.last || next === this.parting) return this.go(next);
    this.#show(next);
    this.timer = setTimeout(() => this.#advance(next + 1n), STEP_TIME / this.speed());
  }

  /** @param {number | null} token Following it again lets it go. */
  follow(token) {
    this.followed = token === this.followed ? null : token;
    this.refresh();
  }

  /**
   * Follows the value next to the followed one, or the first value.
   * @param {number} down
   * @param {number} across
   */
  followNext(down, across) {
    const { tokens, frame } = this.runs[0].shot;
    const cell = this.followed === null ? -1 : tokens.indexOf(this.followed);
    const row = clamp(Math.floor(cell / frame.columns) + down, 0, frame.rows - 1);
    const column = clamp((cell % frame.columns) + across, 0, frame.columns - 1);
    this.followed = tokens[cell < 0 ? 0 : row * frame.columns + column];
    this.refresh();
  }

  /** Says and draws the current step again, at rest. */
  refresh() {
    cancelAnimationFrame(this.animation);
    this.#describe();
    // Until a program goes wrong, its board differs only by being partway through a step.
    const compares = !this.listing || (this.parting !== null && this.step >= this.parting);
    this.runs.forEach((run, index) => {
      const other = index > 0 && compares ? this.runs[0].shot : null;
      run.draw({ shot: run.shot, before: null, time: 1, followed: this.followed, other });
    });
    this.changed();
  }

  #describe() {
    for (const run of this.runs) run.describe(this.followed);
    this.listing?.light(this.step);
    this.listing?.element.classList.toggle("wrong", this.step === this.parting);
  }

  /** @param {bigint} wanted */
  #show(wanted) {
    const step = this.reel.nearest(wanted, wanted > this.step);
    const [distance, left] = [step - this.step, this.runs.map((run) => run.shot)];
    this.step = step;
    for (const run of this.runs) run.shot = run.reel.at(step);
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (still || (distance !== 1n && distance !== -1n)) return this.refresh();
    this.#describe();
    this.changed();
    this.#animate(left, distance > 0n);
  }

  /**
   * A step back is the later step's motion, played in reverse.
   * @param {import("./reel.js").Shot[]} left The shots that the runs have just left.
   * @param {boolean} forward
   */
  #animate(left, forward) {
    const [start, { followed }] = [performance.now(), this];
    const draw = () => {
      const gone = ((performance.now() - start) * this.speed()) / MOTION_TIME;
      if (gone >= 1) return this.refresh();
      const eased = gone * gone * (3 - 2 * gone);
      this.runs.forEach((run, index) => {
        const [before, shot] = forward ? [left[index], run.shot] : [run.shot, left[index]];
        run.draw({ shot, before, time: forward ? eased : 1 - eased, followed, other: null });
      });
      this.animation = requestAnimationFrame(draw);
    };
    cancelAnimationFrame(this.animation);
    draw();
  }
}
