// The module gives the same results in Safari's engine as in Node. Faults there appear only once
// code is hot and throws, so one instance takes many calls, on good and bad input by turns.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { core, root } from "../interfaces/support.ts";
import { replay } from "./replay.mjs";
import { spreadOver } from "./support.ts";

const PUZZLES = 24;
const MODULE = join(root, "build/wasm/puzzlescope");

const bytes = (text) => ({ latin1: Buffer.from(text).toString("latin1") });
const scratchFolder = () => mkdtempDisposableSync(join(tmpdir(), "puzzlescope-"));

/** Most of these are refused, each from another depth of the parser. */
function damaged(text) {
  const middle = Math.floor(text.length / 2);
  return [`?${text}`, `${text.slice(0, middle)}\u00a7${text.slice(middle)}`, `${text}\n;\n`];
}

function tour(call, { year, day, parts }) {
  const sample = call("sample", year, day, 1, 1);
  for (const bad of damaged(sample).map(bytes)) {
    call("detect", bad, "");
    call("solve", year, day, bad, "");
    call("check", year, day, bad, "", 1, "1");
    call("openStory", year, day, bad, "");
  }
  const good = bytes(sample);
  call("solve", year, day, good, "no-such-setting=1");
  call("detect", good, "");
  call("solve", year, day, good, "");
  call("check", year, day, good, "", parts, "1");
  const { steps, poster, tables } = call("openStory", year, day, good, "");
  for (const step of [0, poster, steps - 1]) call("scene", step, undefined);
  call("inspect", poster, 1.5, 1.5);
  for (const table of tables.keys()) {
    call("tablePage", { table, sortColumn: 0, descending: true, filter: "" }, 0, 20);
  }
}

function underJsc(calls) {
  using folder = scratchFolder();
  const list = join(folder.path, "calls.json");
  writeFileSync(list, JSON.stringify(calls));
  const script = join(import.meta.dirname, "under-jsc.mjs");
  // With no compiler threads, hot code is optimised at the same call however busy the machine is.
  const args = ["--useConcurrentJIT=false", "-m", script, "--", `${MODULE}.mjs`, list];
  const options = { encoding: "utf8", maxBuffer: Infinity, timeout: 600_000 };
  return execFileSync("jsc", args, options).split("\n");
}

test("JavaScriptCore gives Node's result for every call", () => {
  const calls = [];
  const expected = [];
  const puzzles = spreadOver(core.catalogue(), PUZZLES);
  for (const puzzle of puzzles) {
    tour((...call) => {
      calls.push(call);
      expected.push({ label: `${puzzle.year}/${puzzle.day} ${call[0]}`, line: replay(core, call) });
      return JSON.parse(expected.at(-1).line);
    }, puzzle);
  }
  const refusals = expected.filter(({ line }) => JSON.parse(line)?.error);
  assert.ok(refusals.length > puzzles.length, "The damaged inputs should be refused.");

  const lines = underJsc(calls);
  const wrong = expected.flatMap((call, i) =>
    lines[i] === call.line ? [] : [{ ...call, got: lines[i] }],
  );
  const [first] = wrong;
  assert.ok(
    !first,
    `${wrong.length} of ${calls.length} calls differ, first ${first?.label}:\n` +
      `  jsc:  ${first?.got?.slice(0, 500)}\n  Node: ${first?.line.slice(0, 500)}`,
  );
});

// Newer engines have no need of the mending, so the test above cannot always see that it is lost.
test("the module has been mended for Safari", () => {
  using folder = scratchFolder();
  const copy = join(folder.path, "copy.wasm");
  copyFileSync(`${MODULE}.wasm`, copy);
  execFileSync(process.execPath, [join(root, "scripts/mend-for-safari.ts"), copy]);
  const isUnchanged = readFileSync(copy).equals(readFileSync(`${MODULE}.wasm`));
  assert.ok(isUnchanged, "The build must end with scripts/mend-for-safari.ts.");
});
