// Storage, links and downloads.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { DIST, ROOT } from "../scripts/paths.mjs";
import {
  BYEOL,
  check,
  codeOf,
  firstScreenBytes,
  goTo,
  inJavaScript,
  openFiles,
  openSite,
  outcome,
  RIGHT,
  write,
} from "./support.mjs";

const site = await openSite();
after(site.close);

const VERSION_1 = JSON.parse(readFileSync(new URL("version-1.json", import.meta.url), "utf8"));
const byeol = (words) => execFileSync(BYEOL, ["--lang", "en", ...words.split(" ")]);
const visit = (hash, options) => site.visit(hash, { before: inJavaScript, ...options });

test("the first screen works with at most 1.5 MB, and nothing else", async () => {
  site.refused = /-worker-|\/(judge|sandbox|py|llvm)/;
  const page = await site.visit();
  await write(page, "py", "n = 1");
  assert.match(await page.innerText("#answer"), /\*{9}/);
  site.refused = /^$/;
  assert.ok(firstScreenBytes() <= 1_500_000, `${firstScreenBytes()} bytes`);
  await page.finish(/404/);
});

test("code survives a reload, for each problem and language, and Back and Forward work", async () => {
  const page = await visit("#/check?problem=2438");
  await write(page, "js", "// one");
  await write(page, "c", "// two");
  await page.getByRole("radio", { name: "2439" }).click();
  await page.getByRole("heading", { name: "2439" }).waitFor();
  await write(page, "js", "// three");
  await page.reload();
  await page.getByText("// three").waitFor();
  await page.goBack();
  await page.getByText("// two").waitFor();
  await page.selectOption("#code-language", "js");
  assert.equal(await codeOf(page), "// one");
  await page.goForward();
  await page.getByText("// three").waitFor();
  await page.finish();
});

test("what version 1 stored and linked still opens", async () => {
  const store = (page) =>
    page.addInitScript((records) => window === top && Object.assign(localStorage, records), VERSION_1.storage);
  const page = await site.visit("", { before: store });
  assert.deepEqual([await page.innerText("#check"), await codeOf(page)], ["채점하기", "// 2439"]);
  await goTo(page, VERSION_1.ruleLink);
  await page.getByText("// cross").waitFor();
  assert.match(await page.innerText("h1"), /cross/);
  await goTo(page, VERSION_1.casesLink);
  await page.getByRole("heading", { name: "계단" }).waitFor();
  assert.equal(await page.textContent("#answer pre"), "#\n##\n");
  await page.finish();
});

test("a newer record is left alone", async () => {
  const record = '{"version":2,"texts":["mine"]}';
  const store = (page) =>
    page.addInitScript((record) => window === top && (localStorage["byeol:code:2438"] = record), record);
  const page = await site.visit("#/check?problem=2438", { before: store });
  await write(page, "js", "// new");
  await page.locator("#unsaved").waitFor();
  assert.equal(await page.evaluate(() => localStorage["byeol:code:2438"]), record);
  await page.finish();
});

const BROKEN_STORAGE = {
  refused: () =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("no", "SecurityError");
      },
    }),
  full: () =>
    (Storage.prototype.setItem = () => {
      throw new DOMException("no", "QuotaExceededError");
    }),
};
for (const [name, script] of Object.entries(BROKEN_STORAGE)) {
  test(`${name} storage loses nothing on screen`, async () => {
    const page = await site.visit("#/check?problem=2438", { before: (page) => page.addInitScript(script) });
    await write(page, "js", RIGHT.js);
    await page.locator("#unsaved").waitFor();
    await goTo(page, "#/check?problem=2439");
    await goTo(page, "#/check?problem=2438");
    assert.equal(await codeOf(page), RIGHT.js);
    await page.finish();
  });
}

test("a failed download says so, and can be tried again", async () => {
  site.refused = /engine/;
  const page = await visit("#/check?problem=2438");
  assert.match(await page.innerText("#starting"), /could not be downloaded/);
  site.refused = /javascript-worker/;
  await page.getByRole("button", { name: "Try again" }).click();
  assert.match((await check(page, "js", RIGHT.js)).text, /The download failed/);
  site.refused = /^$/;
  await page.click("#retry");
  assert.equal((await outcome(page)).verdict, "AC");
  await page.finish(/404|preload/);
});

