// The page of `byeol trace`: a learner's own run in the player.
/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { folder, goToEnd, goToStep, inkOf, onFile, stepOf, writeTrace, writtenDuring } from "./page-support.mjs";

const BAD = [0xb9, 0x1c, 0x1c];
const TOP_ONLY = readFileSync("tests/mistakes/2448-top-only.py", "utf8");

const onTrace = (words, source, use, name = "star.py") => onFile(writeTrace(words, name, source), use);
const sentenceOf = (page) => page.textContent("#sentence");

/** What is said at every stop. @param {Page} page */
const sentences = (page) =>
  page.evaluate(() => {
    const [slider, step, sentence] = ["slider", "step", "sentence"].map((id) => document.getElementById(id));
    document.getElementById("restart").click();
    return Array.from({ length: Number(slider.max) + 1 }, () => [sentence.textContent, step.click()][0]);
  });

/** Finds the cell by the numbers that are written on the axes. @type {(page: Page, row: number, column: number) => Promise<void>} */
async function clickCell(page, row, column) {
  const position = await page.$eval("#board", (canvas, [row, column]) => {
    const pen = canvas.getContext("2d");
    const labels = { center: [], right: [] };
    pen.fillText = (text, x, y, width) => width || labels[pen.textAlign].push([Number(text), pen.textAlign === "right" ? y : x]);
    document.getElementById("theme").click();
    document.getElementById("theme").click();
    delete pen.fillText;
    const along = ([[first, from], [second, to]], wanted) => from + ((wanted - first) * (to - from)) / (second - first);
    return { x: along(labels.center, column), y: along(labels.right, row) };
  }, [row, column]);
  await page.click("#board", { position });
}

test("a recursion shows its calls, its values, what is missing and how near it came", () =>
  onTrace("2448 -n 6", TOP_ONLY, async (page, texts) => {
    assert.deepEqual(await texts("h1"), ["star.py, N = 6"]);
    assert.equal((await inkOf(page, BAD)).count, 0);
    await clickCell(page, 2, 7);
    assert.equal(await sentenceOf(page), "Row 2, column 7: line 8 wrote “*”.");
    assert.deepEqual(await texts("#code .current, #code .caller"), ["        board[y + 1][x + 1] = '*'", "    draw(y, x, size // 2)"]);
    assert.match((await texts("#stack li")).join("\n"), /^\(program\) {2}n = 6\ndraw\(0, 5, 6\)\ndraw\(0, 5, 3\) {2}.*size = 3/);
    await clickCell(page, 5, 2);
    assert.equal(await sentenceOf(page), "Row 5, column 2 should have “*”, but nothing drew it. Line 10 came nearest: 2 rows above, 2 columns to the right.");
    assert.ok((await inkOf(page, BAD)).count > 0);
    await page.click("#mistake");
    assert.match(await sentenceOf(page), /^Row 4, column 3 should have “\*”/);
    assert.ok((await texts("#legend li")).includes("missing"));
    await page.click("#code li:nth-child(10)");
    assert.equal(await sentenceOf(page), "Line 10 wrote the marked cells: 5 characters.");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("ArrowDown");
    assert.equal(await sentenceOf(page), "The calls on line 12 wrote the marked cells: 8 characters.");
  }));

test("each press in an inner loop writes something, and Step over passes a loop", () => {
  const source = 'n = int(input())\nfor i in range(n):\n    for j in range(i):\n        print("*", end="")\n    print()\nif n < 0:\n    print("?")\n';
  return onTrace("2438 -n 3", source, async (page, texts) => {
    const said = await sentences(page);
    assert.deepEqual(said.slice(0, 5), [
      "After line 1, n = 3.",
      "The loop on line 2 begins. It will go round 3 times.",
      "The loop on line 2 starts round 1.",
      "The loop on line 3 does not go round at all this time.",
      "Line 5 ends row 1 of the output.",
    ]);
    assert.deepEqual(said.slice(-6), [
      "The loop on line 3 begins. It will go round 2 times.",
      "Line 4 prints “*” at row 3, column 1.",
      "Line 4 prints “*” at row 3, column 2.",
      "Line 5 ends row 3 of the output.",
      "The test on line 6 is false.",
      "The program has ended, and its output differs from the answer.",
    ]);
    await goToStep(page, 1);
    await page.click("#over");
    assert.equal(await sentenceOf(page), "The test on line 6 is false.");
    assert.deepEqual(await texts(".never-ran"), ['    print("?")  never ran']);
  });
});

test("a wrong cell is a filled box, what was painted over can be gone back to, and printing a grid is skipped", () => {
  const source = `n = int(input())
grid = [[" "] * n for _ in range(n)]
for i in range(n):
    for j in range(i + 1):
        grid[i][j] = "*"
grid[2][1] = "7"
for i in range(n):
    for j in range(n):
        print(grid[i][j], end="")
    print()
`;
  return onTrace("2438 -n 9", source, async (page, texts) => {
    await page.click("#mistake");
    assert.equal(
      await sentenceOf(page),
      "Row 3, column 2: line 6 wrote “7”. The answer has “*” there. It paints over “*” from line 5; choose the cell again to see that.",
    );
    const { count, left, right, top, bottom } = await inkOf(page, BAD);
    assert.ok(count > 0.5 * (right - left) * (bottom - top));
    await clickCell(page, 3, 2);
    assert.equal(await sentenceOf(page), "Row 3, column 2: line 5 wrote “*”. Later it is painted over with “7”.");
    await page.keyboard.press("Shift+ArrowLeft");
    assert.equal(await sentenceOf(page), "Row 3, column 1: line 5 wrote “*”.");
    assert.ok((await texts("#legend li")).includes("painted over"));
    assert.equal((await sentences(page)).at(-2), "The rest of the loop on line 7 is shown as one step. Rounds left: 8.");
  });
});

