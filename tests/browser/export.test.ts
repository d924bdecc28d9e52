import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ALL_FORMATS, BufferSource, Input } from "mediabunny";
import { launch } from "puppeteer-core";
import { openStand, requests, setProps, standUrl } from "./player-stand.ts";
import { canvas, openMaze, seek, settledAt } from "./player-support.ts";
import { button, findProgram, pageTest, PATIENCE_MS } from "./support.ts";

const Size = "640 × 480";

async function openExport(page, choices) {
  await button(page, "Export").click();
  const dialog = page.getByRole("dialog", { name: "Export" });
  for (const [label, choice] of Object.entries(choices)) {
    const field = dialog.getByLabel(label, { exact: true });
    if (typeof choice === "boolean") await field.setChecked(choice);
    else if (typeof choice === "number") await field.fill(String(choice));
    else await field.selectOption(choice);
  }
  return dialog;
}

async function exported(page, choices) {
  const dialog = await openExport(page, choices);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(dialog, "Save").click(),
  ]);
  const file = {
    name: download.suggestedFilename(),
    bytes: [...readFileSync(await download.path())],
  };
  await button(dialog, "Close").click();
  return file;
}

/** Decodes an image in the browser: its size, its length, and its first and last frames' pixels. */
const decoded = (page, { name, bytes }) =>
  page.evaluate(
    async ([type, data]) => {
      const decoder = new ImageDecoder({ type, data: Uint8Array.from(data) });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { frameCount } = decoder.tracks.selectedTrack;
      const frames = [];
      let [image, microseconds] = [undefined, 0];
      for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
        ({ image } = await decoder.decode({ frameIndex }));
        microseconds += image.duration;
        if (frameIndex > 0 && frameIndex < frameCount - 1) continue;
        const ctx = new OffscreenCanvas(160, 120).getContext("2d");
        ctx.drawImage(image, 0, 0, 160, 120);
        frames.push([...ctx.getImageData(0, 0, 160, 120).data]);
      }
      const size = [image.displayWidth, image.displayHeight];
      return { size, seconds: microseconds / 1e6, frameCount, frames };
    },
    [`image/${name.split(".").at(-1)}`, bytes],
  );

/** The dialog's preview, once it is painted. */
const previewed = async (page) =>
  (
    await page.waitForFunction(() => {
      const shown = document.querySelector(".export canvas");
      return shown.getContext("2d").getImageData(0, 0, 1, 1).data[3] && shown.toDataURL();
    })
  ).jsonValue();

const meanDifference = (a, b) =>
  a.reduce((sum, value, i) => sum + Math.abs(value - b[i]), 0) / a.length;

pageTest("a GIF runs from the PNG of its first step to the PNG of its last", async (page) => {
  const stills = [];
  await openMaze(page);
  for (const step of [3, 40]) {
    await seek(page, step);
    const png = await exported(page, { Size });
    assert.match(png.name, new RegExp(`^[a-z\\d-]+-step-${step}\\.png$`));
    stills.push((await decoded(page, png)).frames[0]);
  }
  const choices = { Format: "GIF", Size, "From step": 3, "To step": 40, Seconds: 2 };
  const { size, seconds, frames } = await decoded(page, await exported(page, choices));
  assert.deepEqual([size, seconds], [[640, 480], 2]);
  assert.ok(meanDifference(...stills) > 4);
  for (const end of [0, 1]) assert.ok(meanDifference(frames[end], stills[end]) < 1);
});

