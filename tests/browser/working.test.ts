import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  answer,
  button,
  core,
  inputBox,
  MAZE,
  openTool,
  pageTest,
  pasteAndSolve,
  pictured,
  selectedRow,
  slider,
  solve,
  visit,
  waitForAnswers,
  waitForText,
} from "./support.ts";

const OWN_ORDER = { table: 0, sortColumn: -1, descending: false, filter: "" };

const openStory = (year, day, text) => core.openStory(year, day, Buffer.from(text), "");
const plain = (text) => text.replaceAll(/[^\P{Cc}\t\n]/gu, "");
const rowsOf = (query, offset = 0, count = 1e6) =>
  plain(core.tablePage({ ...OWN_ORDER, ...query }, offset, count).text)
    .split("\n")
    .slice(0, -1)
    .map((row) => row.split("\t"));
const waitForFirstRow = (page, cells) =>
  waitForText(page.locator("tbody tr").first(), cells.join(""));

async function download(page, format) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, format).click()]);
  return readFileSync(await file.path(), "utf8");
}

async function openWorking(page, year, day, text) {
  await visit(page);
  await pasteAndSolve(page, year, day, text);
  await pictured(page);
  await openTool(page, "Working");
  return openStory(year, day, text);
}

pageTest("a table of over 100,000 rows scrolls, sorts, filters and exports", async (page) => {
  const room = `S${".".repeat(169)}\n${`${".".repeat(170)}\n`.repeat(168)}${".".repeat(169)}E\n`;
  const { tables } = await openWorking(page, 2024, 16, room);
  const table = tables.findIndex(({ rows }) => rows > 100_000);
  const { rows, columns } = tables[table];
  await page.getByRole("combobox", { name: "Table" }).selectOption({ index: table });

  await waitForFirstRow(page, rowsOf({ table }, 0, 1)[0]);
  await page.getByRole("group", { name: "Rows" }).press("End");
  await waitForText(selectedRow(page), rowsOf({ table }, rows - 1, 1)[0].join(""));
  assert.ok((await page.locator("tbody tr").count()) < 40);
  assert.deepEqual(JSON.parse(await download(page, "JSON")).rows, rowsOf({ table }));

  await page.getByLabel("Filter rows").fill("2017");
  const sortColumn = columns.findLastIndex(({ numeric }) => numeric);
  await button(page, columns[sortColumn].name).dblclick();
  const query = { table, filter: "2017", sortColumn, descending: true };
  await waitForFirstRow(page, rowsOf(query)[0]);
  assert.deepEqual(JSON.parse(await download(page, "JSON")).rows, rowsOf(query));
});

