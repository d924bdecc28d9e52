import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import {
  button,
  core,
  inputBox,
  MAZE,
  pageTest,
  pasteAndSolve,
  pictured,
  site,
  slider,
  solve,
  visit,
  waitForAlert,
  waitForAnswers,
} from "./support.ts";

const linkField = (page) => page.getByRole("textbox", { name: "Link" });
const packed = (text) => gzipSync(text).toString("base64url");

pageTest("a link carries the puzzle, seed, settings and step", async (page) => {
  const fragment = "#v=1&p=2024-16&seed=7&set=turn%3D5&step=12";
  await visit(page, fragment);
  await waitForAnswers(page, solve(2024, 16, core.sample(2024, 16, 7, 1), "turn=5"));
  await button(page, "Share").click();
  assert.equal(await linkField(page).inputValue(), site.url + fragment);

  const code = await page.getByRole("textbox", { name: "Embed code" }).inputValue();
  await page.goto(`${site.url}icon.svg`);
  await page.goto(/src="(.*?)"/.exec(code)[1].replaceAll("&amp;", "&"));
  await pictured(page);
  await slider(page).waitFor();
  assert.equal(await inputBox(page).count(), 0);
  assert.equal(await page.getByRole("link").getAttribute("href"), site.url + fragment);
});

pageTest("play stops behind Share, so the link's step is the picture's", async (page) => {
  await visit(page);
  await button(page, "Play").click();
  await button(page, "Share").click();
  await page.locator("[aria-label=Play]").waitFor();
  const step = await page.locator("[aria-label=Step]").inputValue();
  assert.match(await linkField(page).inputValue(), new RegExp(`&step=${step}$`));
});

pageTest("a link carries one's own input only when asked to", async (page) => {
  await visit(page);
  await pasteAndSolve(page, 2024, 16, MAZE);
  await pictured(page);
  assert.equal(page.url(), `${site.url}#v=1&p=2024-16`);
  await button(page, "Share").click();
  assert.doesNotMatch(await linkField(page).inputValue(), /in=/);
  await page.getByLabel("Include my input").check();
  await page.waitForFunction(() => document.querySelector("[readonly]")?.value.includes("&in="));

  const friend = await page.context().browser().newPage({ serviceWorkers: "block" });
  await friend.goto(await linkField(page).inputValue());
  await waitForAnswers(friend, solve(2024, 16, MAZE));
  await friend.close();
});

pageTest("bad links get a message and overwrite nothing, and markup stays text", async (page) => {
  await visit(page);
  await pasteAndSolve(page, 2024, 16, MAZE);
  const faults = [
    [`v=1&p=2024-16&in=${packed(MAZE).slice(0, -6)}`, "damaged"],
    [`v=1&p=2024-16&in=${packed("#".repeat(core.maxInputBytes + 1))}`, "too large"],
    ["v=1&p=2024-16&set=nonsense%3D1", "damaged"],
    ["v=2&p=2024-16", "newer"],
    ["v=1&p=<b>&seed=1", "damaged"],
  ];
  for (const [fragment, message] of faults) {
    await page.goto(`${site.url}#${fragment}`);
    await waitForAlert(page, message);
    assert.equal(await inputBox(page).inputValue(), MAZE);
  }

  const markup = "<img/src=x/onerror=alert(1)>";
  await page.goto(`${site.url}#v=1&p=2024-16&set=turn%3D${markup}&in=${packed(markup)}`);
  await page.getByText(`With turn=${markup}`).waitFor();
  assert.equal(await inputBox(page).inputValue(), markup);
  assert.equal(await page.locator("main img").count(), 0);

  await page.goto(site.url);
  await waitForAnswers(page, solve(2024, 16, MAZE));
});
