// Programs that do not end well, and right ones that are written in unusual ways.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { goTo, openFiles, openSite, RIGHT, verdictOf } from "./support.mjs";

const site = await openSite();
const page = await site.visit();
after(() => page.finish().finally(site.close));

// The stairs of 2438, with few inputs and a short limit, so that each test is quick.
await openFiles(page, { "2.in": "2\n", "2.out": "*\n**\n", "3.in": "3\n", "3.out": "*\n**\n***\n" });
const FEW_INPUTS = new URL(page.url()).hash;
await openFiles(page, {
  "quick.toml":
    'version = 1\nname = "quick"\nunit = ["*"]\ncopies = ["X ", "XX"]\ninputs = [1, 2]\ntime_limit = 0.001\n',
});
await page.getByRole("heading", { name: "quick" }).waitFor();
const SHORT_LIMIT = new URL(page.url()).hash;

const inMain = (body, includes = "stdio.h stdlib.h string.h") =>
  `${includes.replace(/\S+/g, "#include <$&>\n").replaceAll("\n ", "\n")}int main() {\n${body}\n}\n`;
const C_STAIRS = 'for (int i = 1; i <= n; i++, puts("")) for (int j = 0; j < i; j++) putchar(42);';
const JS_STAIRS = 'const stairs = (n) => Array.from({ length: n }, (_, i) => "*".repeat(i + 1)).join("\\n");\n';
const PY_STAIRS = 'def stairs(n):\n    return "".join("*" * i + "\\n" for i in range(1, int(n) + 1))\n';

const UNRULY = [
  ["py", "an endless loop", "while True:\n    pass", "TLE time-limit"],
  ["py", "endless output", 'input()\nwhile True:\n    print("*")', "OLE endless-output"],
  [
    "py",
    "endless recursion",
    "import sys\nsys.setrecursionlimit(10**5)\ndef f(n):\n    return f(n + 1)\nf(0)",
    "RE endless-recursion",
  ],
  [
    "py",
    "endless recursion through a cache",
    "import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef f(n):\n    return f(n + 1)\nf(0)",
    "RE endless-recursion",
  ],
  ["py", "a huge array", "a = [0] * 10**10", "MLE oversized-array"],
  ["py", "an array that grows for ever", "a = []\nwhile True:\n    a.append([0] * 10**6)", "MLE oversized-array"],
  ["js", "an endless loop", "for (;;);", "TLE time-limit"],
  ["js", "endless output", 'require("fs").readFileSync(0);\nfor (;;) console.log("*");', "OLE endless-output"],
  ["js", "endless recursion", "const f = (n) => 1 + f(n + 1);\nf(0);", "RE endless-recursion"],
  ["js", "a huge array", "const a = new Array(1e9).fill(0);", "MLE oversized-array"],
  ["js", "a rejected promise", '(async () => { await 0; throw new Error("no"); })();', "RE crash"],
  ["js", "a Buffer used as a string", 'process.stdin.on("data", (data) => data.trim());', "RE crash"],
  ["js", "a misspelt function", 'require("fs").readfileSync(0);', "RE crash"],
  ["c", "an endless loop", inMain("for (volatile int i = 0; ; i = !i);"), "TLE time-limit"],
  ["c", "endless output", inMain('getchar();\nfor (;;) puts("*");'), "OLE endless-output"],
  [
    "c",
    "endless recursion",
    `int f(volatile int n) { return f(n + 1) ^ f(n); }\n${inMain("return f(0);")}`,
    "RE endless-recursion",
  ],
  [
    "c",
    "a huge array",
    inMain("char *volatile a = malloc(600 << 20);\nmemset(a, 1, 600 << 20);"),
    "MLE oversized-array",
  ],
  ["c", "scanf without its &", inMain('int n = 0;\nscanf("%d", n);'), "RE crash"],
  [
    "cpp",
    "an index that `at` refuses",
    inMain("std::vector<int> v(1);\nreturn v.at(getchar());", "cstdio vector"),
    "RE index-out-of-range",
  ],
  [
    "cpp",
    "an array that grows for ever",
    inMain("std::vector<int> v;\nwhile (v.size() + 1) v.push_back(1);", "vector"),
    "MLE oversized-array",
  ],
];

for (const [language, what, code, expected] of UNRULY) {
  test(`${language}: ${what} gets its verdict, and the next check works`, async () => {
    await goTo(page, expected.startsWith("TLE") ? SHORT_LIMIT : FEW_INPUTS);
    const { verdict, finding, text } = await verdictOf(page, language, code);
    assert.equal(`${verdict} ${finding}`, expected, text);
    await goTo(page, FEW_INPUTS);
    const next = language === "cpp" ? "c" : language;
    assert.equal((await verdictOf(page, next, RIGHT[next])).verdict, "AC");
  });
}

