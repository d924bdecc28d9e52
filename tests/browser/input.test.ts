import assert from "node:assert/strict";
import {
  answer,
  button,
  core,
  inputBox,
  MAZE,
  openTool,
  pageTest,
  paste,
  pasteAndSolve,
  pictured,
  slider,
  solve,
  visit,
  waitForAlert,
  waitForAnswers,
} from "./support.ts";

const setting = (page, year, day, key) => {
  const { settings } = core.catalogue().find((info) => info.year === year && info.day === day);
  return page.getByRole("textbox", { name: settings.find((info) => info.key === key).label });
};

pageTest("opens on a solved sample, which a paste replaces wherever the caret is", async (page) => {
  await visit(page);
  const sample = core.sample(2024, 16, 1, 1);
  assert.equal(await inputBox(page).inputValue(), sample);
  await waitForAnswers(page, solve(2024, 16, sample));
  await slider(page).waitFor();
  await page.getByText(/^Solved in .* ms$/).waitFor();

  await inputBox(page).click();
  await pasteAndSolve(page, 2024, 16, MAZE);
  assert.equal(await inputBox(page).inputValue(), MAZE);
  await button(page, "Copy part 2").click();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    solve(2024, 16, MAZE).part2,
  );
  assert.equal(
    await page.getByRole("link", { name: "Get your input" }).getAttribute("href"),
    "https://adventofcode.com/2024/day/16/input",
  );

  await paste(page, "#.#\n#.#\n");
  await button(page, "Insert it at the cursor instead").click();
  assert.equal(await inputBox(page).inputValue(), `${MAZE}#.#\n#.#\n`);
});

pageTest(
  "a paste anywhere is an input, Undo takes one back, and edits paste in place",
  async (page) => {
    await visit(page);
    await page.evaluate((text) => navigator.clipboard.writeText(text), MAZE);
    await page.keyboard.press("ControlOrMeta+V");
    await waitForAnswers(page, solve(2024, 16, MAZE));

    await pasteAndSolve(page, 2024, 13, core.sample(2024, 13, 5, 1));
    await page.keyboard.press("ControlOrMeta+z");
    await waitForAnswers(page, solve(2024, 16, MAZE));

    await inputBox(page).evaluate((box) => box.setSelectionRange(18, 36));
    for (const key of ["C", "V", "V"]) await page.keyboard.press(`ControlOrMeta+${key}`);
    await waitForAnswers(page, solve(2024, 16, MAZE.slice(0, 36) + MAZE.slice(18)));
  },
);

pageTest("another day's input switches the puzzle, pasted or typed", async (page) => {
  await visit(page);
  const machines = core.sample(2024, 13, 5, 1);
  await pasteAndSolve(page, 2024, 13, machines);
  await pictured(page);
  assert.match(await page.title(), /2024 day 13/);
  assert.equal(await inputBox(page).inputValue(), machines);

  const boss = "Hit Points: 20\nDamage: 9";
  await button(page, "Clear").click();
  await page.keyboard.type(boss);
  await waitForAnswers(page, solve(2015, 22, boss));
  assert.equal(await inputBox(page).inputValue(), boss);

  await pasteAndSolve(page, 2024, 25, core.sample(2024, 25, 5, 1));
  assert.equal(await answer(page, 2).count(), 0);
});

pageTest("a typo keeps its puzzle and is pointed at", async (page) => {
  await visit(page);
  const typo = MAZE.replace("#...#..#", "#...#?.#");
  await paste(page, typo);
  await waitForAlert(page, solve(2024, 16, typo).error.message);
  assert.match(await page.title(), /2024 day 16/);
  assert.equal(await answer(page, 1).textContent(), "");

  await button(page, "Line 4, column 6").click();
  await page.keyboard.type(".");
  await waitForAnswers(page, solve(2024, 16, MAZE));

  const machines = core.sample(2024, 13, 5, 1).replace("Prize", "Price");
  await paste(page, machines);
  await page.getByRole("button", { name: "2024 day 13" }).click();
  await waitForAlert(page, solve(2024, 13, machines).error.message);
  assert.match(await page.title(), /2024 day 13/);
});

pageTest("asks when the text does not tell the puzzle", async (page) => {
  await visit(page);
  await paste(page, "qzmtbrkd");
  await page.getByText("Which puzzle is this?").waitFor();
  assert.equal(await answer(page, 1).textContent(), "");
  await page.getByRole("button", { name: "2015 day 11" }).click();
  await waitForAnswers(page, solve(2015, 11, "qzmtbrkd"));

  await paste(page, "wkdnrtsb");
  await page.getByText("Which puzzle is this?").waitFor();
  assert.equal(await answer(page, 1).textContent(), "");

  await visit(page, "#v=1&p=2015-11&seed=3");
  await page.getByText("Sample 3").waitFor();
  await pasteAndSolve(page, 2015, 11, "wkdnrtsb");
});

