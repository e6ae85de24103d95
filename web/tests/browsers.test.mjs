// What Playwright cannot do: drive Debian's Firefox, and go on after a frame's process has died.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "puppeteer-core";
import { serveSite } from "../scripts/server.mjs";
import { LONG_WAIT_MS, pathOf, RIGHT } from "./support.mjs";

const OVER = ["done", "gaveUp", "cannotJudge", "failed", "offline"];

const { server, address } = await serveSite({ folder: "/byeol/" });
after(() => server.close());

async function onPage(options, use) {
  const browser = await launch({ ...options, protocolTimeout: LONG_WAIT_MS });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(LONG_WAIT_MS);
    await page.setViewport({ width: 1280, height: 720 });
    await page.goto(address);
    await page.waitForSelector("#example");
    await use(page);
  } finally {
    await browser.close();
  }
}

/** Presses a button, and gives the verdict and the hinted lines once the attempt has reached one of these phases. */
function resultOf(page, button, phases = OVER) {
  return page.evaluate(
    async (button, phases) => {
      const result = document.querySelector("#result");
      document.querySelector(button).click();
      do {
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 100)));
        document.querySelector("#download")?.click();
      } while (!phases.includes(result.dataset.phase));
      const lines = [...result.querySelectorAll("[data-line]")].map((hint) => hint.dataset.line);
      return [result.querySelector("[data-verdict]")?.dataset.verdict ?? result.innerText, ...lines].join(" ");
    },
    button,
    phases,
  );
}

async function write(page, language, code) {
  await page.evaluate(
    async (file, code) => {
      location.hash = "#/check?problem=2438";
      while (!document.querySelector("h1").textContent.includes("2438")) await new Promise(requestAnimationFrame);
      const [input, chosen] = [document.querySelector("#code-file"), new DataTransfer()];
      chosen.items.add(new File([code], file));
      input.files = chosen.files;
      input.dispatchEvent(new Event("change"));
      while (document.querySelector(".cm-content").textContent !== code.replaceAll("\n", ""))
        await new Promise(requestAnimationFrame);
    },
    `Main.${language}`,
    code,
  );
}

test("the main path works in Firefox", () =>
  onPage({ browser: "firefox", executablePath: pathOf("firefox-esr") }, async (page) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    assert.equal(await resultOf(page, "#example"), "WA 5");
    await page.click("#show-change");
    await page.click("#apply");
    assert.equal(await resultOf(page, "#check"), "AC");
    for (const language of ["js", "c"]) {
      await write(page, language, RIGHT[language].replace("i = 1", "i = 2"));
      assert.match(await resultOf(page, "#check"), /^WA \d$/, language);
    }
    await page.click('nav a[href^="#/learn"]');
    await page.waitForSelector("#lesson-board");
    await page.click('nav a[href^="#/stars"]');
    await page.waitForFunction(() => document.querySelector(".star-picture img")?.naturalWidth);
    assert.deepEqual(errors, []);
  }));

test("in Chromium, an array that grows for ever takes down the sandbox and not the tab", () => {
  // With a small heap, as on a small computer, it is full before the time is up.
  const args = [
    "--js-flags=--max-old-space-size=256",
    "--disable-quic",
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  // Puppeteer's own flags would keep the sandbox in the page's process, which Chromium by itself does not.
  const quiet = [
    "--headless",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ];
  return onPage(
    { executablePath: pathOf("chromium"), ignoreDefaultArgs: true, args: [...args, ...quiet] },
    async (page) => {
      await write(page, "js", "const a = [];\nfor (;;) a.push(new Array(1e6).fill(0.5));");
      assert.equal(await resultOf(page, "#check", ["searching", ...OVER]), "MLE");
      await write(page, "js", RIGHT.js);
      assert.equal(await resultOf(page, "#check"), "AC");
    },
  );
});
