// Serves the built site under a sub-path, and drives it in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { DIST, ROOT } from "../scripts/paths.mjs";
import { serveSite } from "../scripts/server.mjs";

export const BYEOL = process.env.BYEOL ?? join(ROOT, "target/debug/byeol");
export const LONG_WAIT_MS = 240_000;
const BUSY = ["idle", "loading", "building", "running", "searching"];

export function pathOf(program) {
  return (
    process.env[program.toUpperCase().replace(/-.*/, "")] ??
    execFileSync("which", [program], { encoding: "utf8" }).trim()
  );
}

export async function openSite() {
  const site = { refused: /^$/ };
  const { server, address } = await serveSite({ folder: "/class/byeol/", refuses: (path) => site.refused.test(path) });
  const browser = await chromium.launch({ executablePath: pathOf("chromium"), args: ["--disable-quic"] });

  /** A new visitor's page. Closing it fails on any error in the console, and any request to another origin. */
  async function visit(hash = "", { before, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, locale: "en-US", ...options });
    const page = await context.newPage();
    const complaints = [];
    page.on("console", (message) => ["error", "warning"].includes(message.type()) && complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    context.on(
      "request",
      (request) =>
        /^(blob|data):/.test(request.url()) || request.url().startsWith(address) || complaints.push(request.url()),
    );
    await before?.(page);
    await page.goto(address + hash);
    await page.locator("main, #starting button").waitFor();
    const finish = async (expected = /^$/) => {
      await context.close();
      assert.deepEqual(
        complaints.filter((complaint) => !expected.test(complaint)),
        [],
      );
    };
    return Object.assign(page, { finish });
  }
  async function close() {
    await browser.close();
    server.close();
  }
  return Object.assign(site, { address, browser, visit, close });
}

export async function goTo(page, hash) {
  await page.evaluate((hash) => (location.hash = hash), hash);
  await drawn(page);
}

export const drawn = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

export async function write(page, language, code) {
  await page.selectOption("#code-language", language);
  await page.locator(".cm-content").press("Control+a");
  await paste(page, code);
}

export async function paste(page, text) {
  await page.locator(".cm-content").evaluate((editor, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
  await drawn(page);
}

/** Drops a file on an element. */
export async function drop(page, selector, name, text) {
  await page.locator(selector).evaluate(
    (target, [name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );
}

/** For a test that needs no Python, which takes seconds to start. */
export const inJavaScript = (page) =>
  page.addInitScript(() => window === top && (localStorage["byeol:settings"] ??= '{"version":1,"codeLanguage":"js"}'));

export const codeOf = (page) =>
  page.$$eval(".cm-line", (lines) =>
    lines.map((line) => (line.querySelector(".cm-placeholder") ? "" : line.textContent)).join("\n"),
  );

/** Waits until the attempt is over, or with `until` has reached that phase. Agrees to a download. */
export async function outcome(page, until) {
  await drawn(page);
  if (await page.locator("#download").count()) await page.click("#download");
  await drawn(page);
  const busy = BUSY.filter((phase) => phase !== until);
  await page.waitForFunction((busy) => !busy.includes(document.querySelector("#result").dataset.phase), busy, {
    timeout: LONG_WAIT_MS, polling: 50,
  });
  return page.$eval("#result", (result) => ({
    phase: result.dataset.phase,
    verdict: result.querySelector("[data-verdict]")?.dataset.verdict,
    finding: result.querySelector("[data-finding]")?.dataset.finding,
    lines: [...result.querySelectorAll("[data-line]")].map((hint) => Number(hint.dataset.line)),
    isProved: Boolean(result.querySelector(".proved")),
    isInDoubt: Boolean(result.querySelector(".doubt")),
    text: result.innerText,
  }));
}

export async function check(page, language, code, until) {
  await write(page, language, code);
  await page.click("#check");
  return outcome(page, until);
}

/** The verdict alone, without the wait for hints. */
export async function verdictOf(page, language, code) {
  const found = await check(page, language, code, "searching");
  if (found.phase === "searching") await page.$eval("#stop", (button) => button.click());
  return found;
}

/** Opens a teacher's files, given by name and text. */
export async function openFiles(page, files) {
  await page.click("#open-own-problem");
  const given = Object.entries(files).map(([name, text]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
  await page.setInputFiles("#problem-files", given);
  await page.locator(".problem-card :is(#copy-link, #no-link), dialog [role=alert]").first().waitFor();
  await drawn(page);
}

/** A phone held both ways, a small one, and a projector. */
export const SMALL_SCREENS = [
  { width: 390, height: 844 },
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 1280, height: 600 },
];

/** It runs in the page. */
export const visibleShare = (element) =>
  new Promise((resolve) => new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio)).observe(element));

/** Fails unless the figure, the controls and the current line of the player with this id are all in view, and of use. */
export async function assertOnOneScreen(page, id) {
  const least = { board: 110, slider: 44, speed: 44, restart: 44, back: 44, play: 44, step: 44, over: 44, sentence: 16 };
  for (const [name, side] of [...Object.entries(least), ["code .current", 10]]) {
    const element = page.locator(`#${id}-${name}`).first();
    const { width, height } = await element.boundingBox();
    assert.ok(width >= side && height >= side, `${name} is ${width} by ${height}`);
    assert.ok((await element.evaluate(visibleShare)) > 0.99, `${name} is cut off`);
  }
  assert.deepEqual(await page.evaluate(() => [document.documentElement.scrollWidth <= innerWidth]), [true]);
}

/** Right solutions of 2438. */
export const RIGHT = {
  py: 'for i in range(int(input())):\n    print("*" * (i + 1))\n',
  js: 'const n = Number(require("fs").readFileSync(0));\nfor (let i = 1; i <= n; i++) console.log("*".repeat(i));\n',
  c: '#include <stdio.h>\nint main(void) {\n  int n;\n  scanf("%d", &n);\n  for (int i = 1; i <= n; i++, puts("")) for (int j = 0; j < i; j++) putchar(42);\n}\n',
};

/** Of index.html and all that it names, packed with gzip as a server sends them. */
export function firstScreenBytes() {
  const index = readFileSync(join(DIST, "index.html"));
  const named = String(index)
    .match(/assets\/[^"]+/g)
    .map((path) => readFileSync(join(DIST, path)));
  return [index, ...named].reduce((bytes, file) => bytes + Math.min(file.length, gzipSync(file).length), 0);
}
