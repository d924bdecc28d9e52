// Places where the page cannot work must say why.
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  button,
  core,
  DIST,
  inputBox,
  launch,
  openTool,
  pageTest,
  pictured,
  serve,
  site,
  visit,
  waitForAlert,
} from "./support.ts";

test("a page opened from disk says how to serve it", async () => {
  await using browser = await launch();
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(DIST, "index.html")).href);
  await waitForAlert(page, "cannot run from a file on disk");
});

pageTest(
  "a sandboxed frame says what it lacks, and works once it has that",
  async (page) => {
    const frameIn = async (sandbox) => {
      const source = `${site.url}#v=1&p=2024-16&embed=1`;
      const host = await serve(() => `<iframe sandbox="${sandbox}" src="${source}"></iframe>`);
      await page.goto(host.url);
      return page.frameLocator("iframe");
    };
    await waitForAlert(await frameIn("allow-scripts"), "allow-same-origin");
    await pictured(await frameIn("allow-scripts allow-same-origin"));
  },
  // Playwright's way of blocking them throws in a sandbox, and an embed registers none.
  { serviceWorkers: "allow" },
);

pageTest("an older browser is told which are supported", async (page) => {
  await page.addInitScript(() => delete window.CompressionStream);
  await page.goto(site.url);
  await waitForAlert(page, "Safari 16.4, Chrome 111, Firefox 115");
  assert.equal(await inputBox(page).count(), 0);
});

pageTest("the gallery and the settings need nothing newer than those", async (page) => {
  await page.addInitScript(() => {
    delete Map.groupBy;
    delete Object.groupBy;
  });
  await visit(page);
  await page.getByRole("textbox", { name: "turn" }).waitFor();
  await page.getByRole("button", { name: "All puzzles" }).click();
  assert.equal(await page.getByRole("dialog").locator("img").count(), core.catalogue().length);
});

test("the styles use nothing that Firefox 115 lacks and the build cannot rewrite", () => {
  const paths = globSync(join(DIST, "assets/*.css"));
  assert.ok(paths.length > 0);
  for (const path of paths) {
    assert.equal(
      /:has\(|\dr?lh\b|&|@scope|@starting-style/.exec(readFileSync(path, "utf8"))?.[0],
      undefined,
    );
  }
});

for (const [what, pattern] of [
  ["page", "**/index-*.js"],
  ["worker", "**/worker-*.js"],
]) {
  pageTest(`a ${what} script that does not arrive is blamed on the connection`, async (page) => {
    await page.route(pattern, (route) => route.abort());
    await page.goto(site.url);
    await waitForAlert(page, "could not be downloaded");
  });
}

pageTest("a worker script that does not start is not blamed on memory", async (page) => {
  await page.route("**/worker-*.js", (route) => route.fulfill({ body: 'import "nothing";' }));
  await page.goto(site.url);
  await waitForAlert(page, "script did not start");
  assert.equal(await page.getByText(/memory|Working…/).count(), 0);
});

pageTest("while the module loads, the gallery says so", async (page) => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  await page.goto(site.url);
  await page.getByRole("button", { name: "All puzzles" }).click();
  await page.getByText("Loading the puzzles…").waitFor();
  release();
  await page.getByRole("button", { name: "Day 13 Claw" }).waitFor();
});

pageTest("no text box corrects what is typed", async (page) => {
  await visit(page);
  for (const name of ["Puzzle", "Working", "Check", "Compare"]) {
    await openTool(page, name);
    await page.getByRole("tabpanel").locator("input, textarea").first().waitFor();
    assert.equal(
      await page
        .locator(
          ".intake textarea:not([autocorrect=off]), .tools :is(input, textarea):not([autocorrect=off])",
        )
        .count(),
      0,
    );
  }
});

pageTest(
  "a button takes the focus even where a click does not give it, as in Safari",
  async (page) => {
    await visit(page);
    await page.evaluate(() => addEventListener("mousedown", (event) => event.preventDefault()));
    await openTool(page, "Working");
    await page.keyboard.press("ArrowRight");
    await page.getByRole("tabpanel", { name: "Check" }).waitFor();
    await button(page, "Share").click();
    await page.keyboard.press("Escape");
    await button(page, "Share").and(page.locator(":focus")).waitFor();
  },
);

pageTest("a download's address outlives the click, as Safari needs", async (page) => {
  await visit(page);
  await openTool(page, "Working");
  await page.evaluate(() => (URL.revokeObjectURL = () => (window.revoked = true)));
  await Promise.all([page.waitForEvent("download"), button(page, "CSV").click()]);
  assert.equal(await page.evaluate(() => window.revoked), undefined);
});
