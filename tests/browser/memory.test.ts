import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import format1 from "./fixtures/format-1.json" with { type: "json" };
import {
  answer,
  button,
  choosePuzzle,
  core,
  inputBox,
  MAZE,
  pageTest,
  paste,
  pasteAndSolve,
  PATIENCE_MS,
  pictured,
  serve,
  site,
  solve,
  visit,
  waitForAlert,
  waitForAnswers,
  waitForText,
} from "./support.ts";

const SAMPLE = core.sample(2024, 16, 1, 1);
const REAL = core.sample(2024, 16, 8, 1);
const MACHINES = core.sample(2024, 13, 4, 1);

/** Runs a call on the site's store, after every write that was begun before. */
const inStore = (page, mode, method, ...parameters) =>
  page.evaluate(
    async (call) => {
      const settled = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const opening = indexedDB.open("puzzlescope");
      opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore("drafts"));
      const database = await settled(opening);
      const store = database.transaction("drafts", call.mode).objectStore("drafts");
      return settled(store[call.method](...call.parameters));
    },
    { mode, method, parameters },
  );

async function waitForStore(page, method, isWanted) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!isWanted(await inStore(page, "readonly", method))) {
    assert.ok(Date.now() < deadline, "the store never came to hold what it should");
  }
}

const waitUntilSaved = (page, text) => waitForStore(page, "getAll", (all) => all.includes(text));
const waitForBox = (page, text) =>
  page.waitForFunction((wanted) => document.querySelector("#input").value === wanted, text);
const badge = (page) => page.locator(".badge");
const chips = (page) => page.getByRole("group", { name: "Saved inputs" });

/** A new tab has no history, as after a restart. */
async function reopen(page) {
  const next = await page.context().newPage();
  await page.close();
  await visit(next);
  return next;
}

async function pasteOver(page, year, day, text) {
  await inputBox(page).selectText();
  await pasteAndSolve(page, year, day, text);
  await pictured(page);
}

async function backToMine(page, text) {
  await button(page, "Back to mine").click();
  await waitForBox(page, text);
}

pageTest("inputs and settings survive a reload until they are forgotten", async (page) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.askedToPersist = true);
  });
  await visit(page);
  assert.equal(await page.evaluate(() => window.askedToPersist), undefined);
  await pasteAndSolve(page, 2024, 13, MACHINES);
  await page.waitForFunction(() => window.askedToPersist);
  await pasteAndSolve(page, 2024, 16, MAZE);
  await page.getByRole("textbox", { name: "turn" }).fill("3");
  await pictured(page);
  await page.reload();
  await waitForAnswers(page, solve(2024, 16, MAZE, "turn=3"));

  await button(page, "Sample").click();
  await waitForAnswers(page, solve(2024, 16, SAMPLE));
  await button(page, "Back to mine").click();
  await waitForAnswers(page, solve(2024, 16, MAZE, "turn=3"));

  await choosePuzzle(page, "Claw");
  await waitForAnswers(page, solve(2024, 13, MACHINES));

  await page.getByRole("switch").check();
  await button(page, "Forget everything").click();
  await button(page, "Erase it all").click();
  await waitForAnswers(page, solve(2024, 16, SAMPLE));
  assert.equal(await inStore(page, "readonly", "count"), 0);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
  assert.equal(await chips(page).count(), 0);
});

pageTest("the real input is still mine after examples and a restart", async (first) => {
  await visit(first);
  const other = MAZE.replace("#.#.####", "#.#.#.##");
  for (const text of [MAZE, REAL, core.sample(2024, 16, 2, 5), other, MAZE]) {
    await pasteOver(first, 2024, 16, text);
  }
  const page = await reopen(first);
  await waitForBox(page, MAZE);
  await backToMine(page, REAL);
  await waitForText(badge(page), "Yours");
  assert.equal(await button(page, "Back to mine").count(), 0);
  assert.equal(await page.locator(".chip").count(), 4);
  await button(chips(page), "Pasted 3").click();
  await waitForBox(page, other);
});

