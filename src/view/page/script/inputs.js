// The buttons that copy or save a failing input, whole.

import { either, pooled } from "./data.js";

/**
 * @param {HTMLElement} button
 * @param {number[]} inputs Those of its sheet.
 */
export async function copyOrSave(button, inputs) {
  const { copy, save } = button.dataset;
  if (copy) {
    await navigator.clipboard.writeText(pooled(inputs[Number(copy)]));
    button.textContent = either("Copied", "복사됨");
    setTimeout(() => (button.textContent = either("Copy", "복사")), 1500);
  } else if (save) {
    const href = URL.createObjectURL(new Blob([pooled(inputs[Number(save)])], { type: "text/plain" }));
    Object.assign(document.createElement("a"), { href, download: "input.txt" }).click();
  }
}
