// What must stay in view and in place, on a small laptop and on a phone.
/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { test } from "node:test";
import { ACCENT, goToEnd, goToStep, inkOf, onPage } from "./page-support.mjs";

const LAPTOP = { width: 1366, height: 650 };
const PHONES = [{ width: 360, height: 640 }, { width: 667, height: 375 }];

/** Whether nothing hides any part of the element. @type {(page: Page, selector: string) => Promise<boolean>} */
function isInView(page, selector) {
  const visibleShare = (element) =>
    new Promise((resolve) => new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio)).observe(element));
  return page.$eval(selector, visibleShare).then((share) => share > 0.99);
}

test("the current call and its line of code are in view in a deep stack", () =>
  onPage(
    "2448 3072",
    async (page) => {
      await page.click("#slider");
      await goToStep(page, 44286);
      assert.equal(await page.locator("#stack li").count(), 11);
      for (const selector of ["#stack .current", "#stack .caller", "#code .current", "#close-up"]) {
        assert.ok(await isInView(page, selector), selector);
      }
    },
    { viewport: LAPTOP },
  ));

for (const viewport of [LAPTOP, ...PHONES]) {
  test(`the slider and the buttons stay put, in view and large enough for a finger: ${viewport.width}x${viewport.height}`, () =>
    onPage(
      "2448 768",
      async (page) => {
        const controls = ["#slider", "#speed", "#restart", "#back", "#play", "#step", "#over"];
        const boxes = () => Promise.all(controls.map((selector) => page.locator(selector).boundingBox()));
        const atFirst = await boxes();
        assert.ok(atFirst.every(({ width, height }) => width >= 44 && height >= 44), JSON.stringify(atFirst));
        for (const change of [
          () => goToStep(page, 9),
          () => goToEnd(page),
          () => page.click("#language"),
          () => page.click('[data-word="runs"]'),
          () => goToStep(page, 767),
          () => page.locator("#code").scrollIntoViewIfNeeded(),
          () => page.click("#play"),
        ]) {
          await change();
          assert.deepEqual(await boxes(), atFirst, String(change));
        }
        for (const selector of controls) assert.ok(await isInView(page, selector), selector);
        const pageSize = await page.$eval("html", (html) => ({ width: html.scrollWidth, height: html.scrollHeight }));
        assert.deepEqual(pageSize, viewport);
      },
      { viewport, hasTouch: true },
    ));

  test(`the first call's outline and ring go all round the figure: ${viewport.width}x${viewport.height}`, async () => {
    for (const words of ["2448 3 --method apex", "2448 24 --method apex", "2447 9", "2447 729"]) {
      const surrounds = async (page) => {
        // The first call draws nothing itself, so this colour is its outline and ring alone.
        const marks = await inkOf(page, ACCENT);
        const [width, height] = await page.$eval("#board", (canvas) => [canvas.width, canvas.height]);
        await goToEnd(page);
        const stars = await inkOf(page);
        const across = [0, marks.left, stars.left, stars.right, marks.right, width - 1];
        const down = [0, marks.top, stars.top, stars.bottom, marks.bottom, height - 1];
        for (const edges of [across, down]) {
          assert.ok(edges[1] > 0 && edges[4] < edges[5], `${words}: ${edges}`);
          assert.deepEqual(edges, [...edges].sort((one, other) => one - other), words);
        }
      };
      await onPage(words, surrounds, { viewport });
    }
  });
}
