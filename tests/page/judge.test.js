// `judge --html`: the report, the two runs side by side, and other people's text staying text.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";

import { dolligi, drawn, drawnGrid, file, folder, isInView, open, step } from "./browser.js";

const solution = (path) => resolve("tests/solutions", path);

/** Writes out a program that is kept as a patch, and returns its name. */
function patched(path) {
  const [patch, name] = [solution(`${path}.patch`), path.split("/").pop()];
  const original = solution(readFileSync(patch, "utf8").match(/^--- (\S+)/)[1]);
  execFileSync("patch", ["--silent", "--output", join(folder, name), original, patch]);
  return name;
}

function judge(...words) {
  return dolligi(["judge", "--no-locate", ...words, "--json", "--html", file], "", 1)
    .trim()
    .split("\n")
    .map(JSON.parse);
}

test("the mistaken run ends on what the program printed, and the right one on the answer", async () => {
  const [{ expected, actual }] = judge("16927", solution("16927/wrong/outer_period.cpp"));
  const page = await open();
  assert.equal(await page.innerText(".verdict"), "Wrong answer (WA)");
  assert.equal(await page.innerText(".mistake h3 code"), "outer-period");
  const [wanted, given] = [expected, actual].map((text) => text.trim().split(/\s+/));
  assert.deepEqual(
    await page.locator(".actual mark").allTextContents(),
    given.filter((word, at) => word !== wanted[at]),
  );
  await page.keyboard.press("End");
  assert.equal(await drawnGrid(page, ".right .table"), expected);
  assert.equal(await drawnGrid(page, ".mistaken .table"), actual.replace(/ +\n/g, "\n"));
});

test("playing stops where the runs part, and each solution has its sheet", async () => {
  const [{ actual }] = judge("17822", solution("17822/wrong/integer_mean.cpp"), solution("17822/wrong/empty_mean.py"));
  const page = await open();
  await page.selectOption("#sheet", { index: 1 });
  await page.click("#first");
  await page.selectOption("#speed", "16");
  await page.click("#play");
  await page.waitForSelector("#parting.here");
  assert.equal(await page.getAttribute("#play", "aria-label"), "Play (Space)");
  assert.equal(await step(page), "2");
  await page.click("#last");
  assert.equal(await page.textContent(".mistaken .figure b"), actual.trim());

  await page.selectOption("#sheet", { index: 2 });
  assert.equal(await page.innerText(".card:visible .verdict"), "Runtime error (RE)");
  await page.click("#parting");
  assert.match(await page.textContent(".mistaken .caption"), /divides by zero/);
});

test("the program's own board is replayed, and stops with the faulty line lit", async () => {
  const source = readFileSync(solution("17822/right/deque_and_set.py"), "utf8");
  writeFileSync(join(folder, "slip.py"), source.replace("disc[j] += 1", "disc[j] += 77 * t"));
  dolligi(["judge", "17822", "slip.py", "--locate-time", "4", "--html", file], "", 1);
  const page = await open();
  if (!(await page.isVisible(".listing"))) await page.locator("[data-replay]").last().click();
  await page.click("#first");
  await page.selectOption("#speed", "16");
  await page.click("#play");
  await page.waitForSelector(".listing.wrong");
  assert.match(await page.textContent(".listing li[aria-current]"), /disc\[j\] \+= 77 \* t/);
  assert.notEqual(await drawnGrid(page, ".program .table"), await drawnGrid(page, ".right .table"));
});

test("markup and escape codes in a file's name and output stay text", async () => {
  const name = `<i id="named">'&amp;\u001b[2J.py`;
  writeFileSync(join(folder, name), String.raw`print("</script><b/id=printed> \x1b[31m")`);
  judge("17822", name);
  const page = await open();
  assert.equal(await page.locator("#named, #printed").count(), 0);
  assert.equal(await page.textContent(".solution"), String.raw`<i id="named">'&amp;\u{1b}[2J.py`);
  assert.deepEqual(await page.locator(".actual mark").allTextContents(), [
    "</script><b/id=printed>",
    String.raw`\u{1b}[31m`,
  ]);
  assert.equal(await page.locator(".run").count(), 1);
});

test("a program that does not compile gets the compiler's words and no replay", async () => {
  writeFileSync(join(folder, "broken.py"), "print(1 <\n");
  judge("17822", "broken.py");
  const page = await open();
  assert.match(await page.textContent(".card pre"), /SyntaxError/);
  assert.equal(await page.isVisible("#replay"), false);
});

