// The site's verdict is the command's, or it says that it cannot tell: time, memory, and memory that was never set.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT } from "../scripts/paths.mjs";
import { goTo, openFiles, openSite, RIGHT, verdictOf } from "./support.mjs";

/** Lets a test make every clock of the site run faster, which to the site is a slower computer. */
function adjustableClock() {
  const now = performance.now.bind(performance);
  let [rate, realStart, shownStart] = [1, 0, 0];
  performance.now = () => shownStart + (now() - realStart) * rate;
  const setRate = (wanted) => ([shownStart, realStart, rate] = [performance.now(), now(), wanted]);
  Object.assign(window, { setRate });
}

const site = await openSite();
const page = await site.visit("", { before: (page) => page.addInitScript(adjustableClock) });
after(() => page.finish().finally(site.close));

await openFiles(page, { "2.in": "2\n", "2.out": "*\n**\n", "4.in": "4\n", "4.out": "*\n**\n***\n****\n" });
const STAIRS = new URL(page.url()).hash;

async function onStairs(language, code) {
  await goTo(page, STAIRS);
  return verdictOf(page, language, code);
}

const program = (setup, row, start = "") => `#include <stdio.h>
#include <stdlib.h>
${start}
int main(void) {
  int n, i, unused;
  /* 별 */ ${setup}
  scanf("%d", &n);
  for (i = 0; i < n; i++) { ${row} }
}
`;
const AS_A_STRING = "s[i] = '*'; printf(\"%s\\n\", s);";

const NEVER_SET = [
  ["c", "a local array", program("char other[99], s[1000];", AS_A_STRING), /s, declared on line 6/],
  ["c", "an array of variable length", program("char s[rand() % 2 + 9];", AS_A_STRING), /s, declared on line 6/],
  ["c", "malloc", program("char *s = malloc(1000);", AS_A_STRING), /malloc on line 6/],
  ["c", "realloc", program("char *s = realloc(NULL, 1000);", AS_A_STRING), /realloc on line 6/],
  ["cpp", "new", program("try { throw_nothing(); } catch (...) {} char *s = new char[99];", AS_A_STRING, "void throw_nothing() {}"), /new on line 6/],
  ["c", "a counter", program("int count;", 'count++; printf("%.*s\\n", count, "*****");'), /count, declared/],
  ["c", "a flag that only zero spoils", program("int on;", 'if (on) printf("%.*s\\n", i + 1, "*****");'), /on, declared/],
];
for (const [language, what, code, named] of NEVER_SET) {
  test(`${language}: ${what} that was never set fails, and is named`, async () => {
    const { verdict, finding, text } = await onStairs(language, code);
    assert.deepEqual([verdict, finding], ["WA", "never-set"], text);
    assert.match(await page.innerText(".headline"), named);
    assert.match(await page.innerText(".verdict"), /by luck/);
  });
}

test("cells that are only compared with a star are found too", async () => {
  await goTo(page, "#/check?problem=2439");
  const code = readFileSync(join(ROOT, "tests/attempts/2439-uninitialised.c"), "utf8");
  const { verdict, finding } = await verdictOf(page, "c", code);
  assert.deepEqual([verdict, finding], ["WA", "never-set"]);
  assert.match(await page.innerText(".headline"), /a, declared on line 4/);
});

test("a program that is wrong with zeros too keeps that finding, and is told what it never set", async () => {
  const { finding } = await onStairs("c", program("char s[99];", "s[i] = '*'; fwrite(s, 1, i + 2, stdout); puts(\"\");"));
  assert.equal(finding, "nul-bytes");
  assert.match(await page.innerText(".verdict"), /s, declared on line 6/);
});

test("memory that is set, in any way, is left as it is", async () => {
  const setup = `char a[99] = {0}, b[99] = "", c[99] = {(char)(rand() < 0)}, *d = (char *)calloc(99, 1);
    char *e = new char[99](), part[1 << 24]; static char f[99]; char *all[] = {a, b, c, d, e, f, g, part};`;
  const row = `part[i + 1] = 0;
    for (char *s : all) { s[i] = '*'; if (s[i + 1] || s[0] != '*') return 1; }
    puts(part);`;
  const { verdict, text } = await onStairs("cpp", program(setup, row, "char g[99];"));
  assert.equal(verdict, "AC", text);
});

