// What the page teaches: each method's steps, code and figure.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { browser, clickCell, goToEnd, goToStep, inkOf, onFile, onPage, stepOf, writePage, writtenDuring } from "./page-support.mjs";

/** @type {(lines: string[], input?: string) => string} */
const runPython = (lines, input = "") => execFileSync("python3", ["-c", lines.join("\n")], { input, encoding: "utf8" });

/** The number of tabs, which must all start with little ink and end with the same. @param {import("playwright-core").Page} page */
async function tabsThatEndAlike(page) {
  const endings = [];
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    await goToStep(page, 0);
    const early = await inkOf(page);
    await goToEnd(page);
    endings.push(await inkOf(page));
    assert.ok(early.count < endings[0].count / 10);
  }
  for (const ending of endings) assert.ok(Math.abs(ending.count / endings[0].count - 1) < 0.01, JSON.stringify(endings));
  return endings.length;
}

test("buttons, keys and the slider move through the calls", () =>
  onPage("2448 12", async (page, texts) => {
    await page.keyboard.press("ArrowRight");
    await page.click("#step");
    assert.deepEqual(await texts("#stack li"), ["draw(0, 0, 12)  h = 6", "draw(6, 0, 6)  h = 3", "draw(9, 0, 3)"]);
    assert.match((await texts("#code .current"))[0], /if n == 3:/);
    await page.keyboard.press("ArrowLeft");
    await page.click("#over");
    assert.deepEqual(await texts("#stack .current"), ["draw(0, 6, 6)  h = 3"]);
    assert.deepEqual(await texts("#code .caller"), ["    draw(x, y + h, h)"]);
    await goToStep(page, 13);
    assert.match((await texts("#sentence"))[0], /13 in all/);
    assert.match((await texts("#code .current")).at(-1), /print\(/);
  }));

test("the stack gives h, i and j, and the legend names the marks", () =>
  onPage("2447 27", async (page, texts) => {
    await goToStep(page, 23);
    const stack = ["draw(0, 0, 27)  h = 9, i = 0, j = 2", "draw(18, 0, 9)  h = 3, i = 1, j = 0", "draw(18, 3, 3)"];
    assert.deepEqual(await texts("#stack li"), stack);
    assert.deepEqual(await texts("#legend li"), ["drawn", "this step", "to come", "this call", "its caller", "the call's (x, y)"]);
  }));

test("a click on a star goes to the call that drew it", () =>
  onPage("2448 12", async (page, texts) => {
    await clickCell(page, [20, 11], [23, 12]);
    assert.deepEqual(await texts("#stack .current"), ["draw(18, 9, 3)"]);
  }));

test("a click on a hole goes to the smallest call whose triangle holds it", () =>
  onPage("2448 24 --method apex", async (page, texts) => {
    await clickCell(page, [21, 14], [47, 24]);
    assert.deepEqual(await texts("#stack li"), ["draw(23, 0, 24)  h = 12"]);
    await clickCell(page, [11, 20], [47, 24]);
    assert.deepEqual(await texts("#stack .current"), ["draw(11, 12, 12)  h = 6"]);
  }));

test("nested opens first, and draws a frame with each step", () =>
  onPage("10993 3", async (page, texts) => {
    assert.deepEqual(await texts('[aria-selected="true"]'), ["Frame by frame"]);
    await page.click("#step");
    assert.deepEqual(await texts("#stack li"), ["draw(0, 0, 3)  h = 7, w = 13", "draw(4, 3, 2)  h = 3, w = 5"]);
    assert.match((await texts("#code .current")).join("\n"), /else:/);
    assert.deepEqual(await texts("#code .caller"), ["        draw(x + h // 2 + 1, y + h // 2, n - 1)"]);
    await page.click("#step");
    assert.match((await texts("#sentence"))[0], /^draw\(6, 4, 1\) is the base case/);
  }));

test("runs takes a row as one step, marks its counts and shows its inner loops", () =>
  onPage("2445 4", async (page, texts) => {
    assert.equal(await page.getAttribute("#slider", "max"), "7");
    const written = await writtenDuring(page, () => goToStep(page, 1));
    assert.deepEqual(written.slice(-3), [["2", "#c2410c"], ["4", "#2563eb"], ["2", "#c2410c"]]);
    assert.deepEqual(await texts("#sentence"), ["Row 1 is 2 stars, 4 blanks, 2 stars."]);
    assert.deepEqual(await texts("#code .current span"), ["# j = 0..1", "# j = 0..3", "# j = 0..1"]);
    assert.deepEqual(await texts("#stack li"), ["i = 1"]);
    assert.equal(runPython(await texts("#code li"), "2"), "*  *\n****\n*  *\n");
  }));

for (const [words, tabs] of [["2448 24", 4], ["2447 27", 3], ["2448 3072", 4], ["2447 729", 3], ["10993 5", 2], ["10994 100", 2], ["10997 4", 2]]) {
  test(`every tab ends in the same figure: ${words}`, () => onPage(words, async (page) => assert.equal(await tabsThatEndAlike(page), tabs)));
}

test("a fractal made from a rule plays in every tab, under its own name and with its own star", async () => {
  const pages = readdirSync(process.env.RULE_PAGES).filter((name) => name.endsWith(".html"));
  assert.ok(pages.length > 0);
  for (const file of pages.map((name) => join(process.env.RULE_PAGES, name))) {
    const [name, ...rows] = readFileSync(file.replace(/html$/, "txt"), "utf8").split("\n");
    await onFile(file, async (page, texts) => {
      const [title] = await texts("h1");
      assert.ok(title.startsWith(`${name}, N = `), title);
      assert.equal(runPython(await texts("#code li"), title.split(" ").at(-1)), rows.join("\n"));
      assert.ok((await tabsThatEndAlike(page)) >= 3);
      const written = await writtenDuring(page, () => goToStep(page, 0));
      assert.equal(runPython(await texts("#code li")), `${rows[0]}\n`);
      const star = rows.join("").trim()[0];
      assert.equal(written.some(([text]) => text === star), star !== "*");
    });
  }
});

test("two players, loaded as modules, keep to their own roots in a larger page", async () => {
  const data = readFileSync(writePage("2448 12"), "utf8").match(/application\/json">(.*)<\/script>/)[1];
  const host = `<meta charset="utf-8"><link rel="stylesheet" href="theme.css"><link rel="stylesheet" href="player.css"><input id="step">
    <div id="one" style="height: 500px"></div><div id="two" style="height: 500px"></div>
    <script type="module">
      import { mountPlayer } from "./script/player.js";
      const data = ${data};
      window.moves = [];
      window.first = mountPlayer(one, data, { language: "en", onMove: (position) => moves.push(position) });
      mountPlayer(two, data, { language: "ko", position: { method: "rows", step: 2 } });
    </script>`;
  const page = await browser.newPage();
  // Every request is answered from the source files, so nothing reaches a network.
  await page.route("**/*", (route) => {
    const name = new URL(route.request().url()).pathname.slice(1);
    const path = join("crates/byeol-tutor/src/view/player", name);
    return route.fulfill(name ? { path } : { contentType: "text/html", body: host });
  });
  await page.goto("http://localhost/");
  await page.click("#one-step");
  await page.keyboard.press("ArrowRight");
  await page.press("#step", "ArrowRight");
  assert.deepEqual(await page.locator(".counter").allTextContents(), ["2 / 13", "2 / 11"]);
  assert.deepEqual(await page.locator(".play").allTextContents(), ["Play", "재생"]);
  assert.deepEqual(await page.evaluate(() => [window.moves.at(-1), location.hash]), [{ method: "corner", step: 2 }, ""]);
  await page.evaluate(() => window.first.destroy());
  assert.equal(await page.locator(".player").count(), 1);
  await page.close();
});

test("a click on a blank in runs goes to its row", () =>
  onPage("10992 5", async (page) => {
    await clickCell(page, [4, 2], [9, 5]);
    assert.equal(await stepOf(page), 2);
  }));
