// A teacher's link with classroom rules, and a picture as the problem.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { check, drawn, inJavaScript, openFiles, openSite, verdictOf } from "./support.mjs";

const site = await openSite();
after(site.close);

const VERSION_1 = JSON.parse(readFileSync(new URL("version-1.json", import.meta.url), "utf8"));
const BOXES = { "a.in": "1\n2\n", "a.out": "**\n", "b.in": "0\n2\n3\n", "b.out": "***\n***\n" };
/** Each asks again for a height of 0, and prints EXTRA more rows than it should. */
const ASKING = {
  py: `from cs50 import get_int
h = 0
while h < 1:
    try: h = int(input("** Height: "))
    except: pass
w = get_int("Width: ")
for i in range(h + EXTRA): print("*" * w)`,
  js: `const lines = require("readline").createInterface({ input: process.stdin, output: process.stdout });
const ask = () => lines.question("Height: ", (h) => h < 1 ? ask() : lines.question("Width: ", (w) => {
  for (let i = 0; i < Number(h) + EXTRA; i++) console.log("*".repeat(w));
  lines.close();
}));
ask();`,
  c: `#include <cs50.h>
#include <stdio.h>
void main() {
  int h, w;
  do h = get_int("Height: "); while (h < 1);
  printf("Width: ");
  scanf_s("%d", &w);
  for (int i = 0; i < h + EXTRA; i++) printf("%.*s\\n", w, "***");
}`,
};

test("a new link ignores prompts in every language, until its switch is turned off", async () => {
  const teacher = await site.visit("", { before: inJavaScript });
  await openFiles(teacher, BOXES);
  const link = new URL(teacher.url()).hash;
  await teacher.finish();

  const page = await site.visit(link, { before: inJavaScript });
  assert.ok(await page.isChecked("#classroom"));
  for (const [language, code] of Object.entries(ASKING)) {
    const doubled = await verdictOf(page, language, code.replace("EXTRA", "1"));
    assert.equal(doubled.verdict, "WA", doubled.text);
    assert.doesNotMatch(doubled.text, /Height|Width/);
    assert.equal((await verdictOf(page, language, code.replace("EXTRA", "0"))).verdict, "AC", language);
  }
  const { lines, isProved } = await check(page, "py", ASKING.py.replace("EXTRA", "1"));
  assert.deepEqual([lines, isProved], [[7], true]);

  await page.click("#classroom");
  await page.locator("#result[data-phase=idle]").waitFor();
  await page.reload();
  assert.ok(!(await page.isChecked("#classroom")));
  assert.equal((await verdictOf(page, "js", ASKING.js.replace("EXTRA", "0"))).verdict, "WA");
  await page.finish();
});

test("a link of version 1 is still judged as Baekjoon judges", async () => {
  const page = await site.visit(VERSION_1.casesLink, { before: inJavaScript });
  const asking = 'console.log("N?"); require("fs").readFileSync(0); console.log("#\\n##");';
  assert.ok(!(await page.isChecked("#classroom")));
  assert.equal((await verdictOf(page, "js", asking)).finding, "extra-text");
  await page.click("#classroom");
  await page.locator("#result[data-phase=idle]").waitFor();
  assert.equal((await verdictOf(page, "js", asking)).verdict, "AC");
  await page.finish();
});

test("a picture from Notepad is a problem with no input, and an empty file is refused", async () => {
  const page = await site.visit("", { before: inJavaScript });
  await openFiles(page, { "empty.txt": "\r\n" });
  assert.match(await page.innerText("dialog [role=alert]"), /no picture in 'empty.txt'/);
  await page.keyboard.press("Escape");
  await openFiles(page, { "별.txt": Buffer.from("\ufeff ★\r\n★★", "utf16le") });
  await page.reload();
  await drawn(page);
  assert.equal(await page.textContent("#answer pre"), " ★\n★★\n");
  assert.equal((await verdictOf(page, "js", 'console.log(" ★\\n★★")')).verdict, "AC");
  assert.equal((await verdictOf(page, "js", 'console.log("Title\\n ★\\n★★")')).verdict, "WA");
  await page.finish();
});
