// The buttons that copy or save a failing input, whole.

import { pooled, say } from "./data.js";

/** @param {HTMLElement} button */
export async function copyOrSave(button) {
  const { copy, save } = button.dataset;
  if (copy) {
    await navigator.clipboard.writeText(pooled(Number(copy)));
    button.textContent = say("copied");
    setTimeout(() => (button.textContent = say("copy")), 1500);
  } else if (save) {
    const href = URL.createObjectURL(new Blob([pooled(Number(save))], { type: "text/plain" }));
    Object.assign(document.createElement("a"), { href, download: "input.txt" }).click();
  }
}
