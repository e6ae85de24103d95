// The Learn screen.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertOnOneScreen, drawn, goTo, inJavaScript, openSite, SMALL_SCREENS } from "./support.mjs";

const site = await openSite();
after(site.close);

const visit = (hash, options) => site.visit(hash, { before: inJavaScript, ...options });
const stepOf = async (page) => Number(await page.inputValue("#lesson-slider"));
const placeOf = async (page) => [
  await page.inputValue("#lesson-size"),
  await page.innerText("[role=tab][aria-selected=true]"),
  await stepOf(page),
  await page.inputValue("#lesson-speed"),
];

async function typeSize(page, text) {
  await page.locator("#lesson-size").selectText();
  await page.keyboard.type(text);
}

test("Learn plays any pattern and N, and its address keeps the step", async () => {
  const page = await visit("#/learn?problem=2448&n=6");
  await page.click("#lesson-step");
  await page.waitForURL(/step=1/);
  await page.reload();
  assert.equal(await page.innerText("#lesson-counter"), "1 / 4");
  await goTo(page, "#/learn?problem=2448&n=6&cell=5,8");
  assert.equal(await page.innerText("#lesson-counter"), "3 / 4");
  await page.getByLabel("Larger N").click();
  await page.locator("#lesson-counter", { hasText: "0 / 13" }).waitFor();
  await page.fill("#lesson-size", "7");
  await page.keyboard.press("Enter");
  assert.match(await page.locator(".notice.bad").innerText(), /6.*12/s);
  for (const id of await page.locator(".thumbnails span").allTextContents()) {
    await goTo(page, `#/learn?problem=${id}`);
    assert.match(await page.innerText("#lesson-counter"), /^0 \/ [1-9]/, id);
  }
  await page.finish();
});

for (const viewport of SMALL_SCREENS) {
  test(`Learn is on one screen at ${viewport.width}x${viewport.height}`, async () => {
    const page = await visit("#/learn?problem=2448&n=24&step=6", { viewport, locale: "ko-KR" });
    await assertOnOneScreen(page, "lesson");
    await page.selectOption("#problem-list", "2445");
    await page.locator("h1", { hasText: "2445" }).waitFor();
    await page.click("#lesson-step");
    await assertOnOneScreen(page, "lesson");
    assert.equal(await page.evaluate(() => scrollY), 0);
    await page.finish();
  });
}

test("the place outlasts another screen, and the method and speed another N", async () => {
  const page = await visit("#/learn?problem=2448&n=48&step=7");
  await page.getByRole("tab", { name: "By apex" }).click();
  await page.selectOption("#lesson-speed", "100");
  for (const name of ["Stars", "Check"]) {
    await page.getByRole("link", { name, exact: true }).click();
    await page.locator("#lesson").waitFor({ state: "detached" });
    await page.getByRole("link", { name: "Learn", exact: true }).click();
    assert.deepEqual(await placeOf(page), ["48", "By apex", 7, "100"]);
  }
  await page.waitForURL(/n=48&method=apex&step=7/);
  await page.getByLabel("Smaller N").click();
  await page.waitForURL(/n=24&method=apex&step=0/);
  assert.deepEqual(await placeOf(page), ["24", "By apex", 0, "100"]);
  await typeSize(page, "96");
  assert.deepEqual(await placeOf(page), ["96", "By apex", 0, "100"]);
  await page.goBack();
  await drawn(page);
  assert.deepEqual(await placeOf(page), ["24", "By apex", 0, "100"]);
  await page.finish();
});

test("a click counts after an N was typed without Enter", async () => {
  const page = await visit("#/learn?problem=2448");
  await typeSize(page, "48");
  await page.click("#lesson-play", { delay: 80 });
  assert.equal(await page.innerText("#lesson-play"), "Pause");
  assert.match(await page.innerText("#lesson-counter"), /\/ 121$/);
  await page.click("#lesson-restart");
  // On its way this passes 6, which is a size.
  await typeSize(page, "64");
  await page.click("#lesson-step", { delay: 80 });
  assert.match(await page.innerText(".notice.bad"), /48 and 96/);
  assert.equal(await page.innerText("#lesson-counter"), "1 / 121");
  await page.finish();
});

test("every size that Learn offers or suggests can be played", async () => {
  const page = await visit("#/learn?problem=2447&n=2187");
  const isDisabled = (label) => page.getByLabel(label).getAttribute("aria-disabled");
  assert.deepEqual([await isDisabled("Smaller N"), await isDisabled("Larger N")], ["false", "true"]);
  for (const n of ["6561", "3000", "9".repeat(30)]) {
    await goTo(page, `#/learn?problem=2447&n=3`);
    await goTo(page, `#/learn?problem=2447&n=${n}`);
    assert.match(await page.innerText(".notice.bad"), /largest N here is 2187,/);
    assert.equal(await isDisabled("Larger N"), "false");
  }
  await goTo(page, "#/learn?problem=2442&n=99999");
  const [largest] = /\d+/.exec(await page.innerText(".notice.bad"));
  await goTo(page, `#/learn?problem=2442&n=${largest}`);
  assert.deepEqual([await page.inputValue("#lesson-size"), await isDisabled("Larger N")], [largest, "true"]);
  await page.finish();
});

test("the arrow and Space play on a fresh page, and after a click on anything", async () => {
  const page = await visit("#/learn?problem=2448", { viewport: { width: 1280, height: 800 } });
  const ways = {
    fresh() {},
    thumbnail: () => page.locator(".thumbnails label", { hasText: "2447" }).click(),
    larger: () => page.getByLabel("Larger N").click(),
    tab: () => page.getByRole("tab").nth(1).click(),
    button: () => page.click("#lesson-restart"),
    theme: () => page.click("#theme"),
    enter: () => typeSize(page, "9").then(() => page.keyboard.press("Enter")),
  };
  for (const [name, reach] of Object.entries(ways)) {
    await reach();
    await drawn(page);
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowRight");
    assert.equal(await stepOf(page), 1, name);
    for (const label of ["Pause", "Play"]) {
      await page.keyboard.press("Space");
      assert.equal(await page.innerText("#lesson-play"), label, name);
    }
  }
  assert.match(await page.innerText("h1"), /2447/);
  await page.getByRole("radio", { name: "2447" }).press("ArrowRight");
  await page.locator("h1", { hasText: "2448" }).waitFor();
  await page.finish();
});

test("on a laptop, Learn fills the window and keeps its thumbnails", async () => {
  const page = await visit("#/learn?problem=2448&n=24", { viewport: { width: 1280, height: 800 } });
  await assertOnOneScreen(page, "lesson");
  for (const selector of [".thumbnails", "#lesson-help"]) assert.ok(await page.isVisible(selector), selector);
  assert.ok((await page.locator("#lesson-play").boundingBox()).y > 700);
  await page.finish();
});
