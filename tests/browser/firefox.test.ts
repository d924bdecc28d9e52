import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { core, findProgram, MAZE, PATIENCE_MS, site, solve } from "./support.ts";

test("Firefox solves a paste, draws it and remembers it", async () => {
  await using browser = await launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
    timeout: PATIENCE_MS,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));

  async function waitForPictureOf(text) {
    await page.waitForFunction(
      (wanted) => document.querySelector("[aria-label='Part 1 answer']")?.textContent === wanted,
      {},
      solve(2024, 16, text).part1,
    );
    await page.waitForSelector(".stage[aria-busy=false] [aria-label=Step]");
  }

  await page.goto(site.url);
  await waitForPictureOf(core.sample(2024, 16, 1, 1));
  await page.click("#input");
  await page.evaluate((text) => navigator.clipboard.writeText(text), MAZE);
  const modifier = process.platform === "darwin" ? "Meta" : "Control";
  await page.keyboard.down(modifier);
  await page.keyboard.press("v");
  await page.keyboard.up(modifier);
  await waitForPictureOf(MAZE);

  await page.click("[role=tab]:nth-child(2)");
  await page.waitForSelector("tbody td");
  await page.reload();
  await waitForPictureOf(MAZE);
  assert.deepEqual(errors, []);
});
