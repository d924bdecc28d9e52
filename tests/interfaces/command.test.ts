import assert from "node:assert/strict";
import { test } from "node:test";
import { command, core, save } from "./support.ts";

const MAZE = "#####\n#..E#\n#S..#\n#####\n";

test("solve detects the puzzle on standard input, and says so", () => {
  const { status, stdout, stderr } = command(["solve"], MAZE);
  assert.deepEqual([status, stdout], [0, "1003\n4\n"]);
  assert.match(stderr, /Detected 2024 day 16/);
});

test("solve takes settings, one part and JSON", () => {
  const file = save("maze.txt", MAZE);
  assert.equal(command(["solve", 2024, 16, "--set", "turn=5", file, "--part", 1]).stdout, "8\n");
  assert.equal(JSON.parse(command(["solve", file, "--json"]).stdout).part2, "4");
});

test("reasons and guesses go to standard error", () => {
  const { stdout, stderr } = command(["solve", 2024, 18, "-"], "1,1\n");
  assert.equal(stdout, "12\nnone\n");
  assert.match(stderr, /size=7.*\nPart 2: /);
});

test("bad input exits 1 with its place and likely cause", () => {
  const refusal = (words, input) => {
    const { status, stdout, stderr } = command(words, input);
    assert.deepEqual([status, stdout], [1, ""]);
    return stderr;
  };
  const machines = core.sample(2024, 13, 1, 1);
  assert.match(
    refusal(["solve", 2024, 16, save("bad.txt", "S.E\n.x.")], ""),
    /^bad.txt:2:2: expected/,
  );
  assert.match(refusal(["solve", 2024, 16], machines), /looks like an input for 2024 day 13/);
  assert.match(refusal(["solve", 2024, 13], machines.slice(0, 32)), /:2:\d+: .*cut off/);
  assert.match(refusal(["solve"], machines.replace("Prize", "Price")), /:3:4: .*2024 day 13/);
  assert.match(refusal(["solve", "absent.txt"], ""), /absent.txt: No such file/);
  assert.match(refusal(["solve", 2019, 1], "1"), /no solver for 2019 day 1/);
  assert.match(refusal(["solve", 2024, 16, "--set", "trun=1"], MAZE), /has step, turn/);
  assert.equal(command(["solve", "--part", 3]).status, 2);
});

test("an unsure text lists candidates, unless its name settles it", () => {
  const unsure = command(["solve"], "lanterns");
  assert.deepEqual([unsure.status, unsure.stdout], [1, ""]);
  assert.match(unsure.stderr, /\n2015 4 .*\n2015 11 /);
  for (const name of ["2015_11_input.txt", "input/2015/day11.txt"]) {
    assert.match(command(["solve", save(name, "lanterns")]).stderr, /Detected 2015 day 11/);
    assert.match(command(["detect", name]).stdout, /^2015 11 /);
  }
});

test("a folder gives a table, in which one bad file hides nothing", () => {
  save("many/a.txt", MAZE);
  save("many/b.txt", "");
  save("many/deeper/c.txt", core.sample(2024, 13, 1, 1));
  const { status, stdout } = command(["solve", "many"]);
  assert.equal(status, 1);
  assert.match(stdout, /a.txt +2024 +16 +1003 +4 .*\n.*b.txt .*not solved\n.*c.txt +2024 +13 /);
});

test("check names the slip and keeps the answer to itself", () => {
  const { stdout } = command(["check", 2024, 16, "--part", 1, "--answer", 1003], "E..S.");
  assert.match(stdout, /too low[^]*priced as one turn[^]*row \d+/);
  assert.doesNotMatch(stdout, /2003/);
});

test("explain prints the method and tables, and list every puzzle", () => {
  assert.match(command(["explain"], MAZE).stdout, /Dijkstra[^]*turn left +3,2 +3,2 +north +1000/);
  assert.equal(command(["list"]).stdout.trim().split("\n").length, core.catalogue().length);
});
