// Tries the archives that ./run package has just made, away from the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { globSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { MAZE, pageTest, pasteAndSolve, pictured, serve, solve } from "./browser/support.ts";

const folder = mkdtempSync(join(tmpdir(), "puzzlescope-"));
after(() => rmSync(folder, { recursive: true }));
for (const archive of globSync(join(import.meta.dirname, "../build/packages/*.tar.gz"))) {
  execFileSync("tar", ["-xzf", archive, "-C", folder]);
}
const unpacked = (pattern) => globSync(join(folder, pattern))[0];

test("the command's archive solves a puzzle", () => {
  const options = { input: MAZE, env: {}, cwd: folder, encoding: "utf8", stdio: "pipe" };
  const { part1, part2 } = solve(2024, 16, MAZE);
  const printed = execFileSync(unpacked("*/bin/puzzlescope"), ["solve", "2024", "16"], options);
  assert.equal(printed, `${part1}\n${part2}\n`);
});

pageTest("the site's archive solves a puzzle", async (page) => {
  await page.goto((await serve(undefined, unpacked("*-site"))).url);
  await pictured(page);
  await pasteAndSolve(page, 2024, 16, MAZE);
});
