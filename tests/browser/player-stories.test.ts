// The player on made-up stories: flashing, spoilers, keys, and words that do not fit.

import assert from "node:assert/strict";
import { layOut } from "../../site/src/player/paint/layout.ts";
import { trackOf } from "../../site/src/player/timeline.ts";
import { openStand, requests, setProps } from "./player-stand.ts";
import { STORIES } from "./player-stand/stories.ts";
import { canvas, PHONE, pictureIs, pixels, settledAt } from "./player-support.ts";
import { button, pageTest, slider } from "./support.ts";

const stepIs = (page, check) => page.waitForFunction(`stand.step.value ${check}`);

pageTest(
  "a strobing story plays in whole pictures, at most three flashes a second",
  async (page) => {
    await openStand(page, "strobe");
    await setProps(page, { step: 3000 });
    await settledAt(page, 3000);
    await page.getByLabel("Speed").selectOption("0.25×");
    await button(page, "Play").click();
    const changes = await canvas(page).evaluate(async (element) => {
      const seen = [];
      while (seen.length < 12) {
        const at = await new Promise(requestAnimationFrame);
        const { data } = element.getContext("2d").getImageData(620, 300, 1, 1);
        // A single step at a time is eased, by colours that lie between.
        if (Math.abs(data[0] - (seen.at(-1)?.red ?? -999)) > 100) seen.push({ at, red: data[0] });
      }
      return seen;
    });
    // However slow the machine, changes can only come later.
    for (let i = 7; i < changes.length; i++) assert.ok(changes[i].at - changes[i - 7].at > 950);
  },
);

pageTest("with secrets hidden, the player goes by per cent", async (page) => {
  await openStand(page, "twoParts");
  await setProps(page, { step: 4320, hideSecrets: true });
  await settledAt(page, 4320);
  const printed = await page
    .locator(".player")
    .evaluate((player) =>
      [player, ...player.querySelectorAll("*")]
        .flatMap((element) => [
          element.textContent,
          element.value,
          ...[...element.attributes]
            .filter(({ name }) => !/^(style|data-)/.test(name))
            .map(({ value }) => value),
        ])
        .join(" "),
    );
  assert.doesNotMatch(printed, /4,?32\d|7,?77\d/);
  assert.equal(await slider(page).getAttribute("aria-valuetext"), "51%, Search");
  await slider(page).press("ArrowRight");
  await settledAt(page, 4321);
  await slider(page).press("ArrowUp");
  await stepIs(page, "> 4330");
  await page.getByLabel("Go to per cent").fill("100");
  await page.keyboard.press("Enter");
  await settledAt(page, 7776);
  assert.equal(await page.getByLabel("Go to per cent").inputValue(), "100%");
});

pageTest("a covered part shows nothing, and play stops before it", async (page) => {
  await openStand(page, "twoParts");
  await setProps(page, { step: 4300, coveredParts: [2] });
  await page.getByLabel("Speed").selectOption("4×");
  await button(page, "Play").click();
  await settledAt(page, 4320);
  await button(page, "Play").waitFor();
  assert.equal(await button(page, "Next key moment").getAttribute("aria-disabled"), "true");

  await button(page, "Part 2").click();
  await button(page, "Uncover part 2").waitFor();
  assert.equal(await page.locator("canvas, .player-counters, .player-words").count(), 0);
  assert.doesNotMatch(await page.locator(".player").innerHTML(), /trick/i);
  assert.equal(await button(page, "Export").getAttribute("aria-disabled"), "true");
  assert.ok((await requests(page, "scene")).every(([step]) => step <= 4320));

  await button(page, "Uncover part 2").click();
  await settledAt(page, 4321);
  await page.getByText("The trick is out.").waitFor();
  await button(page, "Trick").waitFor();

  await setProps(page, { coveredParts: [2] });
  await button(page, "Uncover part 2").waitFor();
  await button(page, "Play").click();
  await settledAt(page, 4320);
});

pageTest("Space plays after a click on a button, and brackets work with Option", async (page) => {
  await openStand(page, "twoParts");
  await button(page, "Zoom in").click();
  await page.keyboard.press(" ");
  await button(page, "Pause").click();
  await page.keyboard.press("Alt+]");
  await settledAt(page, 2160);
  await button(page, "Step forward").press(" ");
  await settledAt(page, 2161);
  await page.keyboard.press("Control+Alt+[");
  await settledAt(page, 2160);
});

