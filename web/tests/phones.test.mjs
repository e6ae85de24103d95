// What the browsers of phones need. Chromium only takes their names and their touch screen.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { DIST } from "../scripts/paths.mjs";
import { assertOnOneScreen, goTo, inJavaScript, openSite, RIGHT, verdictOf } from "./support.mjs";

const site = await openSite();
after(site.close);

const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true, before: inJavaScript };
const WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)";

test("no field is so small that iOS would zoom in on it", async () => {
  const page = await site.visit("", PHONE);
  for (const screen of ["check", "stars", "learn"]) {
    await goTo(page, `#/${screen}`);
    const sizes = await page.$$eval("input, select, textarea, [contenteditable]", (fields) =>
      fields.map((field) => parseFloat(getComputedStyle(field).fontSize)),
    );
    assert.equal(Math.min(...sizes), 16, screen);
  }
  await assertOnOneScreen(page, "lesson");
  await page.finish();
});

test("in KakaoTalk a download offers the same page in another browser", async () => {
  const userAgent = `Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) ${WEBKIT} Mobile/15E148 KAKAOTALK 11.2.0`;
  const page = await site.visit("#/stars?n=12&m=5", { ...PHONE, userAgent });
  await page.click("[data-format=pdf]");
  const link = new URL(await page.getByRole("link", { name: "Open in my browser" }).getAttribute("href"));
  assert.deepEqual([link.protocol, link.searchParams.get("url")], ["kakaotalk:", page.url()]);
  await page.getByRole("button", { name: "Close" }).click();
  await page.locator("dialog").waitFor({ state: "detached" });
  await page.finish();
});

test("on an iPad, Python runs without wasm-gc", async () => {
  const userAgent = `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${WEBKIT} Version/18.3 Safari/605.1.15`;
  const page = await site.visit("#/check?problem=2438", { userAgent });
  const worker = readdirSync(join(DIST, "assets")).find((name) => name.startsWith("python-worker"));
  const guards = readFileSync(join(DIST, "assets", worker), "utf8").split("/iPad|iPhone|iPod/.test(navigator.userAgent)");
  assert.equal(guards.length - 1, 2, "Pyodide guards both of its uses of wasm-gc");
  const code = `import js\nassert "iPad" in js.eval("navigator.userAgent")\n${RIGHT.py}`;
  const { verdict, text } = await verdictOf(page, "py", code);
  assert.equal(verdict, "AC", text);
  await page.finish();
});
