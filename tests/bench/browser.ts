// Times the built site in Chromium, from a paste to the pixels, and watches its memory.

import { chromium } from "playwright-core";
import { core, findProgram, site, visit } from "../browser/support.ts";
import { gatherInputs, puzzleName, selectPuzzles } from "./inputs.ts";
import { parseOptions } from "./options.ts";
import { figure, startTable } from "./table.ts";

const PASTES = 5;
const SEEKS_EACH_WAY = 40;
/** Long enough for each seek to stand alone, and not be blended into the last. */
const SEEK_PAUSE_MS = 130;
const LEAST_PLAY_SECONDS = 3;

/* oxlint-disable consistent-function-scoping -- the page is sent one function's text */
/** Runs in the page. A canvas only records what is drawn until a pixel is read. */
function installTimers() {
  const picture = () => document.querySelector(".player-picture canvas");
  const flush = () => picture().getContext("2d").getImageData(0, 0, 1, 1);
  const changed = (isDone) =>
    new Promise((resolve) => {
      const observer = new MutationObserver((changes) => {
        if (!isDone(changes)) return;
        observer.disconnect();
        resolve();
      });
      observer.observe(document.body, {
        subtree: true,
        childList: true,
        characterData: true,
        attributes: true,
      });
    });
  const painted = () =>
    changed((changes) => changes.some(({ attributeName }) => attributeName === "data-step"));

  globalThis.timePaste = async (text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const box = document.querySelector("textarea");
    box.select();
    const start = performance.now();
    box.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
    const first = painted().then(() => flush() && performance.now() - start);
    await changed(() =>
      [...document.querySelectorAll(".answer output")].every((output) => output.textContent),
    );
    await new Promise((afterPaint) => requestAnimationFrame(() => setTimeout(afterPaint)));
    return [performance.now() - start, await first];
  };

  globalThis.timeSeek = async (step) => {
    const slider = document.querySelector("[aria-label=Step]");
    if (slider.valueAsNumber === step) return [];
    const start = performance.now();
    slider.valueAsNumber = step;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    await changed(() => picture().dataset.step === String(step));
    flush();
    return [performance.now() - start];
  };
}

const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** Runs in the worker, ahead of its own script. */
function exposeModuleMemory() {
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, parts) {
      const instance = new Instance(...parts);
      const exported = Object.values(instance.exports);
      globalThis.moduleMemory = exported.find((value) => value instanceof WebAssembly.Memory);
      return instance;
    },
  });
}

/** The page's and the worker's heaps after a collection, and the module's memory. */
async function megabytes(page) {
  const { bytes } = await page.evaluate(() => performance.measureUserAgentSpecificMemory());
  const [worker] = page.workers();
  return (bytes + (await worker.evaluate(() => moduleMemory.buffer.byteLength))) / 1e6;
}

async function timeSeeks(page, steps) {
  const times = [];
  for (const step of steps) {
    await page.waitForTimeout(SEEK_PAUSE_MS);
    times.push(...(await page.evaluate((to) => timeSeek(to), step)));
  }
  return quantile(times, 0.95);
}

async function play(page, seconds) {
  const end = Date.now() + seconds * 1000;
  while (Date.now() < end) {
    await page.evaluate(() => document.querySelector("[aria-label=Play]")?.click());
    await page.waitForTimeout(250);
  }
  await page.evaluate(() => document.querySelector("[aria-label=Pause]")?.click());
}

async function measure(page, { year, day }, inputs, seconds) {
  await page.addInitScript(installTimers);
  const pastes = [];
  for (const { bytes } of inputs) {
    // Over the puzzle's own sample, the page never stops to ask which puzzle a text is for.
    await visit(page, `#v=1&p=${year}-${day}&seed=${pastes.length + 1}`);
    await page.waitForTimeout(400);
    pastes.push(await page.evaluate((text) => timePaste(text), core.decode(bytes)));
  }

  const last = Number(await page.locator("[aria-label=Step]").getAttribute("max"));
  const steps = Array.from({ length: SEEKS_EACH_WAY + 1 }, (_, i) =>
    Math.round((last * i) / SEEKS_EACH_WAY),
  );
  const seeks = [await timeSeeks(page, steps), await timeSeeks(page, steps.toReversed())];

  // The first stretch fills the engine's caches; growth over the second would be a leak.
  await page.getByLabel("Speed").selectOption("4×");
  await play(page, seconds);
  const before = await megabytes(page);
  await play(page, seconds);
  const after = await megabytes(page);
  const medians = [0, 1].map((i) =>
    quantile(
      pastes.map((paste) => paste[i]),
      0.5,
    ),
  );
  return [
    ...[...medians, ...seeks, Math.max(before, after)].map(figure),
    (after - before).toFixed(2),
  ];
}

async function openPage(browser) {
  const page = await browser.newPage({
    viewport: { width: 1400, height: 900 },
    serviceWorkers: "block",
  });
  // Memory can be measured only on an isolated page.
  const isolation = {
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-embedder-policy": "require-corp",
  };
  await page.route(`${site.url}**`, async (route) => {
    const response = await route.fetch();
    const isWorker = /\/worker[^/]*\.js$/.test(response.url());
    const body = isWorker ? `(${exposeModuleMemory})();${await response.text()}` : undefined;
    await route.fulfill({ response, body, headers: { ...response.headers(), ...isolation } });
  });
  return page;
}

const options = parseOptions(process.argv.slice(2));
if (options) {
  const seconds = Math.max(options.seconds, LEAST_PLAY_SECONDS);
  const browser = await chromium.launch({
    executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    args: ["--disable-gpu", "--disable-quic", "--enable-blink-features=ForceEagerMeasureMemory"],
  });
  const printRow = startTable(
    `Milliseconds from a paste (median) and for a seek (95th percentile). Growth is over ${seconds} s of play.`,
    ["Answers", "Picture", "Forwards", "Backwards", "Memory MB", "Growth MB"],
  );
  for (const puzzle of selectPuzzles(core.catalogue(), options)) {
    const inputs = gatherInputs(core, puzzle, { ...options, samples: PASTES }).slice(0, PASTES);
    const page = await openPage(browser);
    printRow(puzzleName(puzzle), inputs.length ? await measure(page, puzzle, inputs, seconds) : []);
    await page.close();
  }
  await browser.close();
}
// The test runner, which the shared support brings in, would add its own summary.
process.exit();
