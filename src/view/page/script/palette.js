// The style sheet's colours, in a form that a canvas can use.

const HUES = 5;
const SHADES = 12;

/** @typedef {{ solid: string, band: string, fill: string, shades: string[] }} Hue */

export class Palette {
  constructor() {
    const style = getComputedStyle(document.documentElement);
    const read = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`).trim();
    this.font = style.fontFamily;
    this.ink = read("ink");
    this.faint = read("faint");
    this.paper = read("card");
    this.alert = read("alert");
    this.plain = hueOn(this.paper, read("neutral"));
    this.alerted = hueOn(this.paper, this.alert);
    this.hues = Array.from({ length: HUES }, (_, index) => hueOn(this.paper, read(`hue-${index}`)));
  }

  /** @param {number} region Negative for none. */
  of(region) {
    return region < 0 ? this.plain : this.hues[region % HUES];
  }
}

/**
 * @param {string} paper
 * @param {string} solid
 * @returns {Hue}
 */
function hueOn(paper, solid) {
  const shades = Array.from({ length: SHADES }, (_, index) => mix(paper, solid, 0.3 + (0.7 * index) / (SHADES - 1)));
  return { solid, band: mix(paper, solid, 0.13), fill: mix(paper, solid, 0.3), shades };
}

/**
 * @param {string} from As #rrggbb.
 * @param {string} to
 * @param {number} share
 */
function mix(from, to, share) {
  const channels = [1, 3, 5].map((at) => {
    const [start, end] = [from, to].map((colour) => parseInt(colour.slice(at, at + 2), 16));
    return Math.round(start + (end - start) * share);
  });
  return `rgb(${channels.join(" ")})`;
}