test("each mistake has its input, both outputs and a replay that opens where it goes wrong", async () => {
  for (const path of ["clockwise_and_outer_period.py", "carried_remainder_and_debug_output.c"]) {
    const [{ examples }] = judge("16927", patched(`16927/wrong/${path}`));
    assert.equal(examples.length, 2);
    const page = await open();
    for (const { mistake, input, expected, actual } of examples) {
      const exhibit = page.locator(".exhibit", { has: page.locator(`h3 code:text-is("${mistake}")`) });
      const texts = await exhibit.locator("pre").allTextContents();
      assert.deepEqual(texts, [input, expected, actual.replace(/ +\n/g, "\n")]);
      if (await exhibit.locator("[data-replay]").isVisible()) await exhibit.locator("[data-replay]").click();
      assert.equal(await exhibit.locator("+ #replay").count(), 1);
      assert.equal(await page.isVisible("#parting.here"), mistake !== "debug-output");
      assert.equal(await page.textContent(".right .who"), "The right run");
      await page.keyboard.press("End");
      assert.equal(await drawnGrid(page, ".right .table"), expected);
    }
    assert.equal(await page.locator("code:empty").count(), 0);
  }
});

test("a wide input is shown, copied and saved whole", async () => {
  const [{ input }] = judge("16927", patched("16927/wrong/row_one_short.c"), "--no-sanitizers");
  const page = await open();
  assert.ok(input.length > 2000);
  assert.equal(await page.textContent(".input pre"), input);
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => (window.copied = text);
    HTMLAnchorElement.prototype.click = () => {};
    URL.createObjectURL = (blob) => (window.saved = blob);
  });
  await page.click("[data-copy]");
  await page.click("[data-save]");
  assert.deepEqual(await page.evaluate(async () => [window.copied, await window.saved.text()]), [input, input]);
  await page.locator(".actual").scrollIntoViewIfNeeded();
  assert.ok(await isInView(page, ".actual mark >> nth=0"));
});

test("an output is shown as it was printed, with the difference marked", async () => {
  const source = readFileSync(solution("16926/right/peel_recursively.py"), "utf8");
  const programs = [
    [`print("x" * 500)\n${source}`, ["x".repeat(500)]],
    [`print("debug\\n" * 15, end="")\n${source}`, Array(15).fill("debug")],
    [source.replace('" ".join', '"  ".join'), ["  ", "  "]],
  ];
  for (const [program, marks] of programs) {
    writeFileSync(join(folder, "prints.py"), program);
    const [{ actual }] = judge("16927", "prints.py");
    const page = await open();
    assert.equal(await page.textContent(".actual pre"), actual);
    assert.deepEqual(await page.locator(".actual mark").allTextContents(), marks);
  }
});

