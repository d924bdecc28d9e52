import assert from "node:assert/strict";
import {
  answer,
  button,
  core,
  inputBox,
  MAZE,
  pageTest,
  paste,
  pasteAndSolve,
  pictured,
  serve,
  site,
  solve,
  visit,
  waitForAlert,
  waitForAnswers,
  waitForText,
} from "./support.ts";

const wideMaze = (side) => `S${".".repeat(side - 2)}E\n${`${"#".repeat(side)}\n`.repeat(side - 1)}`;

/** Opens the site with `code` run in its workers before their own script. */
async function visitWithWorker(page, code) {
  const host = await serve((name, bytes) =>
    name.includes("/worker-") ? `${code};${bytes}` : bytes,
  );
  await page.goto(host.url);
  await pictured(page);
}

const ENDLESS = `${MAZE}\n\n`;
const SPIN_ON_ENDLESS = `addEventListener("message", ({ data: [name, problem] }) => {
  if (name !== "solve" || !problem.text.endsWith("\\n\\n")) return;
  postMessage({ fraction: 0.25, part1: "1234" });
  for (;;);
})`;

pageTest("long work shows part 1 and progress, and yields to Cancel or new input", async (page) => {
  await visitWithWorker(page, SPIN_ON_ENDLESS);
  await paste(page, ENDLESS);
  await waitForText(answer(page, 1), "1234");
  assert.equal(await page.getByRole("progressbar").getAttribute("value"), "0.25");
  assert.equal(await answer(page, 2).textContent(), "");
  await button(page, "Cancel").click();
  await waitForAlert(page, "Cancelled");
  assert.equal(await inputBox(page).inputValue(), ENDLESS);

  await button(page, "Try again").click();
  await page.locator("progress[value]").waitFor();
  await pasteAndSolve(page, 2024, 16, MAZE);
  await pictured(page);
});

pageTest("Cancel stops a real search, and its text is kept", async (page) => {
  await visit(page, "#v=1&p=2015-4");
  await pasteAndSolve(page, 2015, 4, "qzmtbrkd");
  const { settings } = core.catalogue().find(({ year, day }) => year === 2015 && day === 4);
  const { label, max } = settings.find(({ key }) => key === "zeros2");
  await page.getByRole("textbox", { name: label }).fill(max);
  const stopped = Promise.any(
    page.workers().map((worker) => new Promise((closed) => worker.once("close", closed))),
  );
  // Clicked from the page as soon as the search reports, so that it cannot finish first.
  await page.waitForFunction(() => {
    document.querySelector(".progress progress[value] + button")?.click();
    return document.querySelector("#trouble").textContent.includes("Cancelled");
  });
  await stopped;
  assert.equal(await answer(page, 2).textContent(), "");
  await button(page, "Reset").click();
  await waitForAnswers(page, solve(2015, 4, "qzmtbrkd"));
});

pageTest("of many quick inputs, the last one wins", async (page) => {
  await visit(page);
  const texts = [core.sample(2024, 16, 2, 10), core.sample(2024, 12, 2, 1), MAZE];
  await inputBox(page).evaluate(async (box, all) => {
    for (const text of all) {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
      await new Promise(requestAnimationFrame);
    }
  }, texts);
  await pictured(page);
  assert.equal(await answer(page, 1).textContent(), solve(2024, 16, MAZE).part1);
  assert.equal(await inputBox(page).inputValue(), MAZE);
});

pageTest(
  "after running out of memory, the text stays and the next input is solved",
  async (page) => {
    await visitWithWorker(
      page,
      `const { grow } = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (pages) {
      return grow.call(this, this.buffer.byteLength / 65536 + pages > 1024 ? 1e6 : pages);
    }`,
    );
    await paste(page, wideMaze(3000));
    await waitForAlert(page, "memory");
    await page.getByText("of 9,003,000 characters").waitFor();
    await pasteAndSolve(page, 2024, 16, MAZE);
  },
);

pageTest("a 16 MiB paste is read whole, and a larger one is refused", async (page) => {
  await visit(page);
  async function pasteAfterBlankLines(size) {
    await page.evaluate(
      ([maze, length]) =>
        navigator.clipboard.writeText(`\n${maze}`.padStart(length, `${" ".repeat(63)}\n`)),
      [MAZE, size],
    );
    await inputBox(page).press("ControlOrMeta+V");
  }
  await pasteAfterBlankLines(core.maxInputBytes);
  await waitForAnswers(page, solve(2024, 16, MAZE));
  assert.ok((await inputBox(page).inputValue()).length < 100_000);
  await pasteAfterBlankLines(core.maxInputBytes + 1);
  await waitForAlert(page, "16 MiB");
  assert.equal(await answer(page, 1).textContent(), "");
});

pageTest("a browser without SIMD gets a plain message", async (page) => {
  await page.addInitScript(() => {
    WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("invalid opcode 0xfd"));
  });
  await page.goto(site.url);
  await waitForAlert(page, "needs WebAssembly with SIMD");
});