test("a wrong program that uses chance is not blamed on its memory", async () => {
  const code = program("struct timespec t;", 'timespec_get(&t, TIME_UTC); printf("%ld\\n", t.tv_nsec);', "#include <time.h>");
  const { verdict, text } = await onStairs("c", code);
  assert.equal(verdict, "WA");
  assert.doesNotMatch(text, /never given a value/);
});

test("a right output that comes with an index outside its array is not plainly accepted", async () => {
  const row = "seen[i] = 1; " + AS_A_STRING;
  const { verdict } = await onStairs("c", program('char s[9] = "";', row, "volatile char before[9], seen[3], behind[9];"));
  assert.equal(verdict, "AC?");
  assert.match(await page.innerText(".verdict"), /N = 4, line 8 uses an index outside its array/);
});

test("the linker's report holds nothing of the filling", async () => {
  const { verdict, text } = await onStairs("c", program("char s[9];", "draw(s);"));
  assert.equal(verdict, "CE");
  assert.match(text, /undefined symbol: draw/);
  assert.doesNotMatch(text, /debug info|Main\.ll/);
});

test("a quick program is plainly accepted, with no word on time", async () => {
  const { verdict, text } = await onStairs("c", RIGHT.c);
  assert.equal(verdict, "AC");
  assert.doesNotMatch(text, /slow|time|memory/);
});

test("a right C program that spins past the limit is probably too slow", async () => {
  const spin = "if (i == 3) for (clock_t start = clock(); clock() - start < 2 * CLOCKS_PER_SEC; );";
  const { verdict } = await onStairs("c", program('char s[9] = "";', spin + AS_A_STRING, "#include <time.h>"));
  assert.equal(verdict, "TLE?");
  assert.match(await page.innerText(".verdict"), /output is right, but the program is probably too slow[^]*N = 4/);
  assert.equal(await page.locator(".verdict.good").count(), 0);
});

test("a write for each cell is charged as the judge would charge it", async () => {
  const code = `${RIGHT.js}if (n === 4) for (let i = 0; i < 3e6; i++) process.stdout.write("");`;
  assert.equal((await onStairs("js", code)).verdict, "TLE?");
});

test("Python that needs much memory is not plainly accepted, and the next program is", async () => {
  const { verdict, text } = await onStairs("py", `cells = [0] * 80_000_000\n${RIGHT.py}`);
  assert.equal(verdict, "AC?", text);
  assert.match(text, /may use too much memory/);
  assert.equal((await onStairs("py", RIGHT.py)).verdict, "AC");
});

const CELL_BY_CELL = `#include <iostream>
char a[3072][6144];
void draw(int n, int r, int c) {
  if (n > 3) return draw(n / 2, r, c), draw(n / 2, r + n / 2, c - n / 2), draw(n / 2, r + n / 2, c + n / 2);
  a[r][c] = a[r + 1][c - 1] = a[r + 1][c + 1] = 1;
  for (int i = -2; i < 3; i++) a[r + 2][c + i] = 1;
}
int main() {
  int n;
  std::cin >> n;
  draw(n, 0, n - 1);
  for (int i = 0; i < n; i++, std::cout << '\\n') for (int j = 0; j < 2 * n - 1; j++) std::cout << (a[i][j] ? '*' : ' ');
}
`;

test("on a computer that has become eight times slower, cout for each cell of 2448 still passes", async () => {
  // The first build with <iostream> takes long, and is not what is tested.
  await onStairs("cpp", "#include <iostream>\nint main() { return 1; }");
  await goTo(page, "#/check?problem=2448");
  await page.evaluate(() => window.setRate(8));
  const { verdict, text } = await verdictOf(page, "cpp", CELL_BY_CELL);
  await page.evaluate(() => window.setRate(1));
  assert.match(verdict, /^AC/, text);
});