test("a class opens on its overview, and its links and Back keep to the same student", async () => {
  const handIn = (student, file, text) => {
    mkdirSync(join(folder, "class", student), { recursive: true });
    writeFileSync(join(folder, "class", student, file), text);
  };
  handIn("lee", "17822.py", "print(-1)  # Lee's");
  handIn("민 아&", "17822_{constructor}.py", "print(-2)");
  handIn("sora", "notes.txt", "");
  judge("class");
  let page = await open();
  const shown = (name) => page.waitForSelector(`.solution:visible:has-text("${name}")`);
  assert.match(await page.innerText(".overview table"), /sora\s+no source file/);
  await page.click(".result >> nth=0");
  await shown("lee");
  await page.click(".source:visible summary");
  assert.match(await page.innerText(".source:visible"), /Lee's/);
  await page.selectOption("#sheet", { index: 2 });
  assert.equal(await page.textContent("#sheet :checked"), "WA  class/민 아&/17822_{constructor}.py");
  const hash = await page.evaluate(() => location.hash);
  await page.evaluate(() => history.back());
  await shown("lee");

  handIn("ahn", "17822.py", "print(-3)");
  judge("class");
  page = await open({ hash });
  await shown("민 아&");
  page = await open({ hash: "#solution=nobody" });
  assert.match(await page.textContent("#stray"), /“nobody”, which is not on this page/);
  assert.ok(await page.isVisible(".overview"));
});

test("a step brings both boards into view, on a laptop and on a phone", async () => {
  judge("17822", solution("17822/wrong/integer_mean.cpp"));
  for (const [width, height] of [
    [1366, 650],
    [360, 700],
  ]) {
    const page = await open({ viewport: { width, height } });
    for (const button of ["#parting", "#previous"]) {
      await page.click(button);
      assert.ok(await isInView(page, "#runs .board canvas"), `${width} ${button}`);
    }
  }
});

function located(problem, name, ...words) {
  dolligi(["judge", problem, name, "--locate-time=5", "--no-sanitizers", "--html", file, ...words], "", 1);
  return open();
}

test("a second mistake is replayed by itself", async () => {
  judge("16927", patched("16927/wrong/clockwise_and_outer_period.py"));
  const page = await open();
  await page.locator(".exhibit", { hasText: "outer-period" }).locator("[data-replay]").click();
  assert.ok(Number(await step(page)) > 1);
  await page.click("#first");
  await page.click("#next");
  assert.equal(await drawnGrid(page, ".mistaken .table"), await drawnGrid(page, ".right .table"));
});

test("a program's own run never hides where its mistake parts from the right one", async () => {
  const page = await located("17822", solution("17822/wrong/flood_right_down.cpp"));
  assert.ok(await page.isVisible("#parting.here"));
});

test("the right run stands at the turn in which the program goes wrong", async () => {
  const page = await located("17822", patched("17822/wrong/gaps_in_mean.py"));
  assert.ok(await page.isVisible("#parting.here"));
  assert.match(await page.textContent(".right .title"), /^Turn 2 /);
});

test("a card has the next step, the line of an error, and standard error", async () => {
  writeFileSync(join(folder, "broken.py"), `${"pass\n".repeat(200)}print(1 <)\n`);
  let page = await located("17822", "broken.py");
  assert.match(await page.textContent(".step pre"), /^dolligi judge 17822 broken.py .*--watch$/);
  assert.equal(await page.textContent(".source [aria-current]"), "print(1 <)");
  await page.locator(".source .code").scrollIntoViewIfNeeded();
  assert.ok(await isInView(page, ".source [aria-current]"));

  writeFileSync(join(folder, "silent.py"), "import sys\nprint('so far', file=sys.stderr)\n");
  page = await located("17822", "silent.py");
  assert.equal(await page.textContent(".errors pre"), "so far");
  assert.equal(await page.textContent(".actual pre"), "(nothing)");
  assert.match(await page.textContent(".step pre"), /--prompt$/);
});

test("a run that was stopped has its advice first, and no outputs", async () => {
  judge("16927", solution("16927/wrong/no_modulo.cpp"), "--time-limit=0.2");
  const page = await open();
  assert.ok(await isInView(page, ".mistake"));
  assert.equal(await page.locator(".actual").count(), 0);
});

test("the input follows a note closely, and a blank line too many is marked", async () => {
  judge("16935", patched("16935/wrong/leading_blank.py"));
  const page = await open();
  const [note, card] = await Promise.all([".remark", ".exhibit"].map((it) => page.locator(it).first().boundingBox()));
  assert.ok(card.y - note.y - note.height < 200);
  assert.ok((await page.locator(".actual mark").boundingBox()).width > 0);
});

test("on a phone a replay has numbers, and the overview keeps names in view and speaks Korean", async () => {
  const viewport = { width: 360, height: 640 };

  const source = readFileSync(solution("16926/right/peel_recursively.py"), "utf8");

  judge("16927", solution("16927/wrong/outer_period.cpp"));
  let page = await open({ viewport });
  assert.ok((await drawn(page, ".mistaken .table")).length >= 16);

  mkdirSync(join(folder, "group/mina"), { recursive: true });
  writeFileSync(join(folder, "group/mina/16926.py"), `print("debug")\n${source}`);
  for (const problem of [14499, 17822, 20055]) writeFileSync(join(folder, `group/mina/${problem}.py`), "(");
  judge("./group");
  page = await open({ viewport, hash: "#lang=ko" });
  assert.match(await page.innerText(".overview table"), /정답 외의 출력/);
  await page.locator(".scroller").evaluate((scroller) => scroller.scrollTo(999, 0));
  assert.ok(await isInView(page, "th[scope=row]"));
  await page.click(".result >> nth=-1");
  await page.waitForSelector(".solution:visible:has-text('20055')");
});