pageTest("inputs are named, chosen as mine, deleted and brought back", async (page) => {
  await visit(page);
  await pasteOver(page, 2024, 16, REAL);
  await pasteOver(page, 2024, 16, MAZE);
  await button(page, "Manage").click();
  const row = (name) => page.getByRole("listitem", { name, exact: true });
  await row("Pasted").getByLabel("Name").pressSequentially("<b>Small");
  await row("<b>Small").getByLabel("My real input").check();
  await button(row("Pasted"), "Open").click();
  await waitForBox(page, REAL);
  await pictured(page);
  await page.reload();
  await backToMine(page, MAZE);

  await button(page, "Manage").click();
  await button(row("<b>Small"), "Delete").click();
  await waitForBox(page, REAL);
  await button(page.getByRole("dialog"), "Undo").click();
  await button(row("<b>Small"), "Open").click();
  await waitForBox(page, MAZE);

  await button(page, "Manage").click();
  for (const name of ["<b>Small", "Yours"]) await button(row(name), "Delete").click();
  await waitForBox(page, SAMPLE);
  await waitForStore(page, "getAll", (all) => !all.includes(REAL) && !all.includes(MAZE));
});

pageTest("a stroke or a key makes an Edited copy, with a way back", async (page) => {
  await visit(page);
  await pasteOver(page, 2024, 16, MAZE);
  const [wall] = core.openStory(2024, 16, Buffer.from(MAZE), "").brushes;
  await page.locator(".stage").getByRole("button", { name: wall.label }).click();
  async function paint() {
    const canvas = page.locator(".stage canvas").first();
    const { width, height } = await canvas.boundingBox();
    await canvas.click({ position: { x: width / 2 - 10, y: height / 2 } });
    await waitForText(badge(page), "Edited");
    await pictured(page);
  }

  for (const focused of [page.getByRole("tab", { name: "Puzzle" }), inputBox(page)]) {
    await paint();
    await focused.press("ControlOrMeta+z");
    await waitForText(badge(page), "Yours");
    await pictured(page);
    assert.equal(await page.locator(".chip").count(), 1);
  }

  await paint();
  const painted = await inputBox(page).inputValue();
  await waitUntilSaved(page, painted);
  await page.reload();
  await waitForText(badge(page), "Edited");
  await waitForBox(page, painted);
  await backToMine(page, MAZE);

  await inputBox(page).press("ControlOrMeta+End");
  await page.keyboard.type("#?");
  await waitForText(badge(page), "Edited");
  await backToMine(page, MAZE);
  await button(chips(page), "Edited").click();
  await waitForBox(page, painted);
});

pageTest("a typed text is saved once, under the puzzle that it ends as", async (first) => {
  await visit(first);
  const garden = core.sample(2024, 12, 3, 1);
  await pasteOver(first, 2024, 12, garden);
  await choosePuzzle(first, "Wizard 20XX");
  await waitForText(badge(first), "Sample 1");
  await button(first, "Clear").click();
  const boss = "Hit Points: 101\nDamage: 7\nArmor: 3";
  for (const key of boss) {
    await first.keyboard.type(key);
    await first.locator(".stage[aria-busy=false]").waitFor();
  }
  await waitForAnswers(first, solve(2015, 21, boss));
  await button(first, "Sample").click();
  await waitForText(badge(first), "Sample 1");
  await pictured(first);

  const page = await reopen(first);
  await backToMine(page, boss);
  await choosePuzzle(page, "Garden Groups");
  await waitForBox(page, garden);
  assert.equal(await page.locator(".chip").count(), 1);
});

pageTest("prose or a URL gets a message from a puzzle that would answer anything", async (page) => {
  await visit(page);
  const memory = core.sample(2024, 3, 2, 1);
  await pasteOver(page, 2024, 3, memory);
  for (const stray of ["Dear Santa,\nhow are you?\n".repeat(999), "https://example.org/a/page"]) {
    await inputBox(page).selectText();
    await paste(page, stray);
    await waitForAlert(page, "does not look like an input for 2024 day 3");
    assert.equal(await answer(page, 1).textContent(), "");
    await choosePuzzle(page, "2024 3");
    await waitForBox(page, memory);
  }
});

pageTest("two tabs keep each other's inputs, and each reloads to its own", async (one) => {
  await visit(one);
  const other = await one.context().newPage();
  await visit(other);
  await pasteOver(other, 2024, 16, REAL);
  await one.bringToFront();
  await pasteOver(one, 2024, 16, MAZE);
  await backToMine(one, REAL);
  for (const [page, key] of [
    [one, "1"],
    [other, "2"],
  ]) {
    await page.bringToFront();
    await inputBox(page).press("ControlOrMeta+End");
    await page.keyboard.type(key);
    await waitUntilSaved(page, REAL + key);
  }
  await one.bringToFront();
  await one.reload();
  await waitForBox(one, `${REAL}1`);
  await one.locator(".chip").nth(3).waitFor();
  await backToMine(one, REAL);
});