test("returned rows are a picture, and are printed only after they have returned", () => {
  const source = `def star(n):
    if n == 3:
        return ["  *  ", " * * ", "*****"]
    rows = star(n // 2)
    return [" " * (n // 2) + row + " " * (n // 2) for row in rows] + [row + " " + row for row in rows]
print("\\n".join(star(int(input()))))
`;
  return onTrace("2448 -n 6", source, async (page, texts) => {
    const said = await sentences(page);
    assert.equal(said[0], "Line 6 calls star(6).");
    assert.equal(said.at(-2), "star(6) returns the picture beside yours, of height 6. Line 6 prints rows 1 to 6.");
    await goToStep(page, said.indexOf("star(3) returns the picture beside yours, of height 3."));
    assert.deepEqual(await texts("#aside-title"), ["star(3) returned"]);
    assert.ok(await page.locator("#mistake").isHidden());
  });
});

test("a crash before the print shows the grid, says that it was never printed, and keeps its stack", () =>
  onTrace("2448 -n 6", TOP_ONLY.replace("# 아래 두 개는 어떻게 하지?", "draw(y + size, x, size // 2)"), async (page, texts) => {
    await page.click("#mistake");
    assert.match(await sentenceOf(page), /^The program stopped: .* line 6\.$/);
    assert.match((await texts("#stack .current"))[0], /^draw\(6, 5, 3\)/);
    assert.match((await texts("#notes li")).join(), /never printed/);
    assert.ok((await inkOf(page)).count > 0);
  }));

test("an endless output is cropped, and the page says what it leaves out", async () => {
  const file = writeTrace("2438 -n 3", "star.py", 'while True:\n    print("*" * 999)\n');
  assert.ok(statSync(file).size < 1 << 20);
  await onFile(file, async (page, texts) => {
    assert.match((await texts("#notes li")).join(), /only rows 1 to 40 and columns 1 to 40/);
    await page.click("#mistake");
    assert.match(await sentenceOf(page), /^Row 1, column 2: line 2 wrote “\*”. The answer has nothing there.$/);
  });
});

test("a row that ends too soon is told apart from a cell that was left out", () =>
  onTrace("2439 -n 2", 'print()\nprint("**")\n', async (page) => {
    await page.click("#mistake");
    assert.match(await sentenceOf(page), /^Row 1, column 1 should have a blank, but the output does not reach it/);
  }));

test("the learner's code and output stay text, whatever characters they have", async () => {
  const text = "</script><!--<script>★\t$line{{data}}";
  const source = `# </SCRIPT><img src=x onerror=alert(1)> $counts /* script */ "data goes here"\ndef f(s):\n    return s\nprint(f(${JSON.stringify(text)}))\n`;
  mkdirSync(join(folder, "cases"));
  writeFileSync(join(folder, "cases/1.in"), "1\n");
  writeFileSync(join(folder, "cases/1.out"), "<b>a large enough answer</b>\n");
  await onTrace("cases", source, async (page, texts) => {
    assert.deepEqual(await texts("#code li"), source.trimEnd().split("\n"));
    assert.match((await texts("h1"))[0], /^\$line&amp;\.py, /);
    const written = await writtenDuring(page, () => goToEnd(page));
    const characters = written.map(([character]) => character).join("");
    assert.ok(characters.includes(text.replace("\t", "→")), characters);
    assert.ok((await sentences(page)).some((sentence) => sentence.includes('returns "</script><!--<script>★')));
    assert.equal(await page.locator("img, b").count(), 0);
    await page.click("#language");
    await page.reload();
    assert.deepEqual([await texts("#mistake"), await stepOf(page)], [["처음 틀린 곳"], Number(await page.getAttribute("#slider", "max"))]);
  }, "$line&amp;.py");
});

test("a feedback page has a player for each failed question, and each keeps to itself", async () => {
  const answers = { up: "*\n**\n***\n", down: "###\n##\n#\n", line: "+++\n" };
  const question = (name) => `[[questions]]\nname = "${name}"\nproblem = "${name}"\npoints = 10\n`;
  const files = {
    "sheet.toml": `version = 1\n${Object.keys(answers).map(question).join("")}`,
    "class/kim/up.py": 'for i in range(int(input())):\n    print("*" * (i + 1))\n',
    "class/kim/down.py": 'n = int(input())\nfor i in range(n):\n    print("#" * n)  # </script><!--\n',
    "class/kim/line.py": 'n = int(input())\nprint("+" * (n + 1))\n',
  };
  for (const [name, answer] of Object.entries(answers)) Object.assign(files, { [`${name}/1.in`]: "3\n", [`${name}/1.out`]: answer });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  execFileSync(process.env.BYEOL, ["--lang", "ko", "mark", "sheet.toml", "class", "-o", "out"], { cwd: folder, stdio: "pipe" });
  const file = join(folder, "out/feedback/kim.html");
  await onFile(file, async (page, texts) => {
    assert.equal(await page.locator(".byeol-player").count(), 2);
    await page.click("#question-2 .mistake");
    assert.deepEqual(await texts("#question-2 .code .current"), ['    print("#" * n)  # </script><!--']);
    await page.click("#question-3 .step");
    await page.keyboard.press("ArrowRight");
    assert.match((await texts("#question-3 .counter"))[0], /^2 \//);
    assert.match((await texts("#question-2 .sentence"))[0], /^2번째 줄 3번째 칸: 코드 3번째 줄/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  }, { viewport: { width: 360, height: 640 } });
  await onFile(file, async (page) => assert.ok(await page.locator(".watch").first().isHidden()), { javaScriptEnabled: false });
});
