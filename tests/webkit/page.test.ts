// The page's main flow in WebKitGTK, which shares Safari's engine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { core, site, solve } from "../browser/support.ts";
import { CONTROL, eventually, launchWebKit } from "./driver.ts";
import { spreadOver } from "./support.ts";

/** The engine optimises the module only after several pastes. */
const PASTES = 20;
/** Not the seed of the sample that the page opens with. */
const SEED = 7;

/** Samples that no other puzzle could claim, so that the page has no question to ask. */
function unmistakableSamples() {
  const samples = spreadOver(core.catalogue(), 3 * PASTES)
    .map(({ year, day }) => ({ year, day, text: core.sample(year, day, SEED, 1) }))
    .filter(({ text }) => {
      const { sure, candidates } = core.detect(Buffer.from(text), "");
      return sure && candidates.length === 1;
    });
  return spreadOver(samples, PASTES);
}

/** Runs in the page. */
function findNamed(name) {
  const namesOf = (element) => [
    element.ariaLabel,
    ...[...(element.labels ?? []), ...(element.ariaLabelledByElements ?? [])].map(
      (label) => label.textContent,
    ),
    element.matches("button, a") ? element.textContent : null,
  ];
  return [...document.querySelectorAll("body *")].find(
    (element) =>
      element.getClientRects().length > 0 && namesOf(element).some((text) => text?.trim() === name),
  );
}

/** Runs in the page. WebKit lets a script write to the clipboard only while the user copies. */
function offerForCopying(text) {
  const onCopy = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("copy", onCopy, { capture: true, once: true });
}

/** Runs in the page. */
function collectErrors() {
  globalThis.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
}

async function named(page, name) {
  const element = await page.evaluate(findNamed, name);
  assert.ok(element, `Nothing is named "${name}".`);
  return element;
}

const click = (page, name) => eventually(async () => page.click(await named(page, name)));

async function paste(page, text) {
  await click(page, "Puzzle input");
  await page.press(CONTROL, "a");
  await page.evaluate(offerForCopying, text);
  await page.press(CONTROL, "c");
  await page.press(CONTROL, "v");
}

/** Waits for the answers, and for a story as long as the one that Node makes. */
async function waitForWorking(page, { year, day, text }) {
  const { part1, part2 } = solve(year, day, text);
  const { steps } = core.openStory(year, day, Buffer.from(text), "");
  const read = async (name, reading) => page.evaluate(reading, await named(page, name));
  const answer = (part) => read(`Part ${part} answer`, (output) => output.textContent);
  await eventually(async () => {
    const lastStep = await read("Step", (slider) => Number(slider.max ?? slider.ariaValueMax));
    assert.deepEqual(
      { year, day, part1: await answer(1), part2: part2 && (await answer(2)), lastStep },
      { year, day, part1, part2, lastStep: steps - 1 },
    );
  });
}

/** Runs in the page. */
function coloursInPicture() {
  const [picture] = [...document.querySelectorAll("canvas")].toSorted(
    (a, b) => b.width * b.height - a.width * a.height,
  );
  const copy = new OffscreenCanvas(64, 64).getContext("2d");
  copy.drawImage(picture, 0, 0, 64, 64);
  return new Set(new Uint32Array(copy.getImageData(0, 0, 64, 64).data.buffer)).size;
}

const skip = process.platform !== "linux" && "WebKitGTK needs Linux";

test("WebKit solves and draws paste after paste, and remembers the last", { skip }, async () => {
  const samples = unmistakableSamples();
  assert.equal(samples.length, PASTES);
  await using page = await launchWebKit();
  await page.goto(site.url);
  await page.evaluate(collectErrors);
  await eventually(() => named(page, "Step"));

  for (const sample of samples) {
    await paste(page, sample.text);
    await waitForWorking(page, sample);
    await eventually(async () => assert.ok((await page.evaluate(coloursInPicture)) > 2));
  }
  assert.deepEqual(await page.evaluate(() => errors), []);

  const mine = samples.at(-1);
  await page.reload();
  await waitForWorking(page, mine);

  await page.goto(`${site.url}#v=1&p=${mine.year}-${mine.day}&seed=${SEED + 1}`);
  await waitForWorking(page, { ...mine, text: core.sample(mine.year, mine.day, SEED + 1, 1) });
  await click(page, "Back to mine");
  await waitForWorking(page, mine);
});
