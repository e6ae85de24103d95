// "Watch my program": records that are made in the site's workers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT } from "../scripts/paths.mjs";
import {
  assertOnOneScreen,
  BYEOL,
  check,
  drawn,
  goTo,
  LONG_WAIT_MS,
  openSite,
  outcome,
  RIGHT,
  SMALL_SCREENS,
  write,
} from "./support.mjs";

const site = await openSite();
const page = await site.visit("#/check?problem=2448");
after(() => page.finish().finally(site.close));

const TOP_ONLY = join(ROOT, "tests/mistakes/2448-top-only.py");
const CPP = `#include <iostream>
#include <string>
int main() {
  int n;
  std::cin >> n;
  std::string row;
  for (int i = 0; i < n; i++) {
    row += '*';
    std::cout << row << '\\n';
  }
}
`;

const opened = () => page.locator("#watched-counter").waitFor({ timeout: LONG_WAIT_MS });
const sentence = () => page.textContent("#watched-sentence");

async function close() {
  await page.keyboard.press("Escape");
  await page.locator("#watched").waitFor({ state: "detached" });
}

test("a wrong program can be watched during the search, with the hints of `byeol trace`", async () => {
  await check(page, "py", readFileSync(TOP_ONLY, "utf8"), "searching");
  await page.click("#open-watch");
  await opened();
  const traced = JSON.parse(execFileSync(BYEOL, ["--lang", "en", "trace", "2448", TOP_ONLY, "-n", "6", "--json"]));
  const hints = traced.hints.map(({ line, message }) => `Line ${line} ${message.replaceAll("`", "")}`);
  assert.notDeepEqual(hints, []);
  assert.deepEqual(await page.locator("#watched-notes li").allTextContents(), hints);
  await page.keyboard.press("ArrowRight");
  assert.match(await page.innerText("#watched-counter"), /^1 \//);
  await close();
  assert.equal(await page.evaluate(() => document.activeElement.id), "open-watch");
  await page.$eval("#stop", (button) => button.click());
});

test("a click on a differing cell opens it at that cell, and another input can be chosen", async () => {
  const run = page.locator('.expected [data-row="6"] .differs').last();
  const { width, height } = await run.boundingBox();
  await run.click({ position: { x: width * 0.3, y: height / 2 } });
  await opened();
  assert.match(await sentence(), /^Row 6, column 8 should have “\*”/);
  await page.selectOption("#watch-case", "N = 3");
  await page.locator("#watched-outcome", { hasText: "(AC)" }).waitFor();
  await page.click("#close-watch");
});

for (const [viewport, language] of ["ko", "en"].flatMap((language) => SMALL_SCREENS.map((size) => [size, language]))) {
  test(`it is on one screen at ${viewport.width}x${viewport.height}, in ${language}`, async () => {
    await page.setViewportSize(viewport);
    if ((await page.getAttribute("html", "lang")) !== language) await page.click("#language");
    await page.click("#open-watch");
    await opened();
    await drawn(page);
    await assertOnOneScreen(page, "watched");
    await page.click("#watched-mistake");
    await assertOnOneScreen(page, "watched");
    if (viewport.width < 1000) await page.click("#watched-show-notes");
    await page.locator("#watched-notes button").first().click();
    assert.ok(await page.locator("#watched-code .chosen").isVisible());
    await close();
  });
}

test("a cell opens the input that its picture shows, which need not be the first that fails", async () => {
  const { text } = await check(page, "py", readFileSync(join(ROOT, "tests/solutions/2448-solid-unit.py"), "utf8"));
  assert.match(text, /first input, N = 3[^]*N = 6, row 2/);
  await page.locator('.yours [data-row="5"] .differs').last().click();
  await opened();
  assert.equal(await page.inputValue("#watch-case"), "N = 6");
  assert.match(await sentence(), /row 5, column 9/i);
  await close();
});

test("a record that is made during the search leaves the search its proof", async () => {
  await goTo(page, "#/check?problem=2438");
  await write(page, "py", RIGHT.py.replace("i + 1", "i + 2"));
  await page.evaluate(async () => {
    document.querySelector("#check").click();
    while (!document.querySelector("[data-verdict=WA]")) await new Promise(requestAnimationFrame);
    document.querySelector("#open-watch").click();
  });
  await opened();
  await close();
  const { phase, lines, isProved, isInDoubt } = await outcome(page);
  assert.deepEqual([phase, lines, isProved, isInDoubt], ["done", [2], true, false]);
});

for (const [language, code, line] of [["js", RIGHT.js, 2], ["c", RIGHT.c, 5], ["cpp", CPP, 8]]) {
  test(`a right program in ${language} is recorded whole, and each star has its writer`, async () => {
    await goTo(page, "#/check?problem=2438");
    assert.equal((await check(page, language, code)).verdict, "AC");
    await page.click("#open-watch");
    await opened();
    await page.click(`#watched-code li:nth-child(${line})`);
    assert.equal(await sentence(), `Line ${line} wrote the marked cells: 15 characters.`);
    assert.equal(await page.locator("#watched-notes li").count(), 0);
    await close();
  });
}

test("an endless recursion can be watched, and code that does not compile cannot", async () => {
  await check(page, "js", 'function draw(n) {\n  draw(n + 1);\n}\ndraw(1);\n', "searching");
  await page.click("#open-watch");
  await opened();
  await page.click("#watched-mistake");
  assert.match(await page.innerText("#watched-stack"), /draw\(1\).*more calls.*draw\(40\d\)/s);
  await close();
  assert.equal((await check(page, "js", "draw(", "searching")).verdict, "RE");
  assert.equal(await page.locator("#open-watch").count(), 0);
});
