// One run on the page: its caption, its boards, its legend, and its values as text.

import { Board } from "./board.js";
import { find, pooled, say, stamp } from "./data.js";
import { Dial } from "./dial.js";
import { Legend } from "./legend.js";
import { Reel } from "./reel.js";
import { Table } from "./table.js";
import { Train } from "./train.js";

export class Run {
  /**
   * @param {import("./data.js").Frame[]} frames
   * @param {string | null} name The key of its name, when it stands beside another.
   * @param {boolean} mayBeRound Whether discs and gears are drawn as circles.
   * @param {(token: number | null) => void} follow
   */
  constructor(frames, name, mayBeRound, follow) {
    this.reel = new Reel(frames);
    this.shot = this.reel.at(this.reel.first);
    this.name = name;
    // A program's board tells which cells changed, but not where their values came from.
    this.isTraced = name === "program";
    this.element = stamp("run");
    if (name) this.element.classList.add(name);
    const { layout, closed } = frames[0];
    const layouts = mayBeRound && closed ? { grid: [Table], discs: [Dial, Table], gears: [Train] }[layout] : [Table];
    this.boards = layouts.map((Layout) => new Board(Layout, this.isTraced ? () => {} : follow));
    this.#part(".boards").append(...this.boards.map((board) => board.element));
    this.legend = new Legend(this.#part(".legend"));
    this.details = find(this.element, "details", HTMLDetailsElement);
    this.details.ontoggle = () => this.#list();
  }

  /** @param {string} selector */
  #part(selector) {
    return find(this.element, selector, HTMLElement);
  }

  /**
   * Writes all that is said in words of the current shot.
   * @param {number | null} followed
   */
  describe(followed) {
    const { frame, step, tokens, values } = this.shot;
    const title = frame.title ? say(frame.title) : say("step", { step, last: this.reel.last });
    this.element.classList.toggle("crashed", frame.crashed);
    this.#part(".who").textContent = this.name && say(this.name);
    this.#part(".title").textContent = title;
    this.#part(".caption").replaceChildren(...withCode(say(frame.caption, { step })));
    this.#part(".figure").hidden = !frame.figure;
    this.#part(".figure span").textContent = frame.figure && say(frame.figure.label);
    this.#part(".figure b").textContent = frame.figure && frame.figure.value;

    const cell = followed === null ? -1 : tokens.indexOf(followed);
    const row = frame.corner[0] + Math.floor(cell / frame.columns) + 1;
    const column = frame.corner[1] + (cell % frame.columns) + 1;
    const idle = followed === null ? "follow" : "followingLost";
    const key = cell < 0 ? idle : values[cell] === null ? "followingGap" : "following";
    this.#part(".following").textContent = say(this.isTraced ? "changed" : key, {
      value: values[cell] ?? "",
      row,
      column,
    });
    this.#part(".following").classList.toggle("lost", key === "followingLost");
    this.#part(".shade-key").textContent = say(this.reel.changesValues ? "shadedByValue" : "shadedByStart");
    this.element.style.setProperty("--rows", String(frame.rows));
    this.#part(".inset").replaceChildren(...pooled(frame.inset).map(faceOf));
    this.legend.describe(this.shot);
    this.#list();
  }

  #list() {
    if (!this.details.open) return;
    const { rows, columns } = this.shot.frame;
    const values = this.shot.values.map((value) => value ?? "·");
    const lines = Array.from({ length: rows }, (_, row) => values.slice(row * columns, (row + 1) * columns).join(" "));
    this.#part("pre").textContent = lines.join("\n");
  }

  /**
   * @param {import("./paint.js").Moment} moment
   * @param {import("./palette.js").Palette} palette
   */
  draw(moment, palette) {
    const shown = this.isTraced ? { ...moment, followed: null, comparesMarks: false } : moment;
    for (const board of this.boards) board.draw(shown, palette, true);
    this.legend.draw(moment, palette);
  }
}

/** @param {import("./data.js").Face} face */
function faceOf({ label, value, place: [row, column] }) {
  const element = stamp("face");
  element.style.gridArea = `${row + 1} / ${column + 1}`;
  find(element, "span", HTMLElement).textContent = say(label);
  find(element, "b", HTMLElement).textContent = String(value);
  return element;
}

/**
 * Text as nodes, with what lies between backticks as code.
 * @param {string} text
 */
function withCode(text) {
  const code = (/** @type {string} */ textContent) => Object.assign(document.createElement("code"), { textContent });
  return text.split("`").map((part, index) => (index % 2 ? code(part) : part));
}
