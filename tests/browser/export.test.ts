import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { openMaze, seek } from "./player-support.ts";
import { button, pageTest } from "./support.ts";

async function openExport(page, choices) {
  await button(page, "Export").click();
  const dialog = page.getByRole("dialog", { name: "Export" });
  for (const [label, choice] of Object.entries(choices)) {
    const field = dialog.getByLabel(label, { exact: true });
    await (typeof choice === "number" ? field.fill(String(choice)) : field.selectOption(choice));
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
      let image;
      for (const frameIndex of [0, frameCount - 1]) {
        ({ image } = await decoder.decode({ frameIndex }));
        const ctx = new OffscreenCanvas(160, 120).getContext("2d");
        ctx.drawImage(image, 0, 0, 160, 120);
        frames.push([...ctx.getImageData(0, 0, 160, 120).data]);
      }
      const seconds = (frameCount * image.duration) / 1e6;
      return { size: [image.displayWidth, image.displayHeight], seconds, frames };
    },
    [`image/${name.split(".").at(-1)}`, bytes],
  );

const meanDifference = (a, b) =>
  a.reduce((sum, value, i) => sum + Math.abs(value - b[i]), 0) / a.length;

pageTest("a GIF runs from the PNG of its first step to the PNG of its last", async (page) => {
  const Size = "640 × 480";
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

pageTest("a video plays at the chosen size", async (page) => {
  await openMaze(page);
  const { name, bytes } = await exported(page, { Format: "Video", Size: "640 × 480", Seconds: 3 });
  assert.match(name, /\.(mp4|webm)$/);
  const size = await page.evaluate(async (data) => {
    const video = Object.assign(document.createElement("video"), { muted: true });
    video.src = URL.createObjectURL(new Blob([Uint8Array.from(data)]));
    await video.play();
    return [video.videoWidth, video.videoHeight];
  }, bytes);
  assert.deepEqual(size, [640, 480]);
});

pageTest("an export shows progress and can be cancelled, saving nothing", async (page) => {
  await openMaze(page);
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  for (const Format of ["GIF", "Video"]) {
    const dialog = await openExport(page, { Format, Size: "1920 × 1080", Seconds: 60 });
    await button(dialog, "Save").click();
    await page.waitForFunction(() => document.querySelector(".export progress")?.value > 0);
    await button(dialog, "Cancel").click();
    await dialog.getByText("Cancelled.").waitFor();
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

pageTest("the encoders load only when export is opened", async (page) => {
  const scripts = [];
  page.on(
    "response",
    (response) => response.url().endsWith(".js") && scripts.push(response.text()),
  );
  const hasEncoder = async () =>
    (await Promise.all(scripts)).some((text) => text.includes("GIF89a"));
  await openMaze(page);
  assert.equal(await hasEncoder(), false);
  await (await openExport(page, {})).waitFor();
  assert.equal(await hasEncoder(), true);
});
