import assert from "node:assert/strict";
import {
  button,
  inputBox,
  MAZE,
  pageTest,
  pasteAndSolve,
  pictured,
  serve,
  solve,
  visit,
  waitForAnswers,
} from "./support.ts";

const WITH_SERVICE_WORKER = { serviceWorkers: "allow" };

async function visitAndCache(page, host) {
  await page.goto(host.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

pageTest("the policy forbids requests to any other origin", async (page) => {
  await visit(page);
  const elsewhere = await serve();
  const directive = await page.evaluate((url) => {
    fetch(url).catch(() => {});
    return new Promise((resolve) => {
      addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
    });
  }, elsewhere.url);
  assert.equal(directive, "connect-src");
});

pageTest(
  "after one visit, the site works with its host gone",
  async (page) => {
    const host = await serve();
    await visitAndCache(page, host);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );

    host.close();
    await page.reload();
    await pasteAndSolve(page, 2024, 16, MAZE);
    await pictured(page);
    await button(page, "Use the dark theme").click();
    await page.getByRole("button", { name: "All puzzles" }).click();
    await page
      .getByRole("dialog")
      .locator("img")
      .first()
      .evaluate((image) => image.decode());
  },
  WITH_SERVICE_WORKER,
);

pageTest(
  "an update waits for the old page to close, and keeps what was typed",
  async (page) => {
    let released = false;
    const host = await serve((name, bytes) => {
      if (!released || !/^(index\.html|sw\.js)$/.test(name)) return bytes;
      return String(bytes)
        .replace("<html", "<html data-next")
        .replace(/(url:"index\.html",revision:")/, "$1next");
    });
    await visitAndCache(page, host);
    await pasteAndSolve(page, 2024, 16, MAZE);
    released = true;
    await page.evaluate(async () => {
      window.registration = await (await navigator.serviceWorker.ready).update();
    });
    await page.waitForFunction(() => window.registration.waiting);
    assert.equal(await inputBox(page).inputValue(), MAZE);
    await page.reload();
    await waitForAnswers(page, solve(2024, 16, MAZE));
    assert.equal(await page.locator("[data-next]").count(), 0);

    for (let tries = 0; tries < 50 && (await page.locator("[data-next]").count()) === 0; tries++) {
      await page.goto("about:blank");
      await page.waitForTimeout(100 * tries);
      await page.goto(host.url);
    }
    assert.equal(await page.locator("[data-next]").count(), 1);
    await waitForAnswers(page, solve(2024, 16, MAZE));
  },
  WITH_SERVICE_WORKER,
);
