// Pages written by the real command, opened in Chromium with the network off, or in Firefox
// if BROWSER says so.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium, firefox } from "playwright-core";

const command = resolve(process.env.DOLLIGI ?? "target/debug/dolligi");
const which = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();
// playwright-core is pinned: later ones send a command that Firefox ESR does not have.
export const isFirefox = process.env.BROWSER === "firefox";
const browser = await (isFirefox
  ? firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX ?? which("firefox-esr"),
      // It cannot be told these for each page.
      firefoxUserPrefs: { "ui.prefersReducedMotion": 1, "layout.css.prefers-color-scheme.content-override": 0 },
    })
  : chromium.launch({ executablePath: process.env.CHROMIUM ?? which("chromium") }));
export const folder = mkdtempSync(join(tmpdir(), "dolligi-page-"));
const complaints = [];

afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  assert.deepEqual(complaints.splice(0), []);
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export function dolligi(words, input = "", status = 0) {
  const env = { ...process.env, XDG_CACHE_HOME: folder };
  const options = { input, env, cwd: folder, encoding: "utf8", maxBuffer: 1e8 };
  const result = spawnSync(command, ["--locale", "en", ...words], options);
  assert.equal(result.status, status, result.stderr);
  return result.stdout;
}

export const file = join(folder, "page.html");

export function show(problem, input, { words = [], ...options } = {}) {
  dolligi(["show", problem, "--html", file, ...words], input);
  return open(options);
}

export async function open({ hash = "", ...options } = {}) {
  const page = await browser.newPage({ offline: !isFirefox, reducedMotion: "reduce", ...options });
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("request", (request) => /^(file|blob):/.test(request.url()) || complaints.push(request.url()));
  await page.addInitScript(recordText);
  await page.goto(pathToFileURL(file) + hash);
  return page;
}

/** Keeps, on each canvas, the text that was drawn on it since it was last cleared. */
function recordText() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (...words) {
    this.texts = [];
    return getContext.apply(this, words);
  };
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    this.canvas.texts.push({ text, x, y, font: this.font, colour: this.fillStyle });
    fillText.call(this, text, x, y);
  };
}

/** The values drawn on a board, with where they are. Labels and badges are in other colours. */
export function drawn(page, board = ".table") {
  return page.locator(`${board} canvas`).evaluate((canvas) => {
    const ink = getComputedStyle(canvas).getPropertyValue("--ink").trim();
    return canvas.texts.filter(({ text, colour }) => colour === ink && /^-?\d+$/.test(text));
  });
}

/** A board as `solve` would print it, read from where on the canvas its values are. */
export async function drawnGrid(page, board) {
  const rows = new Map();
  const values = (await drawn(page, board)).sort((one, other) => one.y - other.y || one.x - other.x);
  for (const { text, y } of values) rows.set(y, [...(rows.get(y) ?? []), text]);
  return [...rows.values()].map((row) => `${row.join(" ")}\n`).join("");
}

export async function listed(page) {
  await page.locator(".run summary").click();
  return `${await page.locator(".run pre:not(:empty)").textContent()}\n`;
}

export const step = (page) => page.inputValue("#jump");

/** Whether all of each element is inside the window, and under no other. */
export function isInView(page, selector) {
  return page.locator(selector).evaluateAll((all) => {
    const shown = all.filter((element) => element.checkVisibility());
    const isSeen = (element) => {
      const { left, top, width, bottom } = element.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
    };
    return shown.length > 0 && shown.every(isSeen);
  });
}
