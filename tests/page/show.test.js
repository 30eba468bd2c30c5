// `show --html` as a learner uses it. What the page draws is held to what `solve` prints.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";

import { dolligi, drawn, drawnGrid, file, isInView, listed, open, show, step, isFirefox } from "./browser.js";

const [RINGS, DISCS] = ["rings", "discs"].map((name) => readFileSync(`examples/${name}.txt`, "utf8"));

/** The rings' answer, had the input asked for this many steps. */
const turned = (input, steps) => dolligi(["solve", "rings"], input.replace(/-?\d+\n/, `${steps}\n`));

async function jump(page, to) {
  await page.fill("#jump", String(to));
  await page.press("#jump", "Enter");
}

test("buttons, keys, the slider and the box all reach the grid that solve prints", async () => {
  const page = await show("rings", RINGS);
  const ways = [
    [1, () => page.click("#next")],
    [16, () => page.click("#last")],
    [15, () => page.click("#previous")],
    [0, () => page.click("#first")],
    [1, () => page.keyboard.press("ArrowRight")],
    [16, () => page.keyboard.press("End")],
    [16, () => page.keyboard.press("ArrowRight")],
    [15, () => page.keyboard.press("ArrowLeft")],
    [7, () => page.fill("#slider", "7")],
    [8, () => page.press("#slider", "ArrowRight")],
    [11, () => jump(page, 11)],
    [11, () => jump(page, "eleven")],
    [16, () => jump(page, 99)],
  ];
  for (const [expected, act] of ways) {
    await act();
    assert.equal(await step(page), String(expected), String(act));
    assert.equal(await drawnGrid(page), turned(RINGS, expected), String(act));
  }
});

test("a link opens on its step, however large, and the address follows", async () => {
  const input = RINGS.replace("16\n", "-9223372036854775808\n");
  const page = await show("rings", input, { hash: "#step=9007199254740993" });
  assert.equal(await drawnGrid(page), turned(input, -9007199254740993n));
  assert.match(await page.textContent(".caption"), /clockwise.* 9007199254740993 mod/);
  assert.deepEqual(await page.locator(".shift").allTextContents(), ["moved 5", "moved 3"]);
  await page.keyboard.press("End");
  await page.waitForURL(/#step=9223372036854775808$/);
  assert.equal(await drawnGrid(page), dolligi(["solve", "rings"], input));
});

test("Space plays to the end and stops, and pauses on the way", async () => {
  const page = await show("rings", RINGS, { reducedMotion: "no-preference" });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.click("#next");
  await page.keyboard.press("Space");
  await page.clock.runFor(1300);
  await page.keyboard.press("Space");
  await page.clock.runFor(5000);
  assert.equal(await step(page), "3");
  await page.selectOption("#speed", "16");
  await page.click("#play");
  await page.clock.runFor(2000);
  assert.equal(await page.getAttribute("#play", "aria-label"), "Play (Space)");
  assert.equal(await drawnGrid(page), dolligi(["solve", "rings"], RINGS));
});

test(
  "a disc turns along its circle, unless motion is reduced",
  { skip: isFirefox && "Firefox has one motion setting for all pages" },
  async () => {
    const angle = async (reducedMotion) => {
      const page = await show("discs", "1 4 1\n1 2 3 4\n1 0 1\n", { reducedMotion });
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 60_000);
      const rest = await drawn(page, ".dial");
      const centre = { x: rest[0].x, y: rest[1].y };
      await page.keyboard.press("ArrowRight");
      await page.clock.runFor(350);
      const { x, y } = (await drawn(page, ".dial")).find(({ text }) => text === "1");
      assert.ok(Math.abs(Math.hypot(x - centre.x, y - centre.y) - (centre.y - rest[0].y)) < 1);
      return (Math.atan2(x - centre.x, centre.y - y) * 180) / Math.PI;
    };
    assert.ok(Math.abs((await angle("no-preference")) - 45) < 10);
    assert.equal(Math.round(await angle("reduce")), 90);
  },
);

