// No action loses code: whatever is replaced can be got back from the screen, also after a reload.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { check, codeOf, drawn, drop, goTo, inJavaScript, openSite, paste, RIGHT, write } from "./support.mjs";

const site = await openSite();
after(site.close);

const visit = (before = inJavaScript) => site.visit("#/check?problem=2438", { before });
const withRecords = (records) => (page) =>
  page.addInitScript((records) => window === top && !localStorage.length && Object.assign(localStorage, records), records);
const holds = (page, code) => page.locator(".cm-content", { hasText: code }).waitFor();
const storedCharacters = (page) => page.evaluate(() => Object.values(localStorage).join("").length);

async function reload(page) {
  await page.reload();
  await page.locator(".cm-content").waitFor();
}

async function bringBackAfterReload(page, language, code) {
  await reload(page);
  await page.click("#open-earlier");
  await page.locator(".kept", { hasText: code }).first().getByRole("button", { name: "Bring it back" }).click();
  await drawn(page);
  assert.deepEqual([await page.inputValue("#code-language"), await codeOf(page)], [language, code]);
}

async function secondTab(page, before) {
  const other = await page.context().newPage();
  await before?.(other);
  await other.goto(page.url());
  await other.locator(".cm-content").waitFor();
  return other;
}

test("two tabs follow each other, say so, and keep what each had", async () => {
  const page = await visit();
  const other = await secondTab(page);
  await write(page, "js", "// first tab");
  await holds(other, "// first tab");
  await other.locator(".cm-content").press("End");
  for (let count = 0; count < "first tab".length; count++) await other.keyboard.press("Backspace");
  await other.keyboard.type("second");
  await holds(page, "// second");
  assert.match(await page.innerText("#replaced"), /Another tab/);
  await bringBackAfterReload(page, "js", "// first tab");
  await bringBackAfterReload(page, "js", "// second");
  await page.finish();
});

test("a tab that has missed the other's change does not overwrite it unseen", async () => {
  const page = await visit();
  const deaf = (tab) => tab.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  const other = await secondTab(page, deaf);
  await write(page, "js", "// first tab");
  await other.waitForFunction(() => localStorage["byeol:code:2438"]?.includes("first tab"));
  await write(other, "js", "// second tab");
  assert.match(await other.innerText("#replaced"), /Another tab/);
  await other.click("#bring-back");
  assert.equal(await codeOf(other), "// first tab");
  await bringBackAfterReload(other, "js", "// second tab");
  await page.finish();
});

const OFF_SCREEN = {
  "a pasted C program": ["c", (page) => paste(page, RIGHT.c)],
  "a dropped a.c": ["c", (page) => drop(page, ".cm-content", "a.c", "int x;")],
  "print(1) in an empty editor": ["py", (page) => paste(page, "print(1)")],
};
for (const [name, [language, replace]] of Object.entries(OFF_SCREEN)) {
  test(`${name} says that it has replaced code in another language, which comes back`, async () => {
    const record = JSON.stringify({ version: 1, language: "js", code: { [language]: "mine = 1" } });
    const page = await visit(withRecords({ "byeol:code:2438": record }));
    await replace(page);
    assert.match(await page.innerText("#replaced"), /has replaced your (C|Python) code/);
    await bringBackAfterReload(page, language, "mine = 1");
    await page.finish();
  });
}

test("what a paste, a deletion, a key, an undo or a file takes from the editor comes back", async () => {
  const page = await visit();
  const press = (key) => () => page.keyboard.press(key);
  const actions = [
    () => paste(page, "// pasted"),
    press("Delete"),
    press("x"),
    press("Control+z"),
    () => drop(page, ".cm-content", "notes.txt", "// opened").then(() => holds(page, "// opened")),
  ];
  for (const [index, act] of actions.entries()) {
    await write(page, "js", `// typed for action ${index}`);
    await page.keyboard.press("Control+a");
    await act();
    assert.doesNotMatch(await codeOf(page), new RegExp(`action ${index}`));
    await bringBackAfterReload(page, "js", `// typed for action ${index}`);
  }
  await page.finish();
});

