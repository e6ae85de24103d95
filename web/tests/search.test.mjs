// The search for hints ends within 30 seconds, however slow the computer is.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { goTo, inJavaScript, openSite, outcome, RIGHT, verdictOf, write } from "./support.mjs";

/** A search's first answer takes `window.wait` milliseconds by the page's clock, which then stands still. */
function slowSearch() {
  const [{ postMessage }, now] = [Worker.prototype, performance.now.bind(performance)];
  let [isSearching, startedAt, ahead, waited, held] = [false, 0, 0, 0, []];
  Worker.prototype.postMessage = function (message, transfer) {
    if (message.call === "start") {
      startedAt = performance.now();
      [isSearching, ahead, waited, held] = [message.details.work.kind === "hints", startedAt - now(), 0, []];
    }
    if (isSearching && message.call === "tell") window.runs++;
    const send = () => postMessage.call(this, message, transfer);
    if (isSearching && message.call === "tell" && (waited < window.wait || !window.answers)) held.push(send);
    else send();
  };
  performance.now = () => (isSearching ? startedAt + waited : now() + ahead);
  setInterval(() => {
    if (held.length > 0 && waited < window.wait) waited = Math.min(waited + 500, window.wait);
    else if (window.answers) held.splice(0).forEach((send) => send());
  }, 100);
}

const site = await openSite();
const page = await site.visit("", { before: (page) => inJavaScript(page).then(() => page.addInitScript(slowSearch)) });
after(() => page.finish().finally(site.close));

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

async function search(wait, answers) {
  await goTo(page, "#/check?problem=2444");
  await write(page, "js", CONFUSED);
  await page.evaluate(
    async (settings) => {
      const isSearching = () => document.querySelector("#result").dataset.phase === "searching";
      Object.assign(window, settings);
      document.querySelector("#check").click();
      while (!isSearching()) await new Promise(requestAnimationFrame);
      while (isSearching()) await new Promise(requestAnimationFrame);
    },
    { wait, answers, runs: 0 },
  );
  return { ...(await outcome(page)), runs: await page.evaluate(() => window.runs) };
}

test("a long search winds up in time, and tells what it has seen", async () => {
  const { phase, lines, isProved, runs } = await search(25_000, true);
  // With time enough, it makes about 60.
  assert.ok(runs < 25, `${runs} runs`);
  assert.deepEqual([phase, isProved, lines.length > 0], ["done", false, true]);
});

test("one that cannot wind up is ended, the verdict stays, and the next check works", async () => {
  const { phase, verdict, text } = await search(30_000, false);
  assert.deepEqual([phase, verdict], ["gaveUp", "WA"]);
  assert.match(text, /No hint was found within 30 seconds/);
  await goTo(page, "#/check?problem=2438");
  assert.equal((await verdictOf(page, "js", RIGHT.js)).verdict, "AC");
});
