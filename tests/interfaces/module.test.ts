import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { command, core, root } from "./support.ts";

const edgeCases = readFileSync(join(root, "tests/cases/answers.tsv"), "utf8")
  .split("\n")
  .map((line) => line.split("\t"));

function inputsOf(year, day) {
  const samples = [1, 2].map((seed) => ({ text: core.sample(year, day, seed, 1), settings: "" }));
  const cases = edgeCases
    .filter((row) => row[0] === `${year}` && row[1] === `${day}`)
    .map((row) => ({ text: readFileSync(join(root, "tests/cases", row[2])), settings: row[3] }));
  return [...samples, ...core.trickyCases(year, day), ...cases];
}

for (const { year, day, parts } of core.catalogue()) {
  test(`${year} day ${day}: the module and the command agree`, () => {
    assert.equal(
      core.sample(year, day, 7, 2),
      command(["sample", year, day, "--seed", 7, "--scale", 2]).stdout,
    );
    for (const { text, settings } of inputsOf(year, day)) {
      const { part1, part2 } = core.solve(year, day, Buffer.from(text), settings);
      const native = command(["solve", year, day, "--set", settings], text);
      assert.equal(native.stdout, [part1, part2].slice(0, parts).join("\n") + "\n", native.stderr);
    }
  });

  test(`${year} day ${day}: the module tells the command's story`, () => {
    const { text, settings } = core.trickyCases(year, day)[0];
    const outline = core.openStory(year, day, Buffer.from(text), settings);
    const { tables } = JSON.parse(
      command(["explain", year, day, "--set", settings, "--json"], text).stdout,
    );
    outline.tables.forEach(({ rows }, table) => {
      const query = { table, sortColumn: -1, descending: false, filter: "" };
      const expected = tables[table].rows.map((cells) => cells.join("\t") + "\n").join("");
      assert.equal(core.tablePage(query, 0, rows).text, expected);
    });
    assert.equal(core.scene(outline.poster, undefined).panes[0].kind, "world");
  });
}

// A shared link holds a seed, not the text, so a released sample must stay as it is.
test("samples are as released", () => {
  for (const line of readFileSync(join(import.meta.dirname, "samples.tsv"), "utf8")
    .trim()
    .split("\n")) {
    const [year, day, digest] = line.split("\t");
    const text = core.sample(+year, +day, 1, 1) + core.sample(+year, +day, 2, 3);
    assert.equal(createHash("sha256").update(text).digest("hex").slice(0, 12), digest, line);
  }
});

test("bad input comes back as a located error, and the module goes on", () => {
  const solve = (text, settings = "") => core.solve(2024, 16, Buffer.from(text), settings);
  assert.deepEqual(solve("S.E\r\n.x.").error, {
    line: 2,
    column: 2,
    message: 'expected #, ., S or E, found "x"',
  });
  assert.equal(solve("S.E", "turn=-1").error.line, 0);
  assert.match(solve(Buffer.alloc(core.maxInputBytes + 1, ".")).error.message, /16 MiB/);
  assert.equal(core.openStory(2024, 16, Buffer.from("x"), ""), undefined);
  assert.equal(solve("S.E").part1, "2");
});

test("long work reports progress, with part 1 before part 2", () => {
  const heard = [];
  core.onProgress((_fraction, part1) => heard.push(part1));
  const { part1 } = core.solve(2015, 4, Buffer.from("lanterns"), "");
  core.onProgress(undefined);
  assert.ok(heard.includes(part1));
});
