// A teacher's problem on a class's second day: kept, corrected, named, dropped and downloaded.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { BYEOL, codeOf, drawn, goTo, inJavaScript, openFiles, openSite, RIGHT, write } from "./support.mjs";

const site = await openSite();
const folder = mkdtempSync(join(tmpdir(), "byeol-site-"));
after(site.close);
after(() => rmSync(folder, { recursive: true }));

const STAIRS = { "1.in": "1\n", "1.out": "*\n", "2.in": "2\n", "2.out": "*\n**\n", "3.in": "3\n", "3.out": "*\n**\n***\n" };
const RULE = 'version = 1\nname = "cross"\nunit = ["*"]\ncopies = [" X ", "XXX", " X "]\ninputs = [1, 3, 9]\n';
const LARGE = { "1.in": "1", "1.out": Array.from({ length: 9000 }, Math.random).join("\n") };

const visit = (hash = "") => site.visit(hash, { before: inJavaScript });
const shows = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();
const listed = (page) => page.locator("#kept-problems a").allInnerTexts();

async function comeBack(page) {
  await page.goto(site.address);
  await page.locator("main").waitFor();
}

async function openAnother(page, files) {
  const before = page.url();
  await openFiles(page, files);
  await page.waitForURL((url) => url.href !== before);
  await page.locator(`nav a[href="${new URL(page.url()).hash}"]`).waitFor();
}

async function name(page, title, task = "") {
  await page.click("#open-naming");
  await page.fill("#new-title", title);
  await page.fill("#new-task", task);
  await page.getByRole("button", { name: "Save" }).click();
  await shows(page, title);
}

/** Gives the paths of what is at their top. */
function onDisk(files) {
  const place = mkdtempSync(join(folder, "drop-"));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(place, path)), { recursive: true });
    writeFileSync(join(place, path), text);
  }
  return [...new Set(Object.keys(files).map((path) => join(place, path.split("/")[0])))];
}

/** As the system would, folders too. */
async function dropFromDisk(page, files) {
  const data = { items: [], files: onDisk(files), dragOperationsMask: 1 };
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 640, y: 20, data });
}

const inFolder = (top, files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [`${top}/${path}`, text]));

test("a link carries a title and a task, and its problem is kept until the student removes it", async () => {
  const teacher = await visit();
  await openFiles(teacher, STAIRS);
  await name(teacher, "<b>계단</b>", "Print N rows.\n<i>No</i> blanks.");
  const link = new URL(teacher.url()).hash;
  await openAnother(teacher, { ...STAIRS, "1.out": "#\n" });
  await teacher.click("#open-naming");
  await teacher.locator("#naming[open]").waitFor();
  assert.equal(await teacher.inputValue("#new-title"), "<b>계단</b>");
  await teacher.finish();

  const page = await visit(link);
  assert.equal(await page.innerText("#task"), "Print N rows.\n<i>No</i> blanks.");
  await write(page, "js", "// mine");
  await comeBack(page);
  await shows(page, "<b>계단</b>");
  await page.getByRole("radio", { name: "2438" }).click();
  await shows(page, "2438");
  await page.getByRole("link", { name: "계단" }).click();
  await shows(page, "계단");
  assert.equal(await codeOf(page), "// mine");

  await page.getByRole("button", { name: "Remove" }).click();
  await shows(page, "2442");
  await page.click("#undo-removal");
  await shows(page, "계단");
  assert.equal(await codeOf(page), "// mine");
  await page.getByRole("button", { name: "Remove" }).click();
  await shows(page, "2442");
  await comeBack(page);
  assert.deepEqual(await listed(page), []);
  await page.finish();
});

test("a problem that is too large for a link is kept, and its files open it where it is not", async () => {
  const page = await visit();
  await openFiles(page, LARGE);
  await name(page, "Large");
  await page.click("#classroom");
  await name(page, "Larger");
  await page.reload();
  await shows(page, "Larger");
  assert.ok(!(await page.isChecked("#classroom")));
  await comeBack(page);
  await shows(page, "Larger");
  const address = await page.getAttribute("#kept-problems a", "href");
  await page.finish();

  const elsewhere = await visit(address);
  assert.match(await elsewhere.innerText(".notice.bad"), /Open its files/);
  await openFiles(elsewhere, LARGE);
  await shows(elsewhere, "Own problem");
  await elsewhere.finish();
});

