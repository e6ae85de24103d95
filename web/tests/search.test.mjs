// The search for hints ends within 30 seconds, however slow the computer is.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { goTo, inJavaScript, openSite, outcome, RIGHT, verdictOf, write } from "./support.mjs";

/** Holds back each message of a search to the judge: time that no run accounts for. */
function slowSearch() {
  const { postMessage } = Worker.prototype;
  let isSearching = false;
  Worker.prototype.postMessage = function (message, transfer) {
    if (message.call === "start") isSearching = message.details.work.kind === "hints";
    if (isSearching && message.call === "tell") setTimeout(() => postMessage.call(this, message, transfer), window.delay);
    else postMessage.call(this, message, transfer);
  };
}

const site = await openSite();
const page = await site.visit("", { before: (page) => inJavaScript(page).then(() => page.addInitScript(slowSearch)) });
after(() => page.finish().finally(site.close));

/** The outcome, with the seconds from the verdict to the end. */
async function search(problem, code, delay) {
  await goTo(page, `#/check?problem=${problem}`);
  await write(page, "js", code);
  const seconds = await page.evaluate(async (delay) => {
    const isSearching = () => document.querySelector("#result").dataset.phase === "searching";
    window.delay = delay;
    document.querySelector("#check").click();
    while (!isSearching()) await new Promise(requestAnimationFrame);
    const start = performance.now();
    while (isSearching()) await new Promise(requestAnimationFrame);
    return (performance.now() - start) / 1000;
  }, delay);
  return { ...(await outcome(page)), seconds };
}

const CONFUSED = `const n = Number(require("fs").readFileSync(0));
for (let i = 0; i < n; i++) {
  let row = "";
  for (let j = 0; j < 2 * n - 1; j++) {
    const middle = i % 4 === 1 && j % 4 === 3;
    if (middle || (i * j + n) % 5 === 2 || j < i - 1) row += " ";
    else row += "*";
  }
  console.log(row);
}
`;

test("a long search winds up in time, and tells what it has seen", async () => {
  const { phase, lines, isProved, seconds } = await search(2444, CONFUSED, 500);
  assert.deepEqual([phase, isProved, lines.length > 0], ["done", false, true]);
  assert.ok(seconds > 20 && seconds <= 30, `${seconds} s`);
});

test("one that cannot wind up is ended, the verdict stays, and the next check works", async () => {
  const { phase, verdict, text, seconds } = await search(2438, RIGHT.js.replace("<=", "<"), 100_000);
  assert.deepEqual([phase, verdict], ["gaveUp", "WA"]);
  assert.match(text, /No hint was found within 30 seconds/);
  assert.ok(seconds <= 30, `${seconds} s`);
  assert.equal((await verdictOf(page, "js", RIGHT.js)).verdict, "AC");
});
