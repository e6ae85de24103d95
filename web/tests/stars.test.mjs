// The Stars screen.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { BYEOL, drawn, goTo, openSite } from "./support.mjs";

const site = await openSite();
after(site.close);

const { visit } = site;
const byeol = (words) => execFileSync(BYEOL, ["--lang", "en", ...words.split(" ")], { stdio: "pipe" });
const pictureOf = async (page) => decodeURIComponent(await page.getAttribute(".star-picture img", "src"));
const symbolOf = (page) => drawn(page).then(async () => /\d+\/\d+/.exec(await page.innerText("h1"))[0]);

async function fileOf(page, format) {
  const click = page.click(`[data-format=${format}]`, { delay: 60 });
  const [download] = await Promise.all([page.waitForEvent("download"), click]);
  return readFileSync(await download.path());
}

async function type(page, selector, text) {
  await page.locator(selector).selectText();
  await page.keyboard.type(text);
  await drawn(page);
}

/** One drag of the slider for n, through these shares of its length. Gives n at each. */
async function drag(page, ...shares) {
  const { x, y, width, height } = await page.locator("#star-n").boundingBox();
  const values = [];
  for (const share of shares) {
    await page.mouse.move(x + 1 + share * (width - 2), y + height / 2);
    if (!values.length) await page.mouse.down();
    await drawn(page);
    values.push(Number(await page.inputValue("#star-n-typed")));
  }
  await page.mouse.up();
  await drawn(page);
  return values;
}

test("Stars follows its sliders, and its files are the command's", async () => {
  const page = await visit("#/stars?n=5&m=2");
  await page.locator("#star-n").fill("12");
  await drawn(page);
  await page.locator("#star-m").fill("5");
  await page.waitForURL(/n=12&m=5/);
  assert.match(await page.innerText(".measures"), /tip angle\s+30°/);
  assert.ok((await pictureOf(page)).includes(String(byeol("star 12/5 --format svg"))));
  await page.click("#walk");
  await drawn(page);
  assert.match(await pictureOf(page), /<animateMotion/);
  assert.deepEqual(await fileOf(page, "svg"), byeol("star 12/5 --format svg"));
  assert.deepEqual(await fileOf(page, "turtle"), byeol("star 12/5 --format py"));
  assert.deepEqual(await fileOf(page, "pdf"), byeol("star 12/5 --format pdf --paper a4"));
  assert.deepEqual((await fileOf(page, "png")).subarray(0, 24), byeol("star 12/5 --format png").subarray(0, 24));
  for (const values of [
    "n=6&m=3&outline&fill&dots",
    "n=3&m=1&outline&fill",
    "n=99999&m=499&outline&dots",
    "n=x&m=-1",
  ]) {
    await goTo(page, `#/stars?${values}`);
    assert.match(await pictureOf(page), /<path/);
  }
  await page.finish();
});

test("a worksheet and a star of a given width are the command's", async () => {
  const page = await visit("#/stars?n=12&m=5&outline=1&fill=1");
  const worksheet = "star 12/5 --dots --stroke none --paper a4 --format pdf";
  assert.deepEqual(await fileOf(page, "worksheet"), byeol(worksheet));
  await page.getByLabel("Filled").uncheck();
  for (const [typed, width] of [["12cm", "12cm"], ["120", "120mm"]]) {
    await type(page, "#star-width", typed);
    assert.deepEqual(await fileOf(page, "svg"), byeol(`star 12/5 --outline --width ${width} --format svg`));
  }
  await page.reload();
  assert.match(await page.innerText(".measures"), /width\s+120 mm/);
  assert.deepEqual(await fileOf(page, "worksheet"), byeol(`${worksheet} --width 120mm`));
  await type(page, "#star-width", "300");
  await page.click("[data-format=pdf]");
  assert.match(await page.innerText(".notice.bad"), /larger than the paper/);
  await type(page, "#star-width", "-5");
  assert.match(await page.innerText(".notice.bad"), /not a usable length/);
  await page.finish();
});

test("m stays as it was chosen, and a step past half is the command's figure", async () => {
  const page = await visit("#/stars?n=12&m=5");
  for (const [n, symbol, note] of [
    ["5", "5/1", /goes nowhere/],
    ["3", "3/1", /\{3\/5\} is the same figure as \{3\/1\}/],
    ["12", "12/5", /^$/],
  ]) {
    await page.fill("#star-n", n);
    assert.equal(await symbolOf(page), symbol);
    assert.match(await page.innerText("#star-note"), note);
  }
  await type(page, "#star-m-typed", "7");
  assert.deepEqual(await fileOf(page, "svg"), byeol("star 12/7 --format svg"));
  assert.equal(await symbolOf(page), "12/5");
  await page.finish();
});

test("the slider's end stands still during a drag, and leaves room to go up", async () => {
  const page = await visit("#/stars?n=103&m=51");
  const [, lower, again, end] = await drag(page, 0.5, 0.4, 0.401, 1);
  assert.ok(lower < 103 && again >= lower && end === 200, `${lower}, ${again}, ${end}`);
  assert.deepEqual(await drag(page, 1), [1000]);
  await page.finish();
});

test("the address is that of the star, and Back goes to the star before", async () => {
  const page = await visit("#/stars?n=99999&m=2&dots=0");
  await page.waitForURL(/stars\?n=1000&m=2$/);
  assert.equal(await page.getByLabel("Numbered points").isChecked(), false);
  await type(page, "#star-n-typed", "12");
  await page.getByLabel("Numbered points").check();
  await drag(page, 0.3, 0.6, 1);
  await page.getByRole("link", { name: "Learn" }).click();
  await page.getByRole("link", { name: "Stars" }).click();
  await page.waitForURL(/stars\?n=60&m=2&dots=1$/);
  await page.evaluate(() => history.go(-3));
  await page.waitForURL(/n=12&m=2&dots=1$/);
  assert.equal(await symbolOf(page), "12/2");
  await page.goBack();
  await page.waitForURL(/n=12&m=2$/);
  await page.goBack();
  assert.equal(await symbolOf(page), "1000/2");
  await page.finish();
});

for (const viewport of [{ width: 1280, height: 720 }, { width: 360, height: 640 }]) {
  test(`at ${viewport.width} px no note on n or m moves the downloads`, async () => {
    const page = await visit("#/stars?n=1000&m=3", { viewport, locale: "ko-KR" });
    const top = () => page.$eval("[data-format=svg]", (button) => button.offsetTop);
    const before = await top();
    await type(page, "#star-n-typed", "5000");
    assert.match(await page.innerText("#star-note"), /1000/);
    assert.equal(await top(), before);
    await type(page, "#star-m-typed", "7");
    assert.match(String(await fileOf(page, "svg")), /<svg/);
    await page.finish();
  });
}