test("a corrected problem offers the earlier code, and another of the same name does not", async () => {
  const page = await visit();
  const changedAtEachEnd = { ...STAIRS, "1.out": "#\n", "9.in": "0\n", "9.out": "-\n" };
  for (const [first, corrected, other] of [
    [STAIRS, { ...STAIRS, "3.out": "*\n**\n**#\n" }, { ...STAIRS, "2.out": "**\n**\n", "3.out": "***\n***\n***\n" }],
    [{ ...changedAtEachEnd, "2.out": "+\n" }, { ...changedAtEachEnd, "1.out": "=\n", "2.out": "+\n" }],
    [{ "a.toml": RULE }, { "a.toml": RULE.replace("9]", "9, 27]") }, { "a.toml": RULE.replace("cross", "x").replace(/copies.*/, 'copies = ["X X", " X ", "X X"]') }],
    [{ "a.txt": " *\n***\n" }, { "a.txt": " *\n*+*\n" }, { "a.txt": "***\n* *\n***\n" }],
  ]) {
    const code = `// ${Math.random()}`;
    await openAnother(page, first);
    await write(page, "js", code);
    if (other) await openAnother(page, other);
    assert.equal(await page.locator("#related").count(), 0);
    await openAnother(page, corrected);
    await page.click("#bring-related");
    assert.equal(await codeOf(page), code);
  }
  const titles = await listed(page);
  assert.equal(new Set(titles).size, 11);
  await page.finish();
});

test("what is dropped opens as what it is, on Check and on Learn", async () => {
  const page = await visit();
  await dropFromDisk(page, { "a.out": "\x7fELF\0\0", "main.c": RIGHT.c });
  await page.locator(".cm-line", { hasText: "putchar" }).waitFor();
  await dropFromDisk(page, inFolder("week1", { ...inFolder("data", STAIRS), "model.py": RIGHT.py }));
  await shows(page, "week1");
  await dropFromDisk(page, { "cross.toml": RULE, "1.in": "1\n", "1.out": "*\n" });
  await shows(page, "cross");
  assert.equal(await page.locator("#case option").count(), 3);
  assert.match(await page.innerText("#cases-left-out"), /not used/);

  await page.setViewportSize({ width: 1280, height: 800 });
  await goTo(page, "#/learn?problem=2448");
  await dropFromDisk(page, { "plus.toml": RULE.replace("cross", "plus") });
  await shows(page, "plus");
  await page.locator(".learn-screen:has(#lesson) #copy-link").waitFor();
  await dropFromDisk(page, inFolder("week2", STAIRS));
  await shows(page, "week2");
  await page.locator("#copy-link").waitFor();
  await goTo(page, "#/learn?problem=2448");
  await page.click("#open-own-problem");
  await page.setInputFiles("#problem-folder", onDisk(inFolder("week3", { ...STAIRS, "1.out": "#\n" })));
  await shows(page, "week3");
  await page.locator("#copy-link").waitFor();

  await page.click("#language");
  await dropFromDisk(page, { "bad.toml": RULE.replace('"cross"', "cross") });
  assert.match(await page.innerText("dialog [role=alert] strong"), /^bad\.toml:2: TOML [^a-z]+따옴표[^a-z]+$/i);
  await page.finish();
});

test("a Java student gets the problem's files, and a command that works on them", async () => {
  const page = await visit();
  for (const [files, output] of [
    [STAIRS, RIGHT.js],
    [{ "a b.txt": "별\n" }, 'console.log("별")'],
  ]) {
    await openAnother(page, files);
    await page.selectOption("#code-language", "output");
    await drawn(page);
    const [download] = await Promise.all([page.waitForEvent("download"), page.click(".save-problem")]);
    const saved = join(folder, download.suggestedFilename());
    await download.saveAs(saved);
    if (saved.endsWith(".zip")) execFileSync("python3", ["-m", "zipfile", "-e", saved, saved.slice(0, -4)]);
    writeFileSync(join(folder, "Main.js"), output);
    const words = (await page.innerText("#other-languages code")).replace(".java", ".js").split(" ").slice(1);
    assert.match(String(execFileSync(BYEOL, words, { cwd: folder })), /AC/);
  }
  await page.finish();
});
