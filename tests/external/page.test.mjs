// The page of `byeol explain`, driven in Chromium. Run by page.rs, which sets BYEOL.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "byeol-page-"));
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Runs `use` on a page, and fails on any error or any request beyond the file itself. */
async function onPage(words, use, options = {}) {
  const file = join(folder, "page.html");
  execFileSync(process.env.BYEOL, ["--lang", "en", "explain", ...words.split(" "), "-o", file]);
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || complaints.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await use(page, (selector) => page.locator(selector).allTextContents());
  assert.deepEqual(complaints, []);
  await page.close();
}

/** The bounds of the board's dark pixels, which in the light theme are the stars drawn so far. */
function inkOf(page) {
  return page.$eval("#board", (canvas) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    const { data, width } = copy.getImageData(0, 0, canvas.width, canvas.height);
    const ink = { count: 0, left: Infinity, right: 0, bottom: 0 };
    for (let at = 0; at < data.length / 4; at++) {
      if (data[4 * at + 3] > 200 && data[4 * at] < 50 && data[4 * at + 2] < 70) {
        ink.count++;
        ink.left = Math.min(ink.left, at % width);
        ink.right = Math.max(ink.right, at % width);
        ink.bottom = Math.floor(at / width);
      }
    }
    return ink;
  });
}

test("buttons, keys and the slider move through the calls", () =>
  onPage("2448 12", async (page, texts) => {
    await page.click("#step");
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await texts("#stack li"), ["draw(0, 0, 12)", "draw(6, 0, 6)", "draw(9, 0, 3)"]);
    assert.match((await texts("#code .current"))[0], /stamp the unit/);
    await page.keyboard.press("ArrowLeft");
    await page.click("#over");
    assert.deepEqual(await texts("#stack .current"), ["draw(0, 6, 6)"]);
    assert.match((await texts("#code .caller"))[0], /draw\(x, +y \+ h, h\)/);
    await page.locator("#slider").fill("13");
    assert.match((await texts("#sentence"))[0], /13 in all/);
  }));

test("it plays and pauses", () =>
  onPage("2448 48", async (page, texts) => {
    await page.click("#play");
    await page.waitForFunction(() => document.getElementById("slider").valueAsNumber >= 2);
    await page.keyboard.press("Space");
    const paused = await texts("#counter");
    await page.waitForTimeout(600);
    assert.deepEqual([await texts("#counter"), await texts("#play")], [paused, ["Play"]]);
  }));

test("a click on a star goes to the call that drew it", () =>
  onPage("2448 12", async (page, texts) => {
    await page.keyboard.press("End");
    const { right, bottom } = await inkOf(page);
    await page.click("#board", { position: { x: right - 8, y: bottom - 8 } });
    assert.deepEqual(await texts("#stack .current"), ["draw(18, 9, 3)"]);
  }));

for (const words of ["2448 24", "2447 27", "2448 3072", "2447 729"]) {
  test(`every tab ends in the same figure: ${words}`, () =>
    onPage(words, async (page) => {
      const endings = [];
      for (const tab of await page.getByRole("tab").all()) {
        await tab.click();
        await page.keyboard.press("ArrowRight");
        const early = await inkOf(page);
        await page.keyboard.press("End");
        endings.push(await inkOf(page));
        assert.ok(early.count < endings[0].count / 10);
      }
      assert.equal(endings.length, words.startsWith("2448") ? 4 : 3);
      for (const ending of endings) assert.ok(Math.abs(ending.count / endings[0].count - 1) < 0.01, JSON.stringify(endings));
    }));
}

test("a loop pattern shows its formula, in Korean and dark on a phone", () =>
  onPage(
    "2444 5 --lang ko",
    async (page, texts) => {
      await page.locator("#slider").fill("6");
      assert.match((await texts("#code .current"))[0], /i = N \.\. 2N - 2: 공백/);
      assert.equal(await page.getAttribute("html", "class"), "dark");
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      await page.click("#language");
      assert.deepEqual(await texts("#sentence"), ["Row 6 goes on with blanks × 2, then stars × 5."]);
    },
    { viewport: { width: 360, height: 700 }, colorScheme: "dark" },
  ));
