// A result is about the code, the input and the language that the screen shows. The tests share one page.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  check,
  drawn,
  goTo,
  inJavaScript,
  openFiles,
  openSite,
  outcome,
  RIGHT,
  verdictOf,
  visibleShare,
  write,
} from "./support.mjs";

const site = await openSite();
const page = await site.visit("#/check?problem=2438", { before: inJavaScript, viewport: { width: 1280, height: 600 } });
after(() => page.finish().finally(site.close));

const ONE_STAR = { "1.in": "1", "1.out": "*", "2.in": "2", "2.out": "*", "3.in": "3", "3.out": "*" };

test("a count is told in a row's numbers, and the result is plainly old after any edit", async () => {
  const { text } = await check(page, "js", RIGHT.js.replace("repeat(i)", "repeat(2 * i + 1)"));
  assert.match(text, /Row 1 has 3 stars; it needs 1\n/);
  assert.notEqual(await page.locator(".hinted").count(), 0);
  await page.locator(".cm-content").press("Control+Home");
  await page.keyboard.press("Enter");
  await page.click("#show-change");
  await page.$eval("#result", (result) => result.scrollTo(0, result.scrollHeight));
  assert.ok((await page.locator("#stale").evaluate(visibleShare)) > 0.99);
  assert.equal(await page.$eval(".verdict", (verdict) => getComputedStyle(verdict).filter), "grayscale(1)");
  assert.equal(await page.locator(".hinted, .hinted-line").count(), 0);
  assert.ok(await page.locator(".hint-list button").first().isDisabled());

  await page.locator(".cm-content").press("Control+z");
  await page.locator(".hinted").first().waitFor();
  assert.equal(await page.locator("#stale").count(), 0);
  await write(page, "js", RIGHT.js);
  await page.click("#again");
  assert.equal((await outcome(page)).verdict, "AC");
  await page.locator(".cm-content").press("x");
  await page.locator("#stale").waitFor();
  assert.equal(await page.$eval(".verdict.good", (verdict) => getComputedStyle(verdict).filter), "grayscale(1)");
});

test("an output for another N is offered that N, which a reload keeps", async () => {
  const { text } = await check(page, "output", "*\n**\n***\n");
  assert.match(text, /picture for N = 3, but N = 5 is chosen/);
  assert.doesNotMatch(text, /loop/);
  await page.click("#change-case");
  assert.equal((await outcome(page)).verdict, "AC");
  await page.reload();
  assert.equal(await page.inputValue("#case"), "N = 3");
  await page.click("#check");
  assert.equal((await outcome(page)).verdict, "AC");
  await page.getByLabel("Next input").click();
  await page.locator("#stale").waitFor();
});

test("the largest input is named in full, and its answer shows its top", async () => {
  await page.selectOption("#code-language", "js");
  await goTo(page, "#/check?problem=2448");
  await page.selectOption("#case", "N = 3072");
  await drawn(page);
  const spare = await page.$eval("#case", (select) => {
    const fitting = select.parentElement.appendChild(select.cloneNode(true));
    fitting.style = "position: absolute; width: max-content";
    const lacking = fitting.offsetWidth;
    fitting.remove();
    return select.offsetWidth - lacking;
  });
  assert.ok(spare >= 0, `${spare} px`);
  const isTopShown = await page.$eval("#answer", (sheet) => {
    const text = [...sheet.firstElementChild.childNodes].find((node) => node.nodeType === Node.TEXT_NODE);
    const top = new Range();
    top.setStart(text, text.data.indexOf("*"));
    top.setEnd(text, text.data.indexOf("*") + 1);
    const [star, box] = [top.getBoundingClientRect(), sheet.getBoundingClientRect()];
    return star.left > box.left && star.right < box.right && star.top < box.top + 20;
  });
  assert.ok(isTopShown);
});

test("each input finds Python's modules as a new interpreter has them", async () => {
  await openFiles(page, ONE_STAR);
  const code = `import builtins, colorsys, decimal, math, os, random, string, sys
for module in (builtins, colorsys, math, os, random, string):
    assert not hasattr(module, "mark"), module
    module.mark = 1
assert math.pi > 3.1 and "MARK" not in os.environ and "mark" not in sys.path and "mark" not in sys.modules
assert decimal.getcontext().prec == 28 and random.random() != random.Random(1).random()
math.pi, os.environ["MARK"], sys.modules["mark"], decimal.getcontext().prec = 3, "1", sys, 2
sys.path.append("mark")
random.seed(1)
builtins.len = builtins.set = None
print("*")`;
  const { verdict, text } = await verdictOf(page, "py", code);
  assert.equal(verdict, "AC", text);
});

test("a C++ header makes a program C++, and code that is replaced before the download is the code that is judged", async () => {
  await openFiles(page, ONE_STAR);
  const program = (text) => `#include <stdio.h>\n#include <algorithm>\nint main() { puts("${text}"); }\n`;
  await write(page, "js", program("wrong"));
  assert.equal(await page.inputValue("#code-language"), "cpp");
  await page.click("#check");
  await page.locator("#download").waitFor();
  await write(page, "cpp", program("*"));
  assert.equal((await outcome(page)).verdict, "AC");
  assert.equal(await page.locator("#stale").count(), 0);
});
