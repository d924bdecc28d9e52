import assert from "node:assert/strict";
import { mkdirSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  button,
  choosePuzzle,
  core,
  inputBox,
  MAZE,
  openTool,
  pageTest,
  solve,
  visit,
  waitForAlert,
  waitForAnswers,
} from "./support.ts";

const MARKUP = "<img src=x onerror=alert(1)>";

const pick = (page, name, buffer) =>
  page.getByLabel("Open files").setInputFiles({ name, mimeType: "text/plain", buffer });

pageTest("a file is picked, however it was saved and named", async (page) => {
  await visit(page);
  await pick(page, MARKUP, Buffer.from(`\uFEFF${MAZE.replaceAll("\n", "\r\n")}`, "utf16le"));
  await waitForAnswers(page, solve(2024, 16, MAZE));
  await page.getByText(MARKUP).waitFor();

  await pick(page, "huge", Buffer.alloc(core.maxInputBytes + 1, "#"));
  await waitForAlert(page, "at most 16 MiB");
  assert.equal(await inputBox(page).inputValue(), MAZE);
});

/** Drags files from the disk onto the middle of something, through the browser's own handling. */
async function drop(target, ...files) {
  const { x, y, width, height } = await target.boundingBox();
  const devtools = await target.page().context().newCDPSession(target.page());
  const place = { x: x + width / 2, y: y + height / 2 };
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devtools.send("Input.dispatchDragEvent", { type, ...place, data });
  }
}

pageTest("a dropped file is an input, except on Compare, where it is the output", async (page) => {
  using folder = mkdtempDisposableSync(join(tmpdir(), "inputs-"));
  function file(name, text) {
    writeFileSync(join(folder.path, name), text);
    return join(folder.path, name);
  }
  await visit(page);
  const robots = core.sample(2024, 14, 3, 1);
  await drop(page.locator(".stage"), file("robots", robots));
  await waitForAnswers(page, solve(2024, 14, robots));
  await drop(inputBox(page), file("maze.txt", MAZE));
  await waitForAnswers(page, solve(2024, 16, MAZE));

  await openTool(page, "Compare");
  const column = core.sample(2024, 22, 1, 1);
  await drop(page.getByLabel("Your output"), file("output.txt", column));
  await page.waitForFunction((text) => document.querySelector(".theirs")?.value === text, column);
  assert.equal(await inputBox(page).inputValue(), MAZE);
});

pageTest("a dropped folder gives a table, and names settle what the text cannot", async (page) => {
  using folder = mkdtempDisposableSync(join(tmpdir(), "inputs-"));
  const files = {
    "2015/day11.txt": "qzmtbrkd",
    word: "qzmtbrkd",
    maze: MAZE,
    broken: "",
    ".git/config": "ignored",
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(join(folder.path, "inputs", name, ".."), { recursive: true });
    writeFileSync(join(folder.path, "inputs", name), text);
  }
  await visit(page);
  await drop(page.locator(".stage"), join(folder.path, "inputs"));

  await page.getByText("Solved 2 of 4 files").waitFor();
  const row = (hasText) => page.getByRole("row").filter({ hasText }).textContent();
  assert.match(
    await row("day11.txt"),
    new RegExp(`2015 day 11.*${solve(2015, 11, "qzmtbrkd").part1}.*ms`),
  );
  assert.match(await row("inputs/word"), /Unsure.*2015 day 11/);
  assert.match(await row("inputs/broken"), /empty/);
  await button(page.getByRole("dialog"), "inputs/maze").click();
  await waitForAnswers(page, solve(2024, 16, MAZE));

  await choosePuzzle(page, "2015 11");
  await waitForAnswers(page, solve(2015, 11, "qzmtbrkd"));
});
