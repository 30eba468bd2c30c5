// A program's source beside its boards, with the line of the current step lit.

import { find, stamp } from "./data.js";

export class Listing {
  /** @param {import("./data.js").Listing} listing */
  constructor({ lines, lineOfStep }) {
    this.lineOfStep = lineOfStep;
    this.element = stamp("listing");
    this.list = find(this.element, "ol", HTMLOListElement);
    lines.forEach((text, index) => {
      const line = this.list.appendChild(document.createElement("li"));
      line.textContent = text;
      line.dataset.number = String(index + 1);
    });
  }

  /** @param {bigint} step */
  light(step) {
    this.list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const line = this.list.children[this.lineOfStep[Number(step)] - 1];
    if (!(line instanceof HTMLElement)) return;
    line.setAttribute("aria-current", "step");

    // Only the list scrolls, and only when it must, so that a loop stays still while it runs.
    const { scrollTop, clientHeight } = this.list;
    const isInView = line.offsetTop >= scrollTop && line.offsetTop + line.offsetHeight <= scrollTop + clientHeight;
    if (!isInView) this.list.scrollTop = line.offsetTop - (clientHeight - line.offsetHeight) / 2;
  }
}