test("both drawings of the discs hold the engine's values at every step, and end on the answer", async () => {
  const page = await show("discs", DISCS);
  for (const line of dolligi(["show", "discs", "--json"], DISCS).trim().split("\n")) {
    const { values, caption } = JSON.parse(line);
    const expected = values.flat().flatMap((value) => (value === null ? [] : String(value)));
    for (const board of [".dial", ".table"]) {
      assert.deepEqual(
        (await drawn(page, board)).map(({ text }) => text),
        expected,
      );
    }
    assert.equal(await page.textContent(".caption"), caption.en);
    await page.click("#next");
  }
  assert.equal(`${await page.textContent(".figure b")}\n`, dolligi(["solve", "discs"], DISCS));
});

test("every problem's page ends on the answer", async () => {
  const problems = dolligi(["list"]).match(/^([a-z]+-)?\d+/gm);
  assert.ok(problems.length >= 17);
  for (const problem of problems) {
    const input = dolligi(["gen", problem, "--style", "tiny", "--seed", "3"]);
    const page = await show(problem, input, { reducedMotion: "no-preference" });
    for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft", "End"]) await page.keyboard.press(key);
    const figure = await page.textContent(".figure b");
    const shown = (figure || (await listed(page))).match(/-?\d+/g);
    const answer = dolligi(["solve", problem], input).match(/-?\d+/g);
    assert.deepEqual(shown, answer.slice(-shown.length), problem);
  }
});

test("a value is followed by a click, or by the keyboard alone", async () => {
  const page = await show("rings", RINGS);
  const { x, y } = (await drawn(page)).find(({ text }) => text === "7");
  await page.click(".table canvas", { position: { x, y } });
  await page.keyboard.press("End");
  assert.equal(await page.textContent(".following"), "Following 7, now at row 2, column 4.");
  await page.keyboard.press("Escape");
  for (const key of ["Shift+ArrowDown", "Shift+ArrowDown", "Home"]) await page.keyboard.press(key);
  assert.equal(await page.textContent(".following"), "Following 2, now at row 1, column 2.");
});

test("the wheel zooms on the pointer, and a drag moves the board without picking a value", async () => {
  const page = await show("rings", dolligi(["gen", "rings", "--rows", "12", "--cols", "12"]));
  const [box, before] = [await page.locator(".table canvas").boundingBox(), (await drawn(page))[66]];
  const moved = async () => {
    const { x, y } = (await drawn(page)).find(({ text }) => text === before.text);
    return [x - before.x, y - before.y].map((distance) => Math.round(distance / 10) * 10 + 0);
  };
  await page.mouse.move(box.x + before.x, box.y + before.y);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -300);
  await page.waitForSelector(".zoomed");
  assert.deepEqual(await moved(), [0, 0]);
  await page.mouse.down();
  await page.mouse.move(box.x + before.x - 50, box.y + before.y + 30, { steps: 3 });
  await page.mouse.up();
  assert.deepEqual(await moved(), [-50, 30]);
  assert.match(await page.textContent(".following"), /^Click a value/);
});

test("it speaks Korean, goes dark, and fits a phone", async () => {
  const page = await show("discs", DISCS, { viewport: { width: 360, height: 700 }, colorScheme: "dark" });
  await page.click("#language");
  assert.equal(await page.title(), "17822 원판 돌리기 · dolligi");
  assert.match(await page.textContent(".caption"), /^각 행이 원판 하나로/);
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= 360);
  const ink = async () => (await drawn(page))[0].colour;
  const dark = await ink();
  await page.click("#theme");
  assert.ok(dark > (await ink()));
  const unnamed = await page.$$eval("button, input, select, canvas[role]", (all) =>
    all.filter((each) => !each.ariaLabel && !each.textContent).map((each) => each.outerHTML),
  );
  assert.deepEqual(unnamed, []);
});

