// The pages that `mark` hands back, in a real browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { onFile } from "./page-support.mjs";

test("a hint on a long line of code, and its underline, stay on a phone's screen", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "byeol-feedback-"));
  context.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "class"));
  writeFileSync(join(folder, "row.txt"), "***\n");
  writeFileSync(join(folder, "class/kim.py"), `${"a_long_name_".repeat(8)} = 3; print("*" * 4)\n`);
  execFileSync(process.env.BYEOL, ["mark", "row.txt", "class"], { cwd: folder, stdio: "ignore" });
  const isOnScreen = async (page) => {
    for (const selector of [".hint", ".hinted mark"]) {
      const box = await page.locator(selector).first().boundingBox();
      assert.ok(box.x + box.width <= 390, selector);
    }
  };
  await onFile(join(folder, "results/feedback/kim.html"), isOnScreen, { viewport: { width: 390, height: 800 } });
});
