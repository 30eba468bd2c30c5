// The style sheet's colours, in a form that a canvas can use.

const HUES = 5;
const SHADES = 12;

/** @typedef {{ solid: string, band: string, fill: string, shades: string[] }} Hue */

export let palette = readPalette();

/** @param {string} theme */
export function setTheme(theme) {
  document.documentElement.dataset.theme = theme;
  palette = readPalette();
}

function readPalette() {
  const style = getComputedStyle(document.documentElement);
  const read = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`).trim();
  const [ink, faint, paper, alert, neutral] = ["ink", "faint", "card", "alert", "neutral"].map(read);
  const [plain, alerted] = [hueOn(paper, neutral), hueOn(paper, alert)];
  const hues = Array.from({ length: HUES }, (_, index) => hueOn(paper, read(`hue-${index}`)));
  /** @param {number} region Negative for none. */
  const of = (region) => (region < 0 ? plain : hues[region % HUES]);
  return { font: style.fontFamily, ink, faint, paper, alert, alerted, of };
}

/**
 * @param {string} paper As #rrggbb.
 * @param {string} solid
 * @returns {Hue}
 */
function hueOn(paper, solid) {
  const [from, to] = [paper, solid].map((colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)));
  const mix = (/** @type {number} */ share) =>
    `rgb(${from.map((start, channel) => Math.round(start + (to[channel] - start) * share)).join(" ")})`;
  const shades = Array.from({ length: SHADES }, (_, index) => mix(0.3 + (0.7 * index) / (SHADES - 1)));
  return { solid, band: mix(0.13), fill: mix(0.3), shades };
}