pageTest("Back and Forward move between inputs, however many", async (page) => {
  await visit(page);
  await pasteAndSolve(page, 2024, 16, MAZE);
  await pasteAndSolve(page, 2024, 13, MACHINES);
  await paste(page, "Puzzle inputs differ by user.  Please log in to get your puzzle input.\n");
  await waitForAlert(page, /log/);
  await page.goBack();
  await waitForAnswers(page, solve(2024, 13, MACHINES));
  await page.reload();
  await page.goBack();
  await waitForAnswers(page, solve(2024, 16, MAZE));
  await page.goForward();
  await waitForAnswers(page, solve(2024, 13, MACHINES));

  for (let size = 1; size <= 35; size++) {
    await inputBox(page).selectText();
    await pasteAndSolve(page, 2015, 2, `${size}x2x3\n4x5x6\n`);
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(history.state)), /x2x3/);
    await page.goBack();
    await waitForBox(page, MACHINES);
  }
});

pageTest("pastes made while the module cannot be downloaded are kept", async (page) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(`${site.url}#v=1&p=2024-16&seed=2`);
  await waitForAlert(page, "could not be downloaded");
  for (const text of [MACHINES, REAL, MAZE]) await paste(page, text);
  await waitUntilSaved(page, MAZE);
  await page.reload();
  await waitForBox(page, MAZE);

  await page.unrouteAll();
  await page.reload();
  await waitForAnswers(page, solve(2024, 16, MAZE));
  await backToMine(page, REAL);
  await choosePuzzle(page, "Claw");
  await waitForAnswers(page, solve(2024, 13, MACHINES));
});

pageTest("all that release 0.1.0 stored opens whole", async (page) => {
  await page.goto(`${site.url}icon.svg`);
  for (const [key, value] of Object.entries(format1.drafts)) {
    await inStore(page, "readwrite", "put", value, key);
  }
  await page.evaluate((items) => Object.assign(localStorage, items), format1.localStorage);
  await visit(page);
  await waitForAnswers(page, solve(2024, 16, MAZE, "turn=3"));
  await page.locator("html[data-theme=dark]").waitFor();
  await waitForStore(page, "getAllKeys", (keys) => keys.every((key) => key.startsWith("2/")));
  await waitForStore(page, "getAll", ([entries]) => !entries.some(({ waiting }) => waiting));

  const old = (key) => format1.drafts[key]?.draft;
  const puzzles = new Set(Object.values(format1.drafts).map(({ draft }) => draft?.puzzle));
  for (const puzzle of [...puzzles].filter(Boolean)) {
    const [own, last] = [old(`own/${puzzle}`), old(`last/${puzzle}`)];
    // A typed text that only passed through a puzzle, or an emptied box, gives way to the input.
    const first = own && last.detect ? own : last;
    await page.goto(`${site.url}#v=1&p=${puzzle}`);
    await waitForBox(page, first.text.replaceAll("\r", ""));
    for (const pair of Object.entries(first.settings)) {
      await page.getByText(`With ${pair.join("=")}`).waitFor();
    }
    if (own && own.text !== first.text) await backToMine(page, own.text);
  }
});

pageTest("with storage full, the page says so, and saves once there is room", async (page) => {
  const host = await serve();
  await page.goto(`${host.url}icon.svg`);
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(host.url);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 2_000_000 });
  await page.goto(host.url);
  await pasteOver(page, 2024, 16, REAL);
  await waitUntilSaved(page, REAL);

  // The browser would compress anything less random.
  const large = randomBytes(4_000_000).toString("base64");
  await paste(page, large);
  await waitForAlert(page, "Not saved");
  await pasteOver(page, 2024, 16, MAZE);
  await waitUntilSaved(page, MAZE);
  await backToMine(page, REAL);
  await waitForAlert(page, "Not saved");

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  // Every change tries again, so the last one may already have got there.
  await button(page, "Try to save again").evaluateAll(([again]) => again?.click());
  await page.getByText("Not saved").waitFor({ state: "detached" });
  await waitUntilSaved(page, large);
});

pageTest(
  "with storage blocked, the page says so, and the list lasts for the visit",
  async (page) => {
    await page.addInitScript(() => {
      for (const name of ["localStorage", "indexedDB"]) {
        Object.defineProperty(window, name, { get: () => structuredClone(window) });
      }
    });
    await visit(page);
    await button(page, "Use the dark theme").click();
    await page.locator("html[data-theme=dark]").waitFor();
    await pasteOver(page, 2024, 16, REAL);
    await waitForAlert(page, "Not saved");
    await pasteOver(page, 2024, 16, MAZE);
    await backToMine(page, REAL);
  },
);