test("each case of a file has its own sheet and address", async () => {
  const second = "2 2 1\n1 2\n3 4\n";
  const page = await show("rings", RINGS + second, { hash: "#case=2&step=1" });
  assert.equal(await drawnGrid(page), turned(second, 1));
  await page.selectOption("#sheet", { index: 0 });
  await page.waitForURL(/#case=1&step=0$/);
  assert.equal(await drawnGrid(page), turned(RINGS, 0));
});

test("the largest rings stay under 3 MB, and are right and readable at any step", async () => {
  const size = ["--rows", "300", "--cols", "300", "--steps", "1000000000"];
  const input = dolligi(["gen", "rings", "--style", "max", ...size]);
  const page = await show("rings", input, { hash: "#step=987654321" });
  assert.ok(statSync(file).size < 3e6);
  const answer = turned(input, 987654321);
  assert.equal((await drawn(page))[0].text, answer.split(" ", 1)[0]);
  await page.keyboard.press("0");
  assert.deepEqual(await drawn(page), []);
  await page.click(".read");
  assert.match((await drawn(page))[0].font, / 12px /);
  assert.equal(await listed(page), answer);
});

test("the largest discs stay under 3 MB with every step", async () => {
  // All values differ and are far apart, so each of the 50 turns changes every one of them.
  const rows = Array.from({ length: 50 }, (_, row) => Array.from({ length: 50 }, (_, at) => (row * 50 + at) * 200));
  const turns = Array.from({ length: 50 }, (_, turn) => [2 + (turn % 49), turn % 2, 1 + (turn % 49)]);
  const input = [[50, 50, 50], ...rows, ...turns].map((line) => line.join(" ")).join("\n");
  const page = await show("discs", input, { hash: "#step=150" });
  assert.ok(statSync(file).size < 3e6);
  assert.equal(await page.textContent("#notices"), "");
  const sum = (await listed(page)).match(/\d+/g).reduce((total, value) => total + Number(value), 0);
  assert.equal(`${sum}\n`, dolligi(["solve", "discs"], input));
});

test("a window and a choice of steps say what they leave out, and keep the end", async () => {
  dolligi(["show", "rings", "--html", file, "--rows", "2..3", "--cols", "2..4", "--steps", "4..6"], RINGS);
  const page = await open();
  assert.match(await page.textContent("#notices"), /Steps 7\.\.15 are left out.* Rows 2\.\.3 of 4/);
  const seen = [];
  for (let press = 0; press < 4; press++) {
    seen.push(await step(page));
    await page.keyboard.press("ArrowRight");
  }
  assert.deepEqual(seen, ["4", "5", "6", "16"]);
  assert.equal(await drawnGrid(page), "13 12 7\n14 9 8\n");
});

const wide = (rows, columns, value) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => value(row, column)).join(" "),
  ).join("\n");

test("on a phone the signs of 6×6 discs are drawn, and held sideways the board fills the screen", async () => {
  const input = `6 6 1\n${wide(6, 6, (row, column) => 6 * row + column + 1)}\n2 0 1\n`;
  let page = await show("discs", input, { viewport: { width: 360, height: 700 } });
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowLeft");
  for (const board of [".dial", ".table"]) {
    const texts = await page.locator(`${board} canvas`).evaluate((canvas) => canvas.texts);
    assert.ok(texts.filter(({ text }) => "+−".includes(text)).length >= 36, board);
  }
  page = await open({ viewport: { width: 740, height: 360 } });
  assert.ok((await page.locator(".dial canvas").boundingBox()).height > 220);
  assert.ok(await isInView(page, ".board canvas"));
});

test("nothing covers the board, or a button that has the focus", async () => {
  const page = await show("discs", DISCS, { viewport: { width: 360, height: 560 } });
  const [canvas, zoom] = await Promise.all(
    [".table canvas", ".table .zoom"].map((it) => page.locator(it).boundingBox()),
  );
  assert.ok(zoom.y >= canvas.y + canvas.height);
  for (const button of [".dial .in", ".table .in", ".run summary"]) {
    await page.focus(button);
    assert.ok(await isInView(page, button), button);
  }
});

test("the arrow keys step after a list was used, and a reload forgets nothing", async () => {
  const page = await show("rings", `2 2 900\n1 2\n3 4\n`.repeat(2), { colorScheme: "dark" });
  for (const [list, option] of [
    ["#sheet", { index: 0 }],
    ["#speed", "4"],
  ]) {
    await page.focus(list);
    await page.selectOption(list, option);
    const [chosen, before] = [await page.inputValue(list), Number(await step(page))];
    await page.keyboard.press("ArrowRight");
    assert.deepEqual([await page.inputValue(list), Number(await step(page))], [chosen, before + 1]);
  }
  await page.click("#language");
  await page.click("#theme");
  await page.selectOption("#speed", "16");
  await page.click("#play");
  await page.waitForFunction(() => Number(document.querySelector("#jump").value) > 12);
  await page.reload();
  assert.ok(Number(await step(page)) > 6);
  assert.deepEqual(await page.evaluate(() => [document.documentElement.lang, document.documentElement.dataset.theme]), [
    "ko",
    "light",
  ]);
});

