// Links as a messenger hands them on, and damaged ones by the hundred. `LINKS=20000 SEED=7 node --test web/tests/links.test.mjs` tries more.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { drawn, goTo, inJavaScript, openSite } from "./support.mjs";

const site = await openSite();
after(site.close);

const VERSION_1 = JSON.parse(readFileSync(new URL("version-1.json", import.meta.url), "utf8"));
const WHOLE = [VERSION_1.ruleLink, VERSION_1.casesLink].map((link) => link.split("shared=")[1]);
const PIECES = ["", "\n", "\r", "\0", " ", "X", "*", "0", "9", "-", "/", ".", ",", '"', "\\", "[", "]", "별", "\ud800"];
const VALUES = [null, 1, true, "", "series", "__proto__", [], {}, [[]], [["a.in", "1"]], "<img src=x>", "9".repeat(30)];

let state = Number(process.env.SEED ?? 1);
const below = (limit) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
const anyOf = (items) => items[below(items.length)];

function damagedText(text) {
  const at = below(text.length + 1);
  return text.slice(0, at) + anyOf(PIECES).repeat(anyOf([1, 1, 1, 2, 70])) + text.slice(at + below(3));
}

function damagedValue(value) {
  if (below(12) === 0 || !value) return anyOf(VALUES);
  if (typeof value === "string") return damagedText(value);
  const key = anyOf(Object.keys(value));
  return Object.assign(structuredClone(value), { [key]: damagedValue(value[key]) });
}

/** Most keep their packing, since damage to that never reaches the parsers. */
function damagedLink() {
  const whole = anyOf(WHOLE);
  if (below(8) === 0) return damagedText(whole).toWellFormed();
  let problem = JSON.parse(inflateSync(Buffer.from(whole.slice(2), "base64url")));
  for (let count = below(3); count >= 0; count--) problem = damagedValue(problem);
  return `1.${deflateSync(JSON.stringify(problem)).toString("base64url")}`;
}

/** Follows the link from a built-in problem, and tells what the page then shows. */
async function follow(hash) {
  const until = async (isReached) => {
    for (const start = performance.now(); performance.now() - start < 30_000; ) {
      if (isReached()) return;
      await new Promise((resume) => setTimeout(resume));
    }
  };
  const shown = () =>
    document.querySelector(".notice.bad") ? "refused" : document.querySelector("h1 .number") ? "built-in" : "opened";
  location.hash = "#/check?problem=2438";
  await until(() => shown() === "built-in");
  location.hash = hash;
  await until(() => shown() !== "built-in");
  return shown();
}

test("a damaged link opens a problem or is refused, and breaks nothing", async () => {
  const page = await site.visit("", { before: inJavaScript });
  const seen = new Set();
  for (let count = Number(process.env.LINKS ?? 150); count > 0; count--) {
    const hash = `#/${anyOf(["check", "learn"])}?shared=${encodeURIComponent(damagedLink())}`;
    const shown = await page.evaluate(follow, hash);
    assert.notEqual(shown, "built-in", hash);
    seen.add(shown);
  }
  assert.deepEqual([...seen].sort(), ["opened", "refused"]);
  await page.finish();
});

test("a link that is cut short anywhere opens no problem, and so gives no verdict", async () => {
  const cutLink = VERSION_1.casesLink.slice(0, -9);
  const page = await site.visit(cutLink, { before: inJavaScript });
  const shown = () => page.locator("h1, #check, .cm-content, #lesson, .thumbnails :checked").count();
  assert.match(await page.innerText(".notice.bad"), /cut the link short/);
  assert.equal(await shown(), 0);
  await page.getByRole("link", { name: "Learn" }).click();
  await page.locator(".learn-screen .notice.bad").waitFor();
  assert.equal(await shown(), 0);
  for (const link of [VERSION_1.casesLink, "#/check?problem=10991"]) {
    for (let end = "#/check?".length; end < link.length; end++)
      assert.equal(await page.evaluate(follow, link.slice(0, end)), "refused", link.slice(0, end));
  }
  assert.equal(await page.evaluate(follow, "#/che"), "refused");
  await page.keyboard.press("Control+Enter");
  assert.equal(await shown(), 0);
  await page.getByRole("radio", { name: "2438" }).click();
  await page.locator("#result[data-phase=idle]").waitFor();
  await page.finish();
});

test("a whole link opens with text stuck to its end, and is handed on without it", async () => {
  const page = await site.visit("", { before: inJavaScript });
  for (const stuck of [")", "입니다", ").", "입니다. 3번까지 푸세요", "%29", ">", "Thanks", "_", "%20see%20you"]) {
    for (const link of [VERSION_1.ruleLink, VERSION_1.casesLink]) {
      assert.equal(await page.evaluate(follow, link + stuck), "opened", stuck);
      assert.equal(await page.getAttribute("nav a", "href"), link);
    }
  }
  for (const stuck of [")", "입니다."]) {
    await goTo(page, `#/check?problem=2448${stuck}`);
    await page.getByRole("heading", { name: "2448" }).waitFor();
    await goTo(page, `#/learn?problem=2447&n=9${stuck}`);
    await drawn(page);
    assert.equal(await page.inputValue("#lesson-size"), "9");
  }
  await page.finish();
});
