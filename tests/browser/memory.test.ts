import assert from "node:assert/strict";
import {
  button,
  core,
  inputBox,
  MAZE,
  pageTest,
  paste,
  pasteAndSolve,
  pictured,
  site,
  solve,
  visit,
  waitForAlert,
  waitForAnswers,
} from "./support.ts";

const SAMPLE = core.sample(2024, 16, 1, 1);
const MACHINES = core.sample(2024, 13, 4, 1);

/** Runs `use` on the site's store, after every write that was asked for before. */
const inStore = (page, mode, method, ...parameters) =>
  page.evaluate(
    async (call) => {
      const settled = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const database = await settled(indexedDB.open("puzzlescope"));
      const store = database.transaction("drafts", call.mode).objectStore("drafts");
      return settled(store[call.method](...call.parameters));
    },
    { mode, method, parameters },
  );

pageTest("inputs and settings survive a reload until they are forgotten", async (page) => {
  await visit(page);
  await pasteAndSolve(page, 2024, 13, MACHINES);
  await pasteAndSolve(page, 2024, 16, MAZE);
  await page.getByRole("textbox", { name: "turn" }).fill("3");
  await pictured(page);
  await page.reload();
  await waitForAnswers(page, solve(2024, 16, MAZE, "turn=3"));

  await button(page, "Sample").click();
  await waitForAnswers(page, solve(2024, 16, SAMPLE));
  await button(page, "Back to mine").click();
  await waitForAnswers(page, solve(2024, 16, MAZE, "turn=3"));

  await page.getByRole("button", { name: "All puzzles" }).click();
  await page.getByRole("button", { name: "Day 13 Claw" }).click();
  await waitForAnswers(page, solve(2024, 13, MACHINES));

  await page.getByRole("switch").check();
  await button(page, "Forget everything").click();
  await button(page, "Erase it all").click();
  await waitForAnswers(page, solve(2024, 16, SAMPLE));
  assert.equal(await inStore(page, "readonly", "count"), 0);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

pageTest("a draft stored in format 1 opens whole", async (page) => {
  await visit(page);
  const draft = { puzzle: "2024-16", text: MAZE, settings: { turn: "2" }, origin: "own" };
  await inStore(page, "readwrite", "put", { version: 1, draft }, "last/2024-16");
  await inStore(page, "readwrite", "put", "2024-16", "puzzle");
  await page.goto(site.url);
  await waitForAnswers(page, solve(2024, 16, MAZE, "turn=2"));
});

pageTest("Back and Forward move between inputs", async (page) => {
  await visit(page);
  await pasteAndSolve(page, 2024, 16, MAZE);
  await pasteAndSolve(page, 2024, 13, MACHINES);
  await paste(page, "Puzzle inputs differ by user.  Please log in to get your puzzle input.\n");
  await waitForAlert(page, /log/);
  await page.goBack();
  await waitForAnswers(page, solve(2024, 13, MACHINES));
  await page.goBack();
  await waitForAnswers(page, solve(2024, 16, MAZE));
  await page.goForward();
  await waitForAnswers(page, solve(2024, 13, MACHINES));
  assert.equal(await inputBox(page).inputValue(), MACHINES);
});

pageTest("blocked or full storage is harmless", async (page) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", { get: () => structuredClone(window) });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await visit(page);
  await button(page, "Use the dark theme").click();
  await page.locator("html[data-theme=dark]").waitFor();
  await pasteAndSolve(page, 2024, 16, MAZE);
});