test("a zoom stays with its grid, and a click on a row's number follows nothing", async () => {
  const square = (side) => `${side} 45\n${wide(side, side, (row, column) => row * side + column + 1)}\n`;
  const page = await show("17276", `2\n${square(15)}${square(3)}`);
  for (let times = 0; times < 2; times++) await page.keyboard.press("+");
  await page.click(".table canvas", { position: { x: 20, y: 150 } });
  assert.doesNotMatch(await page.textContent(".following"), /Following/);
  await page.selectOption("#sheet", { index: 1 });
  assert.equal(await page.locator(".zoomed").count(), 0);
});

test("the notices tell the window of the step that is shown, and the cases that are left out", async () => {
  const input = `2 4 1\n${wide(2, 4, (row, column) => 4 * row + column + 1)}\n3\n`;
  let page = await show("16935", input, { words: ["--rows", "1..1"] });
  assert.match(await page.textContent("#notices"), /of 2/);
  await page.keyboard.press("End");
  assert.match(await page.textContent("#notices"), /of 4/);

  page = await show("rings", "2 2 1\n1 2\n3 4\n".repeat(20000));
  assert.match(await page.innerText(".notice >> nth=0"), /Cases 501 to 20000 are left out/);
  assert.ok(statSync(file).size < 8e6);
});

const generated = (problem, ...words) => dolligi(["gen", problem, ...words]);

test("the cases of one input have a list, and each its own answer", async () => {
  const block = (teeth) => `1\n${`${teeth} `.repeat(8).concat("\n").repeat(4)}1 1\n`;
  const page = await show("swea-4013", `2\n${block(0)}${block(1)}`, { hash: "#case=2&step=2" });
  assert.deepEqual(await page.locator("#sheet option").allTextContents(), ["Case 1", "Case 2"]);
  assert.equal(await page.innerText("#answer samp"), "15");
});

test("the last step shows the whole answer", async () => {
  for (const problem of ["20058", "14499", "pg-77485"]) {
    const input = generated(problem, "--style=max");
    const page = await show(problem, input);
    assert.equal(await page.isVisible("#answer"), false);
    await page.keyboard.press("End");
    const shown = await page.textContent("#answer samp");
    assert.deepEqual(shown.match(/\d+/g), dolligi(["solve", problem], input).match(/\d+/g));
  }
});

test("small screens keep the values of discs and the die in view", async () => {
  const discs = "3 5 1\n11 12 13 14 15\n21 22 23 24 25\n31 32 33 34 35\n2 0 1\n";
  let page = await show("17822", discs, { viewport: { width: 640, height: 360 } });
  assert.deepEqual([(await drawn(page)).length, (await drawn(page, ".dial")).length], [15, 15]);

  const map = `${"1 ".repeat(20)}\n`.repeat(20);
  page = await show("14499", `20 20 0 0 19\n${map}${"1 ".repeat(19)}\n`, { viewport: { width: 360, height: 640 } });
  await page.keyboard.press("+");
  await page.keyboard.press("+");
  await page.keyboard.press("End");
  assert.ok(await isInView(page, ".inset p"));
  assert.ok(await page.locator(".table canvas").evaluate((canvas) => canvas.texts.some(({ text }) => text === "20")));
});

test("a value that cannot be followed, a strip and a shade are each explained", async () => {
  let page = await show("17144", generated("17144", "--style=tiny"));
  assert.ok(await page.isVisible(".strip-key"));
  assert.equal(await page.isVisible(".shade-key"), false);
  await page.keyboard.press("Shift+ArrowDown");
  await page.keyboard.press("ArrowRight");
  assert.match(await page.innerText(".following"), /cannot be followed/);
  for (const [problem, key] of [
    ["20058", /larger value/],
    ["16927", /where a value began/],
  ]) {
    page = await show(problem, generated(problem, "--style=max"));
    await page.keyboard.press("0");
    await page.waitForSelector(".shade-key");
    assert.match(await page.innerText(".shade-key"), key);
  }
});

test("the first captions of the gears and the belt give the rule", async () => {
  for (const [problem, rule] of [
    ["14891", /drives its neighbour/],
    ["20055", /stops when K cells/],
  ]) {
    const page = await show(problem, generated(problem, "--style=tiny"));
    assert.match(await page.innerText(".caption"), rule);
  }
});