pageTest("CSV cells stay text in a spreadsheet", async (page) => {
  await openWorking(page, 2024, 14, "p=1,2 v=-3,4\np=5,6 v=2,-1\n");
  const { tables } = openStory(2024, 14, "p=1,2 v=-3,4\np=5,6 v=2,-1\n");
  let csv = "";
  for (const index of tables.keys()) {
    await page.getByRole("combobox", { name: "Table" }).selectOption({ index });
    csv += await download(page, "CSV");
  }
  assert.match(csv, /"'-3,4"/);
  assert.doesNotMatch(csv, /(^|,)"([=+@]|-?\d+,\d)/m);
});

pageTest("a row and its place in the picture select each other", async (page) => {
  await openWorking(page, 2024, 12, "AAAAB\nACCCB\nACCCB\nACCCB\nDDDDD\n");
  await page.locator("tbody tr").nth(1).click();
  const [, step] = core.tablePage(OWN_ORDER, 1, 1).links;
  await page.locator("tbody tr:nth-child(2)[aria-current=true]").waitFor();
  assert.equal(await slider(page).inputValue(), String(step));

  await slider(page).press("End");
  await page.locator(".stage canvas").first().click();
  await selectedRow(page).getByRole("cell", { name: "C", exact: true }).waitFor();
});

pageTest("spoiler-free mode hides the answers everywhere until they are revealed", async (page) => {
  const text = core.sample(2024, 15, 2, 1);
  const solution = solve(2024, 15, text);
  const leak = new RegExp(`${solution.part1}|${solution.part2}`);
  const { tables } = await openWorking(page, 2024, 15, text);
  await page.getByRole("switch", { name: "Spoiler-free" }).check();
  await page.reload();
  await pictured(page);
  await openTool(page, "Working");
  await slider(page).press("End");
  for (const index of tables.keys()) {
    await page.getByRole("combobox", { name: "Table" }).selectOption({ index });
    await page.getByRole("group", { name: "Rows" }).press("End");
    await selectedRow(page).waitFor();
    assert.doesNotMatch((await page.content()).replaceAll(/(?<=\d),(?=\d{3})/g, ""), leak);
    assert.doesNotMatch(await download(page, "CSV"), leak);
  }
  await button(page, "Reveal part 1").click();
  await answer(page, 1).and(page.locator(":focus")).waitFor();
  assert.equal(await answer(page, 2).textContent(), "");
  await button(page, "Reveal part 2").click();
  await waitForAnswers(page, solution);
  await page.getByRole("combobox", { name: "Table" }).selectOption({ index: 0 });
  assert.match(await download(page, "CSV"), leak);

  await button(page, "Sample").click();
  await button(page, "Reveal part 1").waitFor();
});

pageTest("comparing lands on the first difference, in a column or a grid", async (page) => {
  const text = "#######\n#.O.@.#\n#..O..#\n#.....#\n#######\n\n<<v>>^\n";
  const { tables } = await openWorking(page, 2024, 15, text);
  await openTool(page, "Compare");
  const theirs = page.getByLabel("Your output");
  const compare = button(page, "Find the first difference");
  const column = tables[0].columns.length - 1;
  const values = rowsOf({}).map((cells) => cells[column]);

  await theirs.fill(values.with(3, "1").join("\n"));
  await compare.click();
  await button(page, "Show me where").click();
  await waitForText(selectedRow(page), rowsOf({})[3].join(""));

  await openTool(page, "Compare");
  assert.equal(await theirs.inputValue(), values.with(3, "1").join("\n"));
  await page.getByLabel("Compare my output with").selectOption("grid");
  const step = Number(await slider(page).inputValue());
  for (const grid of [core.gridText(step), core.gridText(0), ""]) {
    await theirs.fill(grid);
    await compare.click();
    await page.getByText(plain(core.compareGrid(step, Buffer.from(grid)).message)).waitFor();
  }
});

pageTest("comparing starts on a column of numbers", async (page) => {
  await openWorking(page, 2024, 13, core.sample(2024, 13, 2, 1));
  await openTool(page, "Compare");
  const chosen = page.getByLabel("Compare my output with").locator("option:checked");
  assert.match(await chosen.textContent(), /tokens$/i);
});

pageTest("tricky cases and random inputs come with answers, to copy or load", async (page) => {
  await visit(page);
  await openTool(page, "Tests");
  const [{ name, text, settings }] = core.trickyCases(2024, 16);
  const tricky = page.getByRole("group", { name });
  await tricky.getByText(`Part 1: ${solve(2024, 16, text, settings).part1}`).waitFor();
  await button(tricky, "Load").click();
  await waitForAnswers(page, solve(2024, 16, text, settings));
  assert.equal(await inputBox(page).inputValue(), text);

  await page.getByLabel("Seed").fill("41");
  await page.getByLabel("Size").fill("2");
  const sample = core.sample(2024, 16, 41, 2);
  const random = page.getByRole("group", { name: "Sample 41" });
  await random.getByText(`Part 1: ${solve(2024, 16, sample).part1}`).waitFor();
  await button(random, "Copy").click();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), sample);
});

pageTest("checking says right, too high or too low, and refuses nonsense", async (page) => {
  await visit(page);
  await pasteAndSolve(page, 2024, 16, MAZE);
  await openTool(page, "Check");
  const right = Number(solve(2024, 16, MAZE).part1);
  for (const claim of [right, right + 77, right - 77, "what?"].map(String)) {
    await page.getByLabel("Your answer").fill(claim);
    await button(page, "Check").click();
    const { message } = core.check(2024, 16, Buffer.from(MAZE), "", 1, claim);
    await page.getByRole("tabpanel").getByText(plain(message), { exact: true }).waitFor();
  }
});