test("a teacher's cases reach a learner by a link, as text, with hints", async () => {
  const teacher = await visit("", { permissions: ["clipboard-read", "clipboard-write"] });
  const stairs = (n) => Array.from({ length: n }, (_, i) => `${"<b>".repeat(i + 1)}\n`).join("");
  await openFiles(
    teacher,
    Object.fromEntries(
      [1, 2, 5].flatMap((n) => [
        [`${n}.in`, `${n}\n`],
        [`${n}.ans`, stairs(n)],
      ]),
    ),
  );
  await teacher.click("#copy-link");
  await teacher.locator("#link").waitFor();
  const link = await teacher.evaluate(() => navigator.clipboard.readText());
  await teacher.finish();

  const learner = await visit(link.replace(site.address, ""));
  assert.equal(await learner.textContent("#answer pre"), stairs(5));
  assert.equal(await learner.getAttribute("#result", "data-phase"), "idle");
  const { verdict, lines, isProved } = await check(learner, "js", RIGHT.js.replace("*", "<b>").replace("<=", "<"));
  assert.deepEqual([verdict, lines, isProved], ["WA", [2], true]);
  await learner.finish();
});

test("two answers to one input are refused by name, and an empty answer among others is told", async () => {
  const page = await visit();
  await openFiles(page, { "model-1.in": "1\n", "model-1.out": "*\n", "model-01.in": "1\n", "model-01.out": "#\n" });
  const refusal = await page.innerText("dialog [role=alert]");
  for (const name of [/model-1\./, /model-01\./]) assert.match(refusal, name);
  await page.keyboard.press("Escape");
  await openFiles(page, { "one.in": "1\n", "one.out": "*\n", "two.in": "2\n", "two.out": "" });
  assert.match(await page.innerText("#problem-note"), /two/);
  await page.finish();
});

test("a rule file has answers and lessons, and a bad one gets its line", async () => {
  const page = await visit();
  await openFiles(page, { "bad.toml": "version = 1\nnmae = 3\n" });
  assert.match(await page.innerText("dialog [role=alert]"), /bad\.toml.*2/);
  await page.keyboard.press("Escape");
  await openFiles(page, { "vicsek.toml": readFileSync(join(ROOT, "problems/vicsek.toml")) });
  assert.equal(await page.textContent("#answer pre"), String(byeol(`print ${join(ROOT, "problems/vicsek.toml")} 9`)));
  await page.getByRole("link", { name: "See how it is built" }).click();
  assert.equal(await page.innerText("#lesson-counter"), "0 / 31");
  await page.finish();
});

test("a problem that is too large for a link says so, and a damaged link too", async () => {
  const page = await visit();
  await openFiles(page, { "1.in": "1", "1.out": Array.from({ length: 9000 }, Math.random).join("\n") });
  assert.match(await page.innerText("#no-link"), /32,000 characters/);
  const packed = (json) => `#/check?shared=1.${deflateSync(json).toString("base64url")}`;
  const links = [
    [VERSION_1.ruleLink.slice(0, -9), /damaged/],
    [VERSION_1.ruleLink.replace("=1.", "=3."), /newer/],
    [packed('{"kind":"cases","name":"x","files":[1]}'), /damaged/],
    [packed(`{"kind":"rule","name":"x","text":"${" ".repeat(9 << 20)}"}`), /too large/],
  ];
  for (const [link, words] of links) {
    await goTo(page, link);
    await page.locator(".notice.bad", { hasText: words }).waitFor();
  }
  await page.finish();
});

test("the site carries the licences of what it carries", () => {
  const licences = readFileSync(join(DIST, "licences.txt"), "utf8");
  for (const name of [
    "pyodide 3",
    "Mozilla Public License",
    "@codemirror/view",
    "@yowasp/clang",
    "tree-sitter-python",
    "CPython",
  ]) {
    assert.ok(licences.includes(name), name);
  }
});
