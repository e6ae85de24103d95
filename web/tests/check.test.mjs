// The Check screen, as a learner uses it.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { check, codeOf, drawn, goTo, openSite, outcome, paste, RIGHT, verdictOf, write } from "./support.mjs";

const site = await openSite();
const page = await site.visit();
after(() => page.finish().finally(site.close));

const texts = (selector) => page.locator(selector).allTextContents();

test("one click on a first visit shows a verdict, both pictures and a hint", async () => {
  await page.click("#example");
  const { verdict, finding, lines, isProved } = await outcome(page);
  assert.deepEqual([verdict, finding, lines, isProved], ["WA", "wrong-count", [5], true]);
  assert.deepEqual(await texts(".yours [data-row]"), ["··· ", "··*  ", "·***  ", "*****  "]);
  assert.deepEqual(await texts(".expected .differs"), ["*", "**", "**", "**"]);
  assert.match(await page.locator(".cm-line", { has: page.locator(".hinted") }).textContent(), /stars =/);
});

test("the change is shown, applied and undone", async () => {
  const before = await codeOf(page);
  assert.equal(await page.locator(".diff").count(), 0);
  await page.click("#show-change");
  assert.deepEqual(await texts(".diff .removed"), ['-     stars = "*" * (2 * i - 1)']);
  await page.click("#apply");
  await drawn(page);
  assert.notEqual(await codeOf(page), before);
  assert.equal(await page.locator(".hinted").count(), 0);
  await page.getByRole("button", { name: "Undo" }).click();
  await drawn(page);
  assert.equal(await codeOf(page), before);
  assert.notEqual(await page.locator(".hinted").count(), 0);
});

test("a finding links to the step that draws its place, and Back returns to the result", async () => {
  await page.click("#to-lesson");
  assert.equal(await page.inputValue("#lesson-slider"), "0");
  assert.equal(await page.inputValue("#lesson-size"), "4");
  await page.goBack();
  await page.click("#apply");
  await page.locator(".cm-content").press("Control+Enter");
  assert.match((await outcome(page)).text, /All 100 inputs pass/);
});

test("a problem is picked by thumbnail or by number, and shows its answer for any N", async () => {
  await page.getByRole("radio", { name: "2448" }).click();
  await page.getByRole("heading", { name: "2448" }).waitFor();
  await page.selectOption("#case", "N = 3");
  await drawn(page);
  assert.deepEqual(await texts("#answer pre"), ["  *  \n * * \n*****\n"]);
  await page.getByLabel("Problem number").fill("2483");
  await page.keyboard.press("Enter");
  assert.match(await page.locator(".notice.bad").innerText(), /2483/);
  await page.getByLabel("Problem number").fill("2438");
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "2438" }).waitFor();
});

test("Run shows the output for one N, and an error in the learner's terms", async () => {
  await page.selectOption("#case", "N = 3");
  await write(page, "py", `${RIGHT.py}print("<b>별</b>")\n1 / 0\n`);
  await page.click("#run");
  await outcome(page);
  assert.deepEqual(await texts("#output pre"), ["*\n**\n***\n<b>별</b>\n"]);
  assert.match(await page.innerText("#errors"), /"Main.py", line 4[^]*ZeroDivisionError/);
});

test("invisible characters are made visible", async () => {
  await verdictOf(page, "py", 'for i in range(int(input())):\n    print("\\0\\t" + "*" * (i + 1))');
  assert.equal((await texts(".yours [data-row]"))[0], "Ø→*");
  assert.match(await page.innerText(".picture-legend"), /Ø = NUL, → = tab/);
});

test("a mistake in JavaScript's syntax gets its line", async () => {
  const { text, lines } = await check(page, "js", RIGHT.js.replace("repeat(i))", "repeat(i)"));
  assert.match(text, /Main\.js:2[^]*SyntaxError/);
  assert.deepEqual(lines, [2]);
});

test("Stop ends an endless loop at once, and the next check works", async () => {
  await check(page, "py", "while True:\n    pass", "running");
  assert.match(await page.innerText(".busy"), /N = 1 \(1 of 100\)/);
  await page.click("#stop");
  assert.equal((await outcome(page)).phase, "stopped");
  assert.equal((await check(page, "py", RIGHT.py)).verdict, "AC");
});

test("Stop during the search for hints keeps the verdict", async () => {
  await check(
    page,
    "py",
    "n = int(input())\nfor i in range(n):\n    for j in range(n):\n        print(i * j, j + n, end='')",
    "searching",
  );
  await page.click("#stop");
  const { phase, verdict } = await outcome(page);
  assert.deepEqual([phase, verdict], ["stopped", "WA"]);
});

test("a program can reach no address and no storage", async () => {
  const code = `fetch("${site.address}index.html").then(() => console.log("reached"), () => console.log("refused", origin));\nsetTimeout(() => {}, 1000);`;
  const other = await site.visit("#/check?problem=2438");
  await write(other, "js", code);
  await other.click("#run");
  await outcome(other);
  assert.equal(await other.textContent("#output pre"), "refused null\n");
  await other.finish(/Content Security Policy/);
});

test("a dropped file brings its language, in any encoding", async () => {
  const inCp949 = [...Buffer.from("// "), 0xba, 0xb0, ...Buffer.from("\r\nint main() {}")];
  await page.locator(".cm-content").evaluate((editor, bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "별.CPP"));
    editor.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, inCp949);
  await page.getByText("int main").waitFor();
  await drawn(page);
  assert.deepEqual([await page.inputValue("#code-language"), await codeOf(page)], ["cpp", "// 별\nint main() {}"]);
});

test("a pasted program is taken in its own language, and the compiler's size is told first", async () => {
  await write(page, "py", RIGHT.c);
  assert.equal(await page.inputValue("#code-language"), "c");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.click("#check");
  assert.match(await page.innerText(".message"), /compiler of \d\d MB/);
  assert.deepEqual(requests, []);
});

test("for Java the output is pasted, and the command is named", async () => {
  await goTo(page, "#/check?problem=2439");
  await write(page, "py", 'class Main { public static void main(String[] a) { System.out.println("*"); } }');
  assert.match(await page.innerText("#other-languages"), /byeol check 2439 Main\.java/);
  await page.selectOption("#case", "N = 4");
  await paste(page, "*\n**\n***\n****\n");
  await page.click("#check");
  const { verdict, finding } = await outcome(page);
  assert.deepEqual([verdict, finding], ["PE", "left-aligned"]);
  assert.match((await check(page, "output", "   *\n  **\n ***\n****")).text, /Accepted[^]*Only the output for N = 4/);
});
