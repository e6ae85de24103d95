// Every sample and attempt must get, on the site, the verdict, finding and hinted lines that the command gives.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT } from "../scripts/paths.mjs";
import { BYEOL, check, goTo, openSite } from "./support.mjs";

/** For each file, what may differ and why. All else about it must still agree. */
const EXCEPTIONS = {
  "2439-uninitialised.c": {
    mayDiffer: ["verdict", "finding", "lines"],
    why: "chance: the command's result rests on what the stack happens to hold; verdicts.test.mjs has the site's",
  },
  "2448-no-return.c": {
    mayDiffer: ["verdict"],
    why: "memory: its endless recursion fills 256 MiB of stack in a process, and a browser's far smaller stack long before that",
  },
  "2447-flush-per-cell.py": {
    mayDiffer: ["lines"],
    mayBeEstimated: true,
    why: "time: it may end within the site's wider limit, and its mended form is near the judge's",
  },
};

function byCommand(problem, path) {
  return new Promise((resolve, reject) => {
    execFile(BYEOL, ["check", problem, path, "--json"], (error, stdout) => {
      if (!stdout) return reject(error);
      const [{ verdict, findings, hints }] = JSON.parse(stdout).submissions;
      resolve({ verdict, finding: findings[0]?.code, lines: hints.map((hint) => hint.line) });
    });
  });
}

/** The page's clock runs slowly during a search, so that its 30 seconds do not make this a test of the computer. */
function unhurriedSearch() {
  const now = performance.now.bind(performance);
  let [shown, before] = [now(), now()];
  performance.now = () => {
    const [pace, real] = [document.querySelector("#result")?.dataset.phase === "searching" ? 1 / 3 : 1, now()];
    [shown, before] = [shown + pace * (real - before), real];
    return shown;
  };
}

export async function testParity(extensions) {
  const site = await openSite();
  const page = await site.visit("", { before: (page) => page.addInitScript(unhurriedSearch) });
  after(() => page.finish().finally(site.close));
  for (const folder of ["tests/solutions", "tests/attempts"].map((path) => join(ROOT, path))) {
    const files = readdirSync(folder).filter((file) => extensions.includes(file.split(".")[1]));
    assert.notEqual(files.length, 0);
    for (const file of files) {
      test(file, async (context) => {
        const [problem, path] = [file.split("-")[0], join(folder, file)];
        const expected = await byCommand(problem, path);
        await goTo(page, `#/check?problem=${problem}`);
        const found = await check(page, file.split(".")[1], readFileSync(path, "utf8"));
        assert.equal(found.phase, "done", found.text);
        const { mayDiffer = [], mayBeEstimated, why } = EXCEPTIONS[file] ?? {};
        if (mayBeEstimated && found.verdict === `${expected.verdict}?`)
          return context.diagnostic(`${file}: ${found.verdict} here; ${why}`);
        if (found.verdict !== expected.verdict) assert.ok(found.isInDoubt, `no doubt is told in ${found.text}`);
        for (const part of ["verdict", "finding", "lines"]) {
          if (mayDiffer.includes(part))
            context.diagnostic(`${file}, ${part}: ${found[part]} here, ${expected[part]} by the command; ${why}`);
          else assert.deepEqual(found[part], expected[part], `${part} of ${found.text}`);
        }
      });
    }
  }
}
