import axe from "axe-core";
import assert from "node:assert/strict";
import {
  answer,
  button,
  inputBox,
  MAZE,
  openTool,
  pageTest,
  paste,
  pasteAndSolve,
  pictured,
  slider,
  visit,
  waitForAlert,
} from "./support.ts";

async function audit(page, selector) {
  const { violations } = await page.evaluate(
    (scope) => window.axe.run(scope ?? document, { resultTypes: ["violations"] }),
    selector,
  );
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    [],
  );
}

for (const colorScheme of ["light", "dark"]) {
  pageTest(
    `axe finds nothing serious in the ${colorScheme} theme`,
    async (page) => {
      await visit(page);
      await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
      await page.evaluate(axe.source);
      await audit(page);

      await pasteAndSolve(page, 2024, 16, MAZE);
      await openTool(page, "Working");
      await page.getByRole("cell").first().click();
      await audit(page, ".tools");
      for (const name of ["Check", "Compare", "Tests"]) {
        await openTool(page, name);
        await audit(page, ".tools");
      }
      for (const name of ["All puzzles", "Share", "Manage"]) {
        await page.getByRole("button", { name }).click();
        await audit(page, "dialog");
        await page.keyboard.press("Escape");
      }
      await paste(page, MAZE.replace("E", "?"));
      await waitForAlert(page, "Line 2");
      await audit(page, ".bench");
      assert.equal(await page.getByRole("status", { name: /^Part . answer$/ }).count(), 2);
    },
    { colorScheme },
  );
}

pageTest(
  "a desktop shows input, answers and picture at once, the picture largest",
  async (page) => {
    await visit(page);
    for (const part of [inputBox(page), answer(page, 2), slider(page)]) {
      const { y, height } = await part.boundingBox();
      assert.ok(y + height <= 900);
    }
    const { width, height } = await page.locator(".stage").boundingBox();
    assert.ok(width * height > (1400 * 900) / 2);
  },
);

pageTest(
  "a phone reaches every tool by touch, with no sideways scrolling",
  async (page) => {
    await visit(page);
    await pasteAndSolve(page, 2024, 16, MAZE);
    await pictured(page);
    for (const tab of await page.getByRole("tab").all()) {
      await tab.tap();
      assert.equal(await tab.getAttribute("aria-selected"), "true");
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
    }
    await button(page, "Load").first().tap();
    await button(page, "Back to mine").waitFor();
  },
  { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
);