pageTest("play pauses behind a dialog", async (page) => {
  await openStand(page, "twoParts");
  await page.getByLabel("Speed").selectOption("1 / s");
  await button(page, "Play").click();
  await page.evaluate(() =>
    document.body.appendChild(document.createElement("dialog")).showModal(),
  );
  await page.locator("[aria-label=Play]").waitFor();
});

async function listingBox(page) {
  return layOut(STORIES.wordy.scene(0), await canvas(page).boundingBox())[1].body;
}

/** Waits until the listing's top line, as its tooltip gives it, fits a pattern. */
async function topLineIs(page, pattern) {
  const { x, y } = await listingBox(page);
  await page.mouse.move(x + 30, y + 10);
  await page.locator(".player-reading", { hasText: pattern }).waitFor();
}

pageTest("a listing scrolls by wheel, scrollbar and keys, until the next step", async (page) => {
  await openStand(page, "wordy");
  await topLineIs(page, /^Line 0$/);
  await page.mouse.wheel(0, 400);
  await topLineIs(page, /^Line 2\d$/);
  const { x, y, width, height } = await listingBox(page);
  await page.mouse.move(x + width - 4, y + 100);
  await page.mouse.down();
  await page.mouse.move(x + width - 4, y + height, { steps: 4 });
  await page.mouse.up();
  await topLineIs(page, /^Line 1[56]\d$/);
  for (let i = 0; i < 3; i++) await page.keyboard.press("PageUp");
  await topLineIs(page, /^Line [4-7]\d$/);
  await page.keyboard.press(".");
  await settledAt(page, 1);
  await topLineIs(page, /^Line 0$/);
});

for (const viewport of [
  { width: 1000, height: 700 },
  { width: 700, height: 340 },
]) {
  pageTest(
    `a tall tooltip is whole in a player ${viewport.height} high`,
    async (page) => {
      await openStand(page, "wordy");
      const { plate } = layOut(STORIES.wordy.scene(0), await canvas(page).boundingBox())[0];
      await page.mouse.move(plate.x + plate.width / 2, plate.y + plate.height / 2);
      const { y, height } = await page.locator(".player-reading").boundingBox();
      assert.ok(height > 300 && y >= 0 && y + height <= viewport.height);
    },
    { viewport },
  );
}

pageTest(
  "on a phone no word or brush is cut off, and the picture settles",
  async (page) => {
    await openStand(page, "wordy");
    await setProps(page, { step: 1 });
    await settledAt(page, 1);
    const faults = await page.evaluate(() => {
      const cut = (box) =>
        box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
      const boxes = document.querySelectorAll(
        ".player-counters, .player-words, .player-brushes div",
      );
      const entries = [...document.querySelectorAll(".player-legend li")];
      return [...[...boxes].filter(cut), ...entries.filter((entry) => entry.offsetHeight > 20)]
        .length;
    });
    assert.equal(faults, 0);
    const words = page.locator(".player-words");
    await page.waitForFunction(() => {
      const box = document.querySelector(".player-words");
      return box.style.minHeight === `${box.offsetHeight}px`;
    });
    const box = await words.boundingBox();
    await setProps(page, { step: 2 });
    await settledAt(page, 2);
    assert.deepEqual(await words.boundingBox(), box);
  },
  PHONE,
);

pageTest(
  "a finger scrolls a listing",
  async (page) => {
    await openStand(page, "wordy");
    const before = await pixels(page);
    const { x, y, height } = await listingBox(page);
    const device = await page.context().newCDPSession(page);
    const finger = (type, ...touchPoints) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints });
    await finger("touchStart", { x: x + 50, y: y + height - 10 });
    for (let up = 20; up <= 200; up += 20)
      await finger("touchMove", { x: x + 50, y: y + height - 10 - up });
    await finger("touchEnd");
    await pictureIs(page, false, before);
    await topLineIs(page, /^Line 1\d$/);
  },
  PHONE,
);

pageTest(
  "a tap near a key moment lands on it",
  async (page) => {
    await openStand(page, "twoParts");
    const { outline } = STORIES.twoParts;
    const { step } = outline.keyMoments[1];
    const { x, y, width, height } = await page.locator(".player-track").boundingBox();
    await page.touchscreen.tap(x + width * trackOf(outline).shareAt(step) + 15, y + height - 4);
    await settledAt(page, step);
  },
  PHONE,
);