test("c: a void main runs, and is told of its exit status", async () => {
  // A teacher's problem has the classroom's rules, which accept it.
  await goTo(page, "#/check?problem=2438");
  for (const parameters of ["", "void", "int argc, char **argv"]) {
    const { verdict, text } = await verdictOf(page, "c", RIGHT.c.replace("int main(void)", `void main(${parameters})`));
    assert.equal(verdict, "RE", text);
    assert.match(text, /leaves the exit status to chance/);
  }
});

const UNUSUAL = [
  ["py", `${PY_STAIRS}print(stairs(open(0).read()))`],
  ["py", `${PY_STAIRS}import os\nos.write(1, stairs(os.read(0, 99)).encode())\nos._exit(0)`],
  ["py", `${PY_STAIRS}out = open(1, "w")\nout.write(stairs(open("/dev/stdin").read()))`],
  ["py", `${PY_STAIRS}import atexit, fileinput\natexit.register(print, stairs(next(fileinput.input())))`],
  [
    "py",
    `${PY_STAIRS}import builtins, io, sys\nprint(stairs(input()), flush=True)\nbuiltins.input = None\nsys.stdout = io.StringIO()`,
  ],
  [
    "js",
    `${JS_STAIRS}require("readline").createInterface({ input: process.stdin }).on("line", (n) => console.log(stairs(n))).on("close", process.exit);`,
  ],
  [
    "js",
    `${JS_STAIRS}(async () => { for await (const n of require("node:readline").createInterface(process.stdin)) console.log("%s", stairs(n)); })();`,
  ],
  [
    "js",
    `${JS_STAIRS}let all = "";\nprocess.stdin.on("data", (d) => (all += d)).on("end", () => setTimeout(() => process.stdout.write(stairs(all))));`,
  ],
  [
    "js",
    `${JS_STAIRS}require("fs").readFile("/dev/stdin", "utf8", (_, n) => require("fs").writeSync(1, Buffer.from(stairs(n))));`,
  ],
  [
    "js",
    `${JS_STAIRS}if (typeof seen === "undefined" && require.main === module) console.log(stairs(require("fs").readFileSync(0, "utf8")));\nseen = 1;`,
  ],
  ["c", inMain(`char line[9];\nint n = atoi(gets(line));\n${C_STAIRS}`)],
  ["c", `int unused[9000][9000];\n${inMain(`int n;\nscanf("%d", &unused[1][1]);\nn = unused[1][1];\n${C_STAIRS}`)}`],
  [
    "c",
    `${inMain('int n;\nscanf("%d", &n);\ndraw(n);')}void draw(int n) {\n${C_STAIRS}\n} // Called above its definition.`,
  ],
  ["cpp", inMain(`int n;\ntry { scanf("%d", &n); } catch (...) {}\n${C_STAIRS}`)],
];

for (const [language, code] of UNUSUAL) {
  test(`${language}: accepts ${code.split("\n").slice(-3).join(" ").slice(-70)}`, async () => {
    await goTo(page, FEW_INPUTS);
    const { verdict, text } = await verdictOf(page, language, code);
    assert.equal(verdict, "AC", text);
  });
}

const NOT_IN_A_BROWSER = [
  ["cpp", inMain(`int n;\nscanf("%d", &n);\ntry { throw n; } catch (int) {}\n${C_STAIRS}`), /C\+\+ exception/],
  ["c", inMain("struct rlimit limit;\ngetrlimit(RLIMIT_STACK, &limit);", "sys/resource.h"), /does not have/],
  ["cpp", inMain("int n = getchar();\nint a[n] = {0};"), /a\[n\]/],
  ["py", "import threading\nthreading.Thread(target=print).start()", /thread/],
  ["py", "import resource", /resource/],
  ["js", 'require("child_process");', /child_process/],
  ["js", 'require("fs").readSync(0, Buffer.alloc(9));', /fs\.readSync/],
];

for (const [language, code, reason] of NOT_IN_A_BROWSER) {
  test(`${language}: no verdict where a browser is at fault, ${reason}`, async () => {
    await goTo(page, FEW_INPUTS);
    const { phase, verdict, text } = await verdictOf(page, language, code);
    assert.deepEqual([phase, verdict], ["cannotJudge", undefined], text);
    assert.match(text, reason);
  });
}

test("a right recursion that is too deep for a browser is not called endless", async () => {
  await goTo(page, FEW_INPUTS);
  await openFiles(page, { "deep.in": "90000\n", "deep.out": "90000\n" });
  await page.getByText("N = 90000").first().waitFor({ state: "attached" });
  const code =
    'const count = (n) => (n ? 1 + count(n - 1) : 0);\nconsole.log(count(Number(require("fs").readFileSync(0))));';
  assert.match((await verdictOf(page, "js", code)).text, /deeper than a browser allows/);
});
