import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";

export const root = join(import.meta.dirname, "../..");
export const core = await (await import(join(root, "build/wasm/puzzlescope.mjs"))).default();

const folder = mkdtempSync(join(tmpdir(), "puzzlescope-"));
after(() => rmSync(folder, { recursive: true }));

/** Runs the native command, in a folder of its own. */
export const command = (words, input = "") =>
  spawnSync(join(root, "build/native/puzzlescope"), words.map(String), {
    cwd: folder,
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });

/** Writes a file where the command will find it. */
export function save(name, text) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
  return name;
}