pageTest("with no puzzle chosen, a text that fits none gets a message", async (page) => {
  await visit(page);
  await paste(page, "qzmtbrkd");
  await page.getByText("Which puzzle is this?").waitFor();
  await paste(page, "Dear Santa,\nhello?");
  await waitForAlert(page, "No puzzle takes an input like this");

  const machines = core.sample(2024, 13, 5, 1).slice(0, -20);
  await paste(page, machines);
  await page.getByRole("button", { name: "2024 day 13" }).click();
  await waitForAlert(page, solve(2024, 13, machines).error.message);
});

pageTest("a short input that comes without a paste event replaces the text", async (page) => {
  await visit(page);
  await inputBox(page).click();
  for (const day of [25, 10]) {
    const text = core.sample(2015, day, 2, 1).trim();
    await page.keyboard.insertText(text);
    assert.equal(await inputBox(page).inputValue(), text);
    await waitForAnswers(page, solve(2015, day, text));
  }
});

pageTest("nothing of the last input's working stays beside a new text", async (page) => {
  await page.addInitScript(() => {
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (!(window.stalled && request[0] === "openStory")) send.call(this, request);
    };
  });
  await visit(page);
  await openTool(page, "Working");
  await page.getByRole("table").waitFor();
  await page.evaluate(() => (window.stalled = true));
  await pasteAndSolve(page, 2024, 16, MAZE);
  for (const old of [page.getByRole("table"), slider(page), page.locator(".player-caption")]) {
    assert.equal(await old.isVisible(), false);
  }
});

pageTest("settings solve again at once, and never carry over to a new input", async (page) => {
  await visit(page);
  await pasteAndSolve(page, 2024, 16, MAZE);
  const turn = setting(page, 2024, 16, "turn");
  await turn.fill("x");
  await waitForAlert(page, solve(2024, 16, MAZE, "turn=x").error.message);
  await turn.fill("7");
  await waitForAnswers(page, solve(2024, 16, MAZE, "turn=7"));

  const other = core.sample(2024, 16, 9, 1);
  await pasteAndSolve(page, 2024, 16, other);
  await button(page, "Restore").click();
  await waitForAnswers(page, solve(2024, 16, other, "turn=7"));

  await pasteAndSolve(page, 2015, 2, core.sample(2015, 2, 2, 1));
  assert.equal(await button(page, "Restore").count(), 0);

  await pasteAndSolve(page, 2024, 18, "1,1\n2,5\n6,3\n3,3\n");
  await page.getByRole("button", { name: /^Guessed size=7/ }).waitFor();
  assert.equal(await setting(page, 2024, 18, "size").inputValue(), "7");
});

pageTest("a sequence of spells is built word by word", async (page) => {
  await visit(page);
  const boss = "Hit Points: 8\nDamage: 3\n";
  await pasteAndSolve(page, 2015, 22, boss);
  const { settings } = core.catalogue().find(({ year, day }) => year === 2015 && day === 22);
  const { key, words } = settings.find((info) => info.words.length > 0);
  for (const word of [words[0], words[1], words[0]]) await button(page, `Add ${word}`).click();
  await button(page, `Remove 2 ${words[1]}`).click();
  await pictured(page);
  await openTool(page, "Working");
  const { method } = core.openStory(2015, 22, Buffer.from(boss), `${key}=${words[0]},${words[0]}`);
  await page.getByText(method.replaceAll(/\p{Cc}/gu, "")).waitFor();
});

pageTest("painting edits the text and solves again, with undo", async (page) => {
  await visit(page);
  await pasteAndSolve(page, 2024, 16, MAZE);
  await pictured(page);
  const [wall] = core.openStory(2024, 16, Buffer.from(MAZE), "").brushes;
  await page.locator(".stage").getByRole("button", { name: wall.label }).click();
  const { x, y, width, height } = await page.locator(".stage canvas").first().boundingBox();
  await page.mouse.move(x + width * 0.35, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.65, y + height / 2, { steps: 5 });
  await page.mouse.up();
  await page.waitForFunction(() => document.querySelector("#input").value.includes("\n#.###"));
  await pictured(page);
  await waitForAnswers(page, solve(2024, 16, await inputBox(page).inputValue()));

  await page.getByRole("button", { name: "Undo" }).click();
  await waitForAnswers(page, solve(2024, 16, MAZE));
  assert.equal(await inputBox(page).inputValue(), MAZE);
});

pageTest("the gallery shows every puzzle and opens one", async (page) => {
  await visit(page);
  await page.getByRole("button", { name: "All puzzles" }).click();
  const pictures = page.getByRole("dialog").locator("img");
  await pictures.first().evaluate((image) => image.decode());
  assert.equal(await pictures.count(), core.catalogue().length);
  await page.getByRole("searchbox").fill("2024 12");
  await page.getByRole("searchbox").press("Enter");
  await waitForAnswers(page, solve(2024, 12, core.sample(2024, 12, 1, 1)));
});
