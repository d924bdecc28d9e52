// Polygons, paths and turning.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createSheet } from "../../scripts/offscreen.ts";
import { Field, Shape } from "../../site/src/player/paint/fields.ts";
import { arriving } from "../../site/src/player/paint/motion.ts";
import { paintGround, paintWorld } from "../../site/src/player/paint/scene.ts";
import { openStand, requests } from "./player-stand.ts";
import { BEST, figures, sceneOf, WALL } from "./player-stand/stories.ts";
import { canvas, pictureIs, pixels, zoomed } from "./player-support.ts";
import { button, pageTest } from "./support.ts";

const SCALE = 20;
const FRAME = { x: 0, y: 0, width: 10 * SCALE, height: 10 * SCALE };
/** Enough marks, out of sight, for all to be painted as a crowd. */
const CROWD = Array.from({ length: 2000 }, () => ({ corners: [-9, -9, -8, -9, -8, -8] }));

/** Gives the red, green and blue at any place of the painted world. */
function painted(list) {
  const { pen } = createSheet(FRAME.width, FRAME.height, "dark");
  paintGround(pen, FRAME);
  paintWorld(pen, figures(list), { frame: FRAME, scale: SCALE, x: 0, y: 0 });
  const { data } = pen.ctx.getImageData(0, 0, FRAME.width, FRAME.height);
  return (x, y) => {
    const at = 4 * (Math.floor(y * SCALE) * FRAME.width + Math.floor(x * SCALE));
    return [...data.subarray(at, at + 3)];
  };
}

const square = (x, y, side) => [x, y, x + side, y, x + side, y + side, x, y + side];
const apart = (a, b) => Math.max(...a.map((channel, i) => Math.abs(channel - b[i])));
const plain = painted([{ corners: square(0, 0, 5) }]);
const [best, ground] = [plain(1, 1), plain(9, 9)];

for (const [how, others] of [
  ["alone", []],
  ["in a crowd", CROWD],
]) {
  test(`${how}, a polygon is filled even-odd, in its shade, over those before it`, () => {
    const star = [0, 2, 4, 1, 3].flatMap((k) =>
      [Math.sin, Math.cos].map((wave) => 5 + 4 * wave((k * 2 * Math.PI) / 5)),
    );
    const at = painted([
      ...others,
      { corners: square(4, 7, 2), paint: WALL },
      { corners: star },
      { corners: square(-5, -5, 6), size: -1 },
      { corners: square(9, -5, 6), size: 1 },
      { corners: square(9, 9, 6), opacity: 0.5 },
      { corners: [] },
    ]);
    assert.deepEqual([at(5, 7.5), at(5, 5)], [best, ground]);
    assert.ok(at(0.5, 0.5)[1] < best[1] - 80 && at(9.5, 0.5)[2] > best[2] + 80);
    const half = best.map((channel, i) => (channel + ground[i]) / 2);
    assert.ok(apart(at(9.5, 9.5), half) < 3);
  });

  test(`${how}, faces that abut show no seam`, () => {
    const rim = (k) => [5.013 + 9 * Math.cos(k * 0.314159), 4.987 + 9 * Math.sin(k * 0.314159)];
    const fan = Array.from({ length: 20 }, (_, k) => ({
      corners: [5.013, 4.987, ...rim(k), ...rim((k + 1) % 20)],
    }));
    const at = painted([...others, ...fan]);
    for (let y = 0.01; y < 10; y += 1 / SCALE)
      for (let x = 0.01; x < 10; x += 1 / SCALE) assert.ok(apart(at(x, y), best) < 12, `${x},${y}`);
  });

  test(`${how}, a path is open, has round joins, and never thins away`, () => {
    const at = painted([
      ...others,
      { shape: Shape.path, size: 2, corners: [2, 2, 7, 2, 7, 7] },
      { shape: Shape.path, size: 0, corners: [0, 9.025, 10, 9.025] },
    ]);
    assert.deepEqual([at(4, 2.8), at(7.6, 1.4), at(5, 9.01)], [best, best, best]);
    assert.deepEqual([at(4.5, 4.5), at(7.9, 1.1)], [ground, ground]);
  });
}

test("a polygon glides by its corners, and keeps its place in the list of points", () => {
  const from = sceneOf(figures([{ id: 1, corners: square(0, 0, 1) }]));
  const to = sceneOf(figures([{ corners: square(9, 9, 1) }, { id: 1, corners: square(4, 0, 1) }]));
  const { marks, points } = arriving(from, to, 0.5).panes[0];
  assert.deepEqual([marks[Field.x2], marks[Field.paint], ...points], [0, BEST, ...square(1, 0, 1)]);
});

/** Waits until the last request for a scene has a view that passes a check, and gives it. */
const askedFor = async (page, check) =>
  (
    await page.waitForFunction(`(({ yaw, pitch }) => (${check}) && { yaw, pitch })(
      stand.requests.findLast(([name]) => name === "scene")[3] ?? { yaw: 0, pitch: 0 })`)
  ).jsonValue();

async function drag(page, across, down) {
  await page.mouse.move(700, 400);
  await page.mouse.down();
  await page.mouse.move(700 + across, 400 + down, { steps: 2 });
  await page.mouse.up();
}

pageTest("a drag turns a solid, Shift-drag pans it, and Fit puts it back", async (page) => {
  await openStand(page, "solid");
  assert.ok((await requests(page, "scene")).every((request) => request.length === 2));
  const usual = await pixels(page);
  await drag(page, 100, 300);
  const view = await askedFor(page, "yaw > 0.7 && pitch === Math.PI / 2");
  await pictureIs(page, false, usual);
  await page.mouse.move(700, 420);
  await page.locator(".player-reading").waitFor();
  await page.waitForFunction(
    (yaw) => window.stand.requests.findLast(([name]) => name === "inspect")[4]?.yaw === yaw,
    view.yaw,
  );

  await page.mouse.wheel(0, -600);
  await page.locator('[aria-label="Zoom out"][aria-disabled=false]').waitFor();
  await page.locator('[data-moving="false"]').waitFor();
  const near = await pixels(page);
  await page.keyboard.down("Shift");
  await drag(page, 0, 100);
  await page.keyboard.up("Shift");
  await pictureIs(page, false, near);
  assert.deepEqual(await askedFor(page, "true"), view);

  await button(page, "Fit").click();
  await pictureIs(page, true, usual);
});

pageTest("arrow keys turn a solid until the cursor is out, and so do buttons", async (page) => {
  await openStand(page, "solid");
  await canvas(page).press("ArrowLeft");
  await askedFor(page, "yaw < 0 && pitch === 0");
  await zoomed(page, true);
  await button(page, "Tilt down").click();
  const view = await askedFor(page, "yaw < 0 && pitch > 0");
  await canvas(page).press("Enter");
  await page.keyboard.press("ArrowLeft");
  await page.locator(".player-ring.cursor").waitFor();
  assert.deepEqual(await askedFor(page, "true"), view);
});