test("earlier code is deleted only on request, and stays with its problem", async () => {
  const page = await visit();
  await write(page, "js", "// a secret");
  await write(page, "js", "// other");
  await goTo(page, "#/check?problem=2439");
  await page.locator("#open-earlier").waitFor({ state: "hidden" });
  await page.goBack();
  await page.click("#open-earlier");
  page.once("dialog", (question) => question.accept());
  await page.getByRole("button", { name: "Delete" }).click();
  await page.locator(".kept").waitFor({ state: "detached" });
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /secret/);
  await page.finish();
});

test("a file that is dropped on the dialog for a problem is the dialog's", async () => {
  const page = await visit();
  await write(page, "js", "// mine");
  await page.click("#open-own-problem");
  await drop(page, "#own-problem h2", "a.js", "// dropped");
  assert.match(await page.innerText("dialog [role=alert]"), /not one problem/);
  assert.equal(await codeOf(page), "// mine");
  await drop(page, "#own-problem h2", "a.toml", 'version = 1\nname = "step"\nunit = ["*"]\ncopies = ["X ", "XX"]\ninputs = [1, 2]');
  await page.getByRole("heading", { name: "step" }).waitFor();
  await page.finish();
});

test("a large output takes no storage, even in the wrong editor, and code is saved after it", async () => {
  const page = await visit();
  const output = `${"* ".repeat(3000)}\n`.repeat(780);
  await write(page, "output", output.repeat(4));
  assert.equal(await page.locator("#unsaved").count(), 0);
  await write(page, "c", "// before the output");
  await write(page, "c", output);
  await page.locator("#unsaved").waitFor();
  await write(page, "c", "// after the output");
  await write(page, "js", "// another language");
  assert.ok((await storedCharacters(page)) < 1000);
  await reload(page);
  assert.equal(await codeOf(page), "// another language");
  await page.selectOption("#code-language", "c");
  assert.equal(await codeOf(page), "// after the output");
  await bringBackAfterReload(page, "c", "// before the output");
  await page.finish();
});

test("an output that version 1 stored still opens, and makes way once code needs the room", async () => {
  const record = JSON.stringify({ version: 1, language: "output", code: { output: "*".repeat(20_000), js: "// old" } });
  const page = await visit(withRecords({ "byeol:code:2438": record }));
  await holds(page, "*****");
  await goTo(page, "#/check?problem=2439");
  await page.evaluate(() => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage[`filler ${size}`] = "x".repeat(size);
      } catch {
        // The next is smaller.
      }
    }
  });
  await write(page, "js", "// new");
  await reload(page);
  assert.equal(await codeOf(page), "// new");
  await goTo(page, "#/check?problem=2438");
  await page.selectOption("#code-language", "js");
  assert.equal(await codeOf(page), "// old");
  await page.finish();
});

test("stored code is not overwritten while there is no room to keep it", async () => {
  const page = await visit();
  await write(page, "js", "// the only copy");
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (!(key in this)) throw new DOMException("no", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  });
  await write(page, "js", "// short");
  await page.locator("#unsaved").waitFor();
  page.once("dialog", (question) => question.accept());
  await reload(page);
  assert.equal(await codeOf(page), "// the only copy");
  await page.finish();
});

test("Undo is there only for a change that the button made, and takes back just that", async () => {
  const page = await visit();
  const wrong = RIGHT.js.replace("i <= n", "i < n");
  await check(page, "js", wrong);
  await page.click("#show-change");
  await page.locator(".cm-content").press("Control+Home");
  await page.keyboard.press("ArrowDown");
  for (let count = 0; count < "for (let i = 1; i <".length; count++) await page.keyboard.press("ArrowRight");
  await page.keyboard.type("=");
  assert.equal(await codeOf(page), RIGHT.js);
  await page.locator("#apply").waitFor({ state: "hidden" });
  await page.keyboard.press("Backspace");
  await page.getByRole("button", { name: "Apply it to my code" }).click();
  assert.equal(await codeOf(page), RIGHT.js);
  await page.getByRole("button", { name: "Undo" }).click();
  assert.equal(await codeOf(page), wrong);

  await page.getByRole("button", { name: "Apply it to my code" }).click();
  await page.locator(".cm-content").press("x");
  await page.keyboard.press("Backspace");
  await page.locator("#apply").waitFor({ state: "hidden" });
  await bringBackAfterReload(page, "js", wrong);
  await page.finish();
});
