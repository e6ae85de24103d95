// Every screen and state, in both languages and themes, wide and narrow. With SHOTS set to a
// folder, each is also saved there as a picture.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import axe from "axe-core";
import { check, drawn, drop, goTo, inJavaScript, openFiles, openSite, outcome, RIGHT, write } from "./support.mjs";

const site = await openSite();
after(site.close);

const STATES = {
  welcome: async () => {},
  async wrong(page) {
    await check(
      page,
      "js",
      'const n = Number(require("fs").readFileSync(0));\n// 별 찍기\nfor (let i = 1; i <= n; i++) {\n  console.log(" ".repeat(n - i) + "*".repeat(2 * i + 1));\n}\n',
    );
    await page.click("#show-change");
  },
  async watch(page) {
    await page.click(".yours .differs");
    await page.locator("#watched-counter").waitFor();
  },
  async crash(page) {
    await page.click("#close-watch");
    await check(page, "js", 'const n = 3;\nconsole.log("*".repeat(-n));\n', "searching");
  },
  async accepted(page) {
    await goTo(page, "#/check?problem=2438");
    await check(page, "js", RIGHT.js);
  },
  async run(page) {
    await page.click("#run");
    await outcome(page);
  },
  async replaced(page) {
    await drop(page, ".cm-content", "other.js", "// 다른 파일\n");
    await page.locator("#replaced").waitFor();
  },
  earlier: (page) => page.click("#open-earlier"),
  async unsure(page) {
    await page.keyboard.press("Escape");
    await check(page, "js", `${RIGHT.js}if (n === 9) for (let i = 0; i < 9; i++) new Uint8Array(5e7).fill(1);\n`);
  },
  running: (page) => check(page, "js", "setTimeout(() => {}, 60000);", "running"),
  cannotJudge: (page) => check(page, "js", 'require("child_process");'),
  async compiler(page) {
    await write(page, "c", RIGHT.c);
    await page.click("#check");
  },
  async output(page) {
    await goTo(page, "#/check?problem=2447");
    await check(page, "output", "*********\n* **\t** *\n*********\n***   ***\n");
  },
  dialog: (page) => page.click("#open-own-problem"),
  async own(page) {
    await page.keyboard.press("Escape");
    await openFiles(page, { "a.in": "2 #\n", "a.out": "#\n##\n" });
    await page.click("#copy-link");
    await page.locator("#link").waitFor();
  },
  learn: (page) => goTo(page, "#/learn?problem=2448&n=12&step=6"),
  cut: (page) => goTo(page, "#/check?shared=1.eJyr"),
  stars: (page) => goTo(page, "#/stars"),
};

const LOOKS = [
  ["ko-KR", "light", 1280],
  ["en-US", "dark", 1280],
  ["ko-KR", "dark", 390],
  ["en-US", "light", 390],
];

for (const [locale, colorScheme, width] of LOOKS) {
  test(`${locale}, ${colorScheme}, ${width} px: nothing overflows, and axe finds nothing serious`, async () => {
    const page = await site.visit("", {
      locale,
      colorScheme,
      viewport: { width, height: width > 400 ? 720 : 800 },
      before: inJavaScript,
    });
    await page.evaluate(axe.source);
    const faults = [];
    for (const [name, reach] of Object.entries(STATES)) {
      await reach(page);
      await drawn(page);
      if (process.env.SHOTS)
        await page.screenshot({ path: join(process.env.SHOTS, `${locale}-${width}-${name}.png`), fullPage: true });
      const { violations } = await page.evaluate(() =>
        window.axe.run({ iframes: false, preload: false, resultTypes: ["violations"] }),
      );
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      faults.push(...serious.map(({ id, nodes }) => `${name}: ${id} at ${nodes.map((node) => node.target)}`));
      if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
        faults.push(`${name}: too wide`);
      if (await page.$$eval(".toolbar", (bars) => bars.some((bar) => bar.scrollWidth > bar.clientWidth)))
        faults.push(`${name}: a toolbar is cut off`);
    }
    assert.deepEqual(faults, []);
    assert.equal(await page.getAttribute("html", "lang"), locale.slice(0, 2));
    await page.finish();
  });
}

test("a problem is picked, solved and mended by keyboard alone", async () => {
  const page = await site.visit("#/check?problem=2439");
  async function tabTo(selector) {
    for (let presses = 0; presses < 40; presses++) {
      await page.keyboard.press("Tab");
      if (await page.evaluate((selector) => document.activeElement.matches(selector), selector)) return;
    }
    assert.fail(`Tab does not reach ${selector}`);
  }
  await tabTo("[type=radio]");
  await page.keyboard.press("ArrowLeft");
  await page.getByRole("heading", { name: "2438" }).waitFor();
  await tabTo("#case");
  await page.keyboard.press("ArrowUp");
  await drawn(page);
  await page.keyboard.press("ArrowUp");
  await drawn(page);
  assert.equal(await page.textContent("#input pre"), "3\n");
  await tabTo(".cm-content");
  await page.keyboard.type('for i in range(int(input())):\nprint("*" * i)');
  await page.keyboard.press("Control+Enter");
  assert.deepEqual((await outcome(page)).lines, [2]);
  await page.keyboard.press("Escape");
  for (const button of ["#show-change", "#apply"]) {
    await tabTo(button);
    await page.keyboard.press("Enter");
  }
  await page.keyboard.press("Control+Enter");
  assert.equal((await outcome(page)).verdict, "AC");
  await page.finish();
});
