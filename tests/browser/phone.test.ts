import assert from "node:assert/strict";
import {
  answer,
  button,
  core,
  MAZE,
  openTool,
  pageTest,
  pictured,
  serve,
  solve,
  visit,
} from "./support.ts";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Waits until all of something is on the screen, with nothing over its middle. */
async function inView(locator) {
  await locator.page().waitForFunction(
    (element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const over = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      return fits && element.contains(over);
    },
    await locator.elementHandle(),
  );
}

const picture = (page) => page.locator(".player-picture");

/** Scrolls as a thumb would, until the picture is out of sight. */
const scrollPastPicture = (page) =>
  page.locator(".tools").evaluate((tools) => tools.scrollIntoView());

pageTest(
  "a tapped row or an added spell shows the picture beside it",
  async (page) => {
    await visit(page, "#v=1&p=2015-22");
    await scrollPastPicture(page);
    const spell = page.getByRole("button", { name: /^Add / }).first();
    await spell.tap();
    await inView(picture(page));
    await inView(spell);
    await pictured(page);

    await openTool(page, "Working");
    await page.locator("[data-dock]").waitFor({ state: "detached" });
    await scrollPastPicture(page);
    const cell = page.getByRole("cell").first();
    await cell.tap();
    await inView(picture(page));
    await inView(cell);

    await button(page, "Go to the player").tap();
    await inView(page.getByRole("slider", { name: "Step", exact: true }));
  },
  PHONE,
);

pageTest(
  "a loaded case brings its answers into view",
  async (page) => {
    await visit(page);
    await openTool(page, "Tests");
    await button(page, "Load").first().tap();
    await inView(answer(page, 1));
  },
  PHONE,
);

pageTest(
  "the list of files shows its answers without scrolling sideways",
  async (page) => {
    await visit(page);
    const files = [MAZE, core.sample(2024, 13, 2, 1)].map((text, index) => ({
      name: `a-rather-long-name-for-a-puzzle-input-${index}.txt`,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    }));
    await page.getByLabel("Open files").setInputFiles(files);
    await page.getByText("Solved 2 of 2 files").waitFor();
    await inView(page.getByRole("dialog").getByText(solve(2024, 13, files[1].buffer).part2));
  },
  PHONE,
);

pageTest(
  "an embed fits its host",
  async (page) => {
    await visit(page);
    await button(page, "Share").tap();
    const code = await page.getByRole("textbox", { name: "Embed code" }).inputValue();
    const host = await serve(() => `<meta name="viewport" content="width=device-width">${code}`);
    await page.goto(host.url);
    await pictured(page.frameLocator("iframe"));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  },
  PHONE,
);
