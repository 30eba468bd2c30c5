// One run on the page: its caption, its boards, its legend, and its values as text.

import { Board } from "./board.js";
import { either, find, pooled, say, stamp } from "./data.js";
import { dial } from "./dial.js";
import { Legend } from "./legend.js";
import { Reel } from "./reel.js";
import { table } from "./table.js";
import { train } from "./train.js";

/** @type {Record<string, import("./data.js").Phrase>} */
const RUN_NAMES = {
  right: { en: "The right run", ko: "올바른 과정" },
  mistaken: { en: "With the mistake", ko: "실수한 경우" },
  program: { en: "Your program", ko: "내 프로그램" },
};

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
    const layouts = mayBeRound && closed ? { grid: [table], discs: [dial, table], gears: [train] }[layout] : [table];
    this.boards = layouts.map((arrange) => new Board(arrange, this.isTraced ? () => {} : follow));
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
    const { frame, step, tokens } = this.shot;
    this.element.classList.toggle("crashed", frame.crashed);
    this.#part(".who").textContent = this.name && say(RUN_NAMES[this.name]);
    this.#part(".title").textContent = frame.title ? say(frame.title) : this.reel.nameOf(step);
    this.#part(".caption").replaceChildren(...withCode(say(frame.caption).replaceAll("{step}", String(step))));
    this.#part(".figure").hidden = !frame.figure;
    this.#part(".figure span").textContent = frame.figure && say(frame.figure.label);
    this.#part(".figure b").textContent = frame.figure && frame.figure.value;
    this.#part(".following").textContent = this.#following(followed);
    this.#part(".following").classList.toggle("lost", followed !== null && !tokens.includes(followed));
    this.#part(".shade-key").textContent = this.reel.changesValues
      ? either("A stronger shade is a larger value.", "색이 진할수록 값이 큽니다.")
      : either(
          "A shade tells where a value began, not its size.",
          "색의 진하기는 값의 크기가 아니라 처음 위치를 나타냅니다.",
        );
    this.element.style.setProperty("--rows", String(frame.rows));
    this.#part(".inset").replaceChildren(...pooled(frame.inset).map(faceOf));
    this.legend.describe(this.shot);
    this.#list();
  }

  /** @param {number | null} followed */
  #following(followed) {
    if (this.isTraced)
      return either("Cells that have just changed are outlined.", "방금 바뀐 칸에는 테두리가 있습니다.");
    if (followed === null)
      return either(
        "Click a value to follow it, or use Shift and the arrow keys.",
        "값을 누르면 그 값을 따라갑니다. Shift와 방향키로도 고를 수 있습니다.",
      );
    const { frame, tokens, values } = this.shot;
    const cell = tokens.indexOf(followed);
    if (cell < 0)
      return either(
        "That value cannot be followed here: the values were worked out anew, or it has left the board.",
        "이 단계에서는 그 값을 따라갈 수 없습니다. 값이 새로 계산되었거나 판을 벗어났습니다.",
      );
    const row = frame.corner[0] + Math.floor(cell / frame.columns) + 1;
    const column = frame.corner[1] + (cell % frame.columns) + 1;
    return either(
      `Following ${values[cell] ?? "a gap"}, now at row ${row}, column ${column}.`,
      `따라가는 ${values[cell] === null ? "빈칸" : `값 ${values[cell]}`}: 지금 ${row}행 ${column}열에 있습니다.`,
    );
  }

  #list() {
    if (!this.details.open) return;
    const { rows, columns } = this.shot.frame;
    const values = this.shot.values.map((value) => value ?? "·");
    const lines = Array.from({ length: rows }, (_, row) => values.slice(row * columns, (row + 1) * columns).join(" "));
    this.#part("pre").textContent = lines.join("\n");
  }

  /** @param {import("./picture.js").Moment} moment */
  draw(moment) {
    const shown = this.isTraced ? { ...moment, followed: null, comparesMarks: false } : moment;
    for (const board of this.boards) board.draw(shown, true);
    this.legend.draw(moment);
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
