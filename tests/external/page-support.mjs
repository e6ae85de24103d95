// Opens the pages of `byeol explain` and `byeol trace` in Chromium, and reads what it shows. page.rs sets BYEOL.
/** @import { BrowserContextOptions, Page } from "playwright-core" */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {(page: Page, texts: (selector: string) => Promise<string[]>) => Promise<unknown>} Use */

/** The light theme's colours, as red, green and blue. */
export const [STAR, ACCENT] = [[0x1b, 0x22, 0x30], [0xc2, 0x41, 0x0c]];

export const folder = mkdtempSync(join(tmpdir(), "byeol-page-"));
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
export const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Writes the page for these words after `byeol explain`. @type {(words: string) => string} */
export function writePage(words) {
  const file = join(folder, "page.html");
  execFileSync(process.env.BYEOL, ["--lang", "en", "explain", ...words.split(" "), "-o", file]);
  return file;
}

/** Writes the page of `byeol trace` for a source. @type {(words: string, name: string, source: string) => string} */
export function writeTrace(words, name, source) {
  const [problem, ...options] = words.split(" ");
  writeFileSync(join(folder, name), source);
  execFileSync(process.env.BYEOL, ["--lang", "en", "trace", problem, name, ...options, "-o", "page.html"], { cwd: folder });
  return join(folder, "page.html");
}

/**
 * Runs `use` on a page, and fails on any error or any request beyond the file itself.
 * @type {(file: string, use: Use, options?: BrowserContextOptions) => Promise<void>}
 */
export async function onFile(file, use, options = {}) {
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

/** @type {(words: string, use: Use, options?: BrowserContextOptions) => Promise<void>} */
export const onPage = (words, use, options) => onFile(writePage(words), use, options);

/** @type {(page: Page) => Promise<number>} */
export const stepOf = async (page) => Number(await page.inputValue("#slider"));

/** @type {(page: Page, step: number) => Promise<void>} */
export const goToStep = (page, step) => page.locator("#slider").fill(String(step));

/** @type {(page: Page) => Promise<void>} */
export const goToEnd = (page) => page.locator("#slider").press("End");

/**
 * The number and the bounds of the board's pixels that have this colour.
 * @type {(page: Page, colour?: number[]) => Promise<Record<string, number>>}
 */
export function inkOf(page, colour = STAR) {
  const measure = (canvas, colour) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    const { data, width, height } = copy.getImageData(0, 0, canvas.width, canvas.height);
    const ink = { count: 0, left: width, right: 0, top: height, bottom: 0 };
    for (let at = 0; at < data.length / 4; at++) {
      if (data[4 * at + 3] > 100 && colour.every((channel, index) => Math.abs(data[4 * at + index] - channel) < 24)) {
        ink.count++;
        ink.left = Math.min(ink.left, at % width);
        ink.right = Math.max(ink.right, at % width);
        ink.top = Math.min(ink.top, Math.floor(at / width));
        ink.bottom = Math.floor(at / width);
      }
    }
    return ink;
  };
  return page.$eval("#board", measure, colour);
}

/** Clicks a cell of a figure that has stars on all four edges. @type {(page: Page, cell: number[], size: number[]) => Promise<void>} */
export async function clickCell(page, [x, y], [width, height]) {
  await goToEnd(page);
  const { left, right, top, bottom } = await inkOf(page);
  const position = { x: left + ((x + 0.5) / width) * (right - left), y: top + ((y + 0.5) / height) * (bottom - top) };
  await page.click("#board", { position });
}

/**
 * The texts that are written on the board during `act`, with the colour of each.
 * @type {(page: Page, act: () => Promise<unknown>) => Promise<[string, string][]>}
 */
export async function writtenDuring(page, act) {
  await page.evaluate(() => {
    const pen = document.querySelector("#board").getContext("2d");
    window.written = [];
    pen.fillText = (text) => window.written.push([text, pen.fillStyle]);
  });
  await act();
  return page.evaluate(() => window.written);
}
