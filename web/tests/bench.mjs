// `npm run bench`: the site's figures in docs/performance.md. Build the site and `cargo build --release` first.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { fail, ROOT } from "../scripts/paths.mjs";
import { check, firstScreenBytes, goTo, openSite, outcome, verdictOf, write } from "./support.mjs";

const ROUNDS = 9;
const RIGHT = 'n = int(input())\nfor i in range(n):\n    print(" " * (n - 1 - i) + "*" * (2 * i + 1))\n';
const WRONG = RIGHT.replace("+ 1)", "- 1)");
const RECURSIVE = readFileSync(join(ROOT, "tests/mistakes/2448-top-only.py"), "utf8");
const command = process.env.BYEOL ?? join(ROOT, "target/release/byeol");
if (!existsSync(command)) fail("the command has not been built", "run `cargo build --release`");

const folder = mkdtempSync(join(tmpdir(), "byeol-bench-"));
writeFileSync(join(folder, "right.py"), RIGHT);

function timeCommand() {
  const start = performance.now();
  assert.equal(spawnSync(command, ["check", "2442", join(folder, "right.py")]).status, 0);
  return performance.now() - start;
}

/** From the press of Check until each of these elements is in the page, by the page's own clock. */
async function timePage(page, code, selectors) {
  await write(page, "py", code);
  return page.evaluate(async (selectors) => {
    const [start, times] = [performance.now(), []];
    document.querySelector("#check").click();
    for (const selector of selectors) {
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      times.push(performance.now() - start);
    }
    return times;
  }, selectors);
}

/** From the press of "Watch my program", as soon as there is a verdict, until the player is shown. */
async function timeWatching(page) {
  await timePage(page, RECURSIVE, ["[data-verdict=WA]"]);
  const time = await page.evaluate(async () => {
    const start = performance.now();
    document.querySelector("#open-watch").click();
    while (!document.querySelector("#watched-code .current")) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  });
  await page.click("#close-watch");
  await page.$eval("#stop", (button) => button.click());
  // Stopping replaces the interpreter, and a check waits for the new one.
  await verdictOf(page, "py", "print(");
  await outcome(page);
  return time;
}

const site = await openSite();
const opened = performance.now();
const page = await site.visit("#/check?problem=2442");
await verdictOf(page, "py", "print(1)");
const firstVerdict = performance.now() - opened;
await check(page, "py", RIGHT);

const rounds = [];
for (let round = 0; round < ROUNDS; round++) {
  const [verdict, hint] = await timePage(page, WRONG, ["[data-verdict=WA]", ".proved"]);
  const [right] = await timePage(page, RIGHT, ["[data-verdict=AC]"]);
  rounds.push({ verdict, hint, right, command: timeCommand() });
}
await goTo(page, "#/check?problem=2448");
for (const round of rounds) round.watch = await timeWatching(page);
await page.finish();
await site.close();
rmSync(folder, { recursive: true });

const median = (name) => rounds.map((round) => round[name]).sort((one, other) => one - other)[ROUNDS >> 1];
const ms = (time) => `${Math.round(time)} ms`;
const ratio = median("right") / median("command");
const rows = [
  ["The first screen, gzipped", `${(firstScreenBytes() / 1e6).toFixed(2)} MB`, "1.5 MB", firstScreenBytes() <= 1.5e6],
  ["A wrong 2442 in Python: the verdict", ms(median("verdict")), "1 s", median("verdict") <= 1000],
  ["Its proved hint", ms(median("hint")), "5 s", median("hint") <= 5000],
  ["Watch my program on a wrong 2448, during the search", ms(median("watch")), "2 s", median("watch") <= 2000],
  [
    "A right one, 100 inputs",
    `${ms(median("right"))}, ${ratio.toFixed(2)} of the command's ${ms(median("command"))}`,
    "1.00",
    ratio <= 1,
  ],
  [
    "From opening the site to a first verdict in Python, over loopback",
    `${(firstVerdict / 1000).toFixed(1)} s`,
    "60 s",
    firstVerdict <= 60_000,
  ],
];
console.log("| What | Measured | Goal | |\n|---|--:|--:|---|");
for (const [what, measured, goal, isMet] of rows)
  console.log(`| ${what} | ${measured} | ${goal} | ${isMet ? "met" : "missed"} |`);
console.log(`\nLoad average: ${loadavg()[0].toFixed(1)}`);