/** Reads a video back, in Node and in the browser that made it. */
async function assertVideo(page, bytes, seconds) {
  const input = new Input({
    formats: ALL_FORMATS,
    source: new BufferSource(Uint8Array.from(bytes)),
  });
  const track = await input.getPrimaryVideoTrack();
  assert.equal((await track.computePacketStats()).packetCount, 30 * seconds);
  const { size, duration, pixel } = await page.evaluate(async (data) => {
    const video = Object.assign(document.createElement("video"), { muted: true });
    video.src = URL.createObjectURL(new Blob([Uint8Array.from(data)]));
    const until = (event) => new Promise((done) => video.addEventListener(event, done));
    await until("loadeddata");
    video.currentTime = video.duration - 0.1;
    await until("seeked");
    const ctx = new OffscreenCanvas(640, 480).getContext("2d");
    ctx.drawImage(video, 0, 0);
    return {
      size: [video.videoWidth, video.videoHeight],
      duration: video.duration,
      pixel: [...ctx.getImageData(320, 200, 1, 1).data],
    };
  }, bytes);
  assert.deepEqual(size, [640, 480]);
  assert.ok(Math.abs(duration - seconds) < 0.05, `it lasts ${duration} s`);
  assert.ok(pixel[0] > 200 && pixel[2] < 100, `it ends on ${pixel}, not in amber`);
}

pageTest("a video has every frame, at the chosen size and length", async (page) => {
  await openStand(page, "twoParts");
  const { name, bytes } = await exported(page, { Format: "Video", Size, Seconds: 3 });
  assert.match(name, /^made-up\.(mp4|webm)$/);
  await assertVideo(page, bytes, 3);
});

test("so has a video made in Firefox", async () => {
  await using browser = await launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
    timeout: PATIENCE_MS,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(standUrl("twoParts"));
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = async function () {
      window.saved = [...(await (await fetch(this.href)).bytes())];
    };
  });
  await page.locator("[aria-label=Export][aria-disabled=false]").click();
  await page.waitForSelector("dialog[open]");
  await page.select("[aria-label=Format]", "2");
  await page.select("[aria-label=Size]", "0");
  await page.locator("input[max='60']").fill("3");
  await page.locator("dialog .primary").click();
  await page.waitForFunction(
    () => window.saved || document.querySelector("[role=status]").innerText,
  );
  assert.match(await page.$eval("[role=status]", (status) => status.innerText), /^Saved/);
  await assertVideo(page, await (await page.waitForFunction(() => window.saved)).jsonValue(), 3);
});

pageTest("a browser with no video encoder is told so, and offered a GIF", async (page) => {
  await page.addInitScript(() => delete window.VideoEncoder);
  await openStand(page, "twoParts");
  const dialog = await openExport(page, { Format: "Video", Size, Seconds: 1 });
  await dialog.getByText("This browser cannot make video.").waitFor();
  await button(dialog, "Use GIF").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(dialog, "Save").click(),
  ]);
  assert.equal(download.suggestedFilename(), "made-up.gif");
});

pageTest("a slow device makes the same clip, and it does not flash", async (page) => {
  await openStand(page, "strobe");
  const choices = { Format: "GIF", Size, Seconds: 3, "From step": 1000 };
  const quick = await exported(page, choices);
  await setProps(page, { delay: 70 });
  assert.deepEqual(await exported(page, choices), quick);
  assert.ok((await decoded(page, quick)).frameCount < 30);
});

pageTest("captions, keys and the credit can each be left out", async (page) => {
  await openStand(page, "wordy");
  const files = new Set();
  for (const choices of [
    {},
    { Captions: false },
    { "Counters and legend": false },
    { Credit: false },
  ])
    files.add((await exported(page, { Size, ...choices })).bytes.join());
  assert.equal(files.size, 4);
});

pageTest("an enlarged pane is exported enlarged", async (page) => {
  await openStand(page, "wordy");
  const still = async () => (await decoded(page, await exported(page, { Size }))).frames[0];
  const usual = await still();
  await canvas(page).press("p");
  await page.waitForFunction(() => window.stand.requests.length > 2);
  assert.ok(meanDifference(await still(), usual) > 1);
});

