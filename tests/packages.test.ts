// Tries the archives that ./run package has just made, away from the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { globSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { MAZE, pageTest, pasteAndSolve, pictured, serve, solve } from "./browser/support.ts";

const root = join(import.meta.dirname, "..");
const folder = mkdtempSync(join(tmpdir(), "puzzlescope-"));
after(() => rmSync(folder, { recursive: true }));
for (const archive of globSync(join(root, "build/packages/*.tar.gz"))) {
  execFileSync("tar", ["-xzf", archive, "-C", folder]);
}
const unpacked = (pattern) => globSync(join(folder, pattern))[0];

test("the command's archive solves a puzzle", () => {
  const options = { input: MAZE, env: {}, cwd: folder, encoding: "utf8", stdio: "pipe" };
  const { part1, part2 } = solve(2024, 16, MAZE);
  const printed = execFileSync(unpacked("*/bin/puzzlescope"), ["solve", "2024", "16"], options);
  assert.equal(printed, `${part1}\n${part2}\n`);
});

const skip = process.platform !== "linux";

test("the command needs no glibc, and names no folder of this machine", { skip }, () => {
  const command = unpacked("*/bin/puzzlescope");
  const headers = execFileSync("readelf", ["--program-headers", command], { encoding: "utf8" });
  assert.match(headers, /\bLOAD\b/);
  // Libraries, symbol versions and search paths are all listed in the dynamic segment.
  assert.doesNotMatch(headers, /\b(INTERP|DYNAMIC)\b/);
  const bytes = readFileSync(command);
  for (const path of [root, process.env.CMAKE_PREFIX_PATH ?? ".toolchain"]) {
    assert.ok(!bytes.includes(`${path}/`), `The command names ${path}.`);
  }
});

pageTest("the site's archive solves a puzzle", async (page) => {
  await page.goto((await serve(undefined, unpacked("*-site"))).url);
  await pictured(page);
  await pasteAndSolve(page, 2024, 16, MAZE);
});
