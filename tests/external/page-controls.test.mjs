// Keys belong to the focused control, and the position belongs to the address.
/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { goToStep, onPage, stepOf } from "./page-support.mjs";

const SELECTED = '[role="tab"][aria-selected="true"]';

/** Presses Tab until the element has the focus. @type {(page: Page, selector: string) => Promise<void>} */
async function tabTo(page, selector) {
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press("Tab");
    if (await page.locator(selector).evaluate((element) => element === document.activeElement)) return;
  }
  assert.fail(`Tab never reaches ${selector}`);
}

/** The contrast of two `rgb()` colours, as WCAG measures it. @type {(...colours: string[]) => number} */
function contrast(...colours) {
  const luminances = colours.map((colour) => {
    const [red, green, blue] = colour.match(/\d+/g).map((channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(...luminances) / Math.min(...luminances);
}

test("Space presses the button or tab that has the focus", () =>
  onPage("2448 24", async (page, texts) => {
    const press = async (selector) => {
      await tabTo(page, selector);
      await page.keyboard.press("Space");
    };
    for (const [button, step] of [["#step", 1], ["#over", 14], ["#back", 13], ["#restart", 0]]) {
      await press(button);
      assert.deepEqual([await stepOf(page), await texts("#play")], [step, ["Play"]]);
    }
    await press('[data-word="apex"]');
    await press("#theme");
    await press("#language");
    assert.equal(await page.getAttribute("html", "class"), "dark");
    assert.deepEqual(await texts(`${SELECTED}, #play`), ["꼭짓점 기준", "재생"]);
    await press("#play");
    assert.deepEqual(await texts("#play"), ["멈춤"]);
  }));

test("up and down on the slider move it by one", () =>
  onPage("2448 24", async (page) => {
    await page.press("#slider", "ArrowUp");
    assert.equal(await stepOf(page), 1);
    await page.press("#slider", "ArrowDown");
    assert.equal(await stepOf(page), 0);
  }));

test("arrow keys on the tabs choose the next tab, and do not step", () =>
  onPage("2448 24", async (page, texts) => {
    await tabTo(page, SELECTED);
    for (const [key, tab] of [["ArrowRight", "By apex"], ["ArrowDown", "By apex"], ["ArrowLeft", "By corner"], ["ArrowLeft", "Blanks and stars"], ["Home", "By corner"]]) {
      await page.keyboard.press(key);
      assert.deepEqual([await texts(`${SELECTED}:focus`), await stepOf(page)], [[tab], 0]);
    }
  }));

test("a tab keeps its step", () =>
  onPage("2448 24", async (page) => {
    await goToStep(page, 7);
    for (const [tab, step] of [["apex", 7], ["corner", 7], ["corner", 7], ["rows", 0], ["corner", 7]]) {
      await page.click(`[data-word="${tab}"]`);
      assert.equal(await stepOf(page), step, tab);
    }
  }));

for (const colorScheme of ["light", "dark"]) {
  test(`the focus ring stands out on Play and the selected tab: ${colorScheme}`, () =>
    onPage(
      "2448 24",
      async (page) => {
        for (const selector of [SELECTED, "#play"]) {
          await tabTo(page, selector);
          const ring = await page.$eval(selector, (element) => {
            const { outlineColor, outlineWidth, outlineOffset } = getComputedStyle(element);
            return { outlineColor, outlineWidth, outlineOffset, behind: getComputedStyle(document.body).backgroundColor };
          });
          assert.ok(parseFloat(ring.outlineWidth) >= 2 && parseFloat(ring.outlineOffset) > 0, JSON.stringify(ring));
          assert.ok(contrast(ring.outlineColor, ring.behind) >= 3, JSON.stringify(ring));
        }
      },
      { colorScheme },
    ));
}

test("a reload keeps the tab, the step, the language and the theme", () =>
  onPage("2448 24", async (page, texts) => {
    await page.click('[data-word="rows"]');
    await goToStep(page, 7);
    await page.click("#language");
    await page.click("#theme");
    await page.reload();
    assert.deepEqual(await texts(`${SELECTED}, #counter`), ["줄 이어 붙이기", "7 / 23"]);
    assert.deepEqual(await page.$eval("html", (html) => [html.lang, html.className]), ["ko", "dark"]);
  }));

test("an edited address moves the page, and nonsense in it does no harm", () =>
  onPage("2448 24", async (page, texts) => {
    const file = page.url();
    for (const [address, counter, tab] of [
      ["method=runs&step=3", "3 / 24", "Blanks and stars"],
      ["method=<b>&step=1e99&lang=constructor&theme=%", "40 / 40", "By corner"],
      ["method=apex&step=two", "0 / 40", "By apex"],
    ]) {
      await page.goto(`${file}#${address}`);
      await page.locator("#counter", { hasText: counter }).waitFor();
      assert.deepEqual(await texts(SELECTED), [tab]);
    }
  }));

test("the address catches up after more moves than a browser lets it record", () =>
  onPage("2448 384", async (page) => {
    await page.$eval("#step", (button) => Array.from({ length: 300 }, () => button.click()));
    await page.waitForURL(/step=300$/);
    assert.equal(await stepOf(page), 300);
  }));

test("it plays at the chosen speed, and pauses", () =>
  onPage("2448 48", async (page, texts) => {
    // The page runs on a clock that only the test moves.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await page.keyboard.press("Space");
    await page.clock.runFor(2250);
    assert.equal(await stepOf(page), 4);
    await page.keyboard.press("Space");
    await goToStep(page, 0);
    await page.selectOption("#speed", "5");
    await page.click("#play");
    await page.clock.runFor(2100);
    await page.click("#play");
    await page.clock.runFor(2000);
    assert.deepEqual([await stepOf(page), await texts("#play")], [10, ["Play"]]);
  }));
