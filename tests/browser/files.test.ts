import assert from "node:assert/strict";
import { mkdirSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  button,
  core,
  inputBox,
  MAZE,
  pageTest,
  solve,
  visit,
  waitForAlert,
  waitForAnswers,
} from "./support.ts";

const MARKUP = "<img src=x onerror=alert(1)>";

const pick = (page, name, buffer) =>
  page.getByLabel("Open files").setInputFiles({ name, mimeType: "text/plain", buffer });

pageTest("a file is picked or dropped, however it was saved and named", async (page) => {
  await visit(page);
  await pick(page, MARKUP, Buffer.from(`\uFEFF${MAZE.replaceAll("\n", "\r\n")}`, "utf16le"));
  await waitForAnswers(page, solve(2024, 16, MAZE));
  await page.getByText(MARKUP).waitFor();

  await pick(page, "huge", Buffer.alloc(core.maxInputBytes + 1, "#"));
  await waitForAlert(page, "at most 16 MiB");
  assert.equal(await inputBox(page).inputValue(), MAZE);

  const dropped = core.sample(2024, 14, 3, 1);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], ""));
    return transfer;
  }, dropped);
  await page.dispatchEvent(".stage", "drop", { dataTransfer });
  await waitForAnswers(page, solve(2024, 14, dropped));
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
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(folder.path, "inputs")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devtools.send("Input.dispatchDragEvent", { type, x: 700, y: 400, data });
  }

  await page.getByText("Solved 2 of 4 files").waitFor();
  const row = (hasText) => page.getByRole("row").filter({ hasText }).textContent();
  assert.match(
    await row("day11.txt"),
    new RegExp(`2015 day 11.*${solve(2015, 11, "qzmtbrkd").part1}.*ms`),
  );
  assert.match(await row("inputs/word"), /Unsure.*2015 day 11/);
  assert.match(await row("inputs/broken"), /empty/);
  await button(page, "inputs/maze").click();
  await waitForAnswers(page, solve(2024, 16, MAZE));
});
