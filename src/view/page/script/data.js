// What the command wrote into the page, and the language it is read in. `frame.rs` writes the frames.

/** @typedef {{ en: string, ko: string }} Phrase */
/** @typedef {{ length: number, clockwise: boolean, shift: number, cells: number | null }} Track */
/** @typedef {{ name: Phrase, note: Phrase | null, track: Track | null }} Region */
/** @typedef {{ label: Phrase, value: number, place: [number, number] }} Face */

/**
 * The numbers from `sources` on are keys for `pooled`. Steps are text, as a number is exact only up to 2^53.
 * @typedef {object} Frame
 * @property {string} step
 * @property {string} times How many steps in a row make this same move.
 * @property {Phrase | null} title
 * @property {Phrase} caption
 * @property {{ label: Phrase, value: string } | null} figure
 * @property {boolean} crashed
 * @property {number} rows
 * @property {number} columns
 * @property {[number, number]} corner
 * @property {boolean} closed Whether every column is in the window, so that a disc closes into a circle.
 * @property {number} sweep
 * @property {"grid" | "discs" | "gears"} layout
 * @property {number} sources For each cell, the cell of the frame before that its value came from, or -1.
 * @property {number | null} values Left out when the values only moved.
 * @property {number} colours
 * @property {number} marks
 * @property {number} links
 * @property {number} margins
 * @property {number} regions
 * @property {number} inset
 * @property {number} cropped Which part of the scene is in the window, unless all is.
 */

/** @typedef {{ lines: string[], lineOfStep: number[] }} Listing Lines are counted from 1. */

/**
 * @typedef {object} Replay
 * @property {Frame[][]} runs
 * @property {string | null} parting
 * @property {Phrase | null} skipped
 * @property {string | null} answer
 * @property {Listing | null} listing
 */

/** @typedef {{ key: string, inputs: number[], replays: Replay[] }} Sheet */

/** @type {{ title: Phrase, noun: string, sheets: Sheet[], pool: string[] }} */
export const data = JSON.parse(find(document, "#data", HTMLScriptElement).text);

/** @type {unknown[]} */
const parsed = [];

/**
 * @param {number} key
 * @returns {any} The part of a frame with that key.
 */
export function pooled(key) {
  if (key in parsed) return parsed[key];
  const part = JSON.parse(data.pool[key]);
  return (parsed[key] = part?.runs ? expanded(part.runs) : part);
}

/** @param {(number | [number, number, number])[]} runs Each a number, or the first, count and stride of several. */
function expanded(runs) {
  const numbers = [];
  for (const run of runs) {
    if (!Array.isArray(run)) numbers.push(run);
    else for (let index = 0; index < run[1]; index++) numbers.push(run[0] + index * run[2]);
  }
  return numbers;
}

/** @param {Phrase} phrase */
export function say({ en, ko }) {
  return either(en, ko);
}

/** @type {(english: string, korean: string) => string} The one that the page is read in. */
export const either = (english, korean) => (document.documentElement.lang === "ko" ? korean : english);

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (element instanceof type) return element;
  throw new Error(`the page has no ${selector}`);
}

/**
 * A new copy of the template with this id.
 * @param {string} id
 */
export function stamp(id) {
  const template = find(document, `#${id}`, HTMLTemplateElement);
  return find(document.importNode(template.content, true), "*", HTMLElement);
}

/**
 * The remainder that is never negative.
 * @param {number} number
 * @param {number} period
 */
export function wrap(number, period) {
  return ((number % period) + period) % period;
}