pageTest("one chapter's zoom does not crop another", async (page) => {
  await openStand(page, "twoMaps");
  const ends = async () =>
    (await decoded(page, await exported(page, { Format: "GIF", Size, Seconds: 1 }))).frames;
  const fitted = await ends();
  for (let i = 0; i < 3; i++) await button(page, "Zoom in").click();
  const zoomed = await ends();
  assert.ok(meanDifference(zoomed[0], fitted[0]) > 2);
  assert.ok(meanDifference(zoomed[1], fitted[1]) < 0.1);
});

pageTest("a solid is exported as turned, and can make a full turn", async (page) => {
  await openStand(page, "solid");
  await button(page, "Tilt down").click();
  await page.waitForFunction(() => window.stand.requests.at(-1)[3]);
  await settledAt(page, 0);
  await exported(page, { Format: "GIF", Size, Seconds: 1, "Make one slow turn": true });
  const views = (await requests(page, "scene")).map((request) => request[2]).filter(Boolean);
  assert.ok(views.every(({ pitch }) => pitch === Math.PI / 12));
  assert.equal(new Set(views.map(({ yaw }) => Math.round((20 * yaw) / (2 * Math.PI)))).size, 20);
});

pageTest("spoiler-free export names no step, and leaves out what is covered", async (page) => {
  await openStand(page, "twoParts");
  await setProps(page, { step: 4320, hideSecrets: true, coveredParts: [2] });
  await settledAt(page, 4320);
  const dialog = await openExport(page, { Format: "GIF", Range: "Search" });
  const markup = await dialog.evaluate((element) =>
    [element.outerHTML, ...[...element.querySelectorAll("input")].map(({ value }) => value)].join(),
  );
  assert.doesNotMatch(markup, /432\d|777\d|Trick/);
  await button(dialog, "Close").click();
  assert.match((await exported(page, { Size })).name, /^made-up-at-\d\d-percent\.png$/);
  await exported(page, { Format: "GIF", Size, Seconds: 1, "To %": 100 });
  assert.equal(Math.max(...(await requests(page, "scene")).map(([step]) => step)), 4320);

  await openExport(page, { Format: "GIF", "From %": 80 });
  await button(dialog, "Save").click();
  await dialog.getByText("All of that range is still covered.").waitFor();
  await setProps(page, { coveredParts: [1, 2] });
  await dialog.waitFor({ state: "detached" });
});

pageTest("an export shows progress and can be cancelled, saving nothing", async (page) => {
  await openMaze(page);
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  for (const Format of ["GIF", "Video"]) {
    const dialog = await openExport(page, { Format, Size: "1920 × 1080", Seconds: 60 });
    const preview = await previewed(page);
    await button(dialog, "Save").click();
    await page.waitForFunction(() => document.querySelector(".export progress")?.value > 0);
    await button(dialog, "Cancel").click();
    await dialog.getByText("Cancelled.").waitFor();
    await page.waitForFunction(
      (url) => document.querySelector(".export canvas").toDataURL() === url,
      preview,
    );
    await button(dialog, "Close").click();
  }
  assert.deepEqual(downloads, []);
});

pageTest("a range that runs backwards is refused", async (page) => {
  await openMaze(page);
  const dialog = await openExport(page, { Format: "GIF", "From step": 9, "To step": 2 });
  await button(dialog, "Save").click();
  await dialog.getByLabel("To step").and(page.locator(":invalid:focus")).waitFor();
});

pageTest("each encoder loads only when it is wanted", async (page) => {
  const scripts = [];
  page.on(
    "response",
    (response) => response.url().endsWith(".js") && scripts.push(response.text()),
  );
  async function loaded() {
    const texts = await Promise.all(scripts);
    return ["GIF89a", "moov"].filter((mark) => texts.some((text) => text.includes(mark)));
  }
  await openMaze(page);
  assert.deepEqual(await loaded(), []);
  await exported(page, { Size });
  assert.deepEqual(await loaded(), ["GIF89a"]);
  await exported(page, { Format: "Video", Size, Seconds: 1 });
  assert.deepEqual(await loaded(), ["GIF89a", "moov"]);
});
