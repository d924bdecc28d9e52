import assert from "node:assert/strict";
import { toScreen } from "../../site/src/player/paint/camera.ts";
import { layOut } from "../../site/src/player/paint/layout.ts";
import { mainView } from "../../site/src/player/paint/scene.ts";
import { withoutSecrets } from "../../site/src/player/secrets.ts";
import {
  canvas,
  MAZE,
  openMaze,
  outlineOf,
  PHONE,
  pictureIs,
  pixels,
  seek,
  settledAt,
  zoomed,
} from "./player-support.ts";
import {
  button,
  core,
  inputBox,
  pageTest,
  slider,
  solve,
  visit,
  waitForAnswers,
} from "./support.ts";

const reading = (page, pattern) => page.locator(".player-reading", { hasText: pattern });
const atRest = (page) => page.locator('.player-picture [data-moving="false"]').waitFor();

/** Where a cell of the small maze is in the window, while the picture is fitted. */
async function cellPoint(page, x, y) {
  await canvas(page).scrollIntoViewIfNeeded();
  outlineOf(MAZE);
  const view = mainView(core.scene(0, undefined), await canvas(page).boundingBox(), 1);
  return Object.values(toScreen(view, x + 0.5, y + 0.5));
}

/** The cell that the pointer's tooltip names, once there is one. */
async function cellUnder(page, point) {
  await page.mouse.move(0, 0);
  await page.mouse.move(...point);
  return /\d+,\d+/.exec(await reading(page, /\d,\d/).textContent())[0];
}

pageTest("the slider, buttons, keys and step box move the step", async (page) => {
  const { steps, chapters, keyMoments } = await openMaze(page);
  const moves = [
    [() => slider(page).press("Home"), 0],
    [() => slider(page).press("ArrowRight"), 1],
    [() => button(page, "Step forward").click(), 2],
    [() => page.keyboard.press("."), 3],
    [() => button(page, "Step back").click(), 2],
    [() => button(page, "Next key moment").click(), keyMoments.find(({ step }) => step > 2).step],
    [() => button(page, chapters[1].title).click(), chapters[1].first],
    [() => slider(page).press("End"), steps - 1],
    [() => page.keyboard.press("["), keyMoments.findLast(({ step }) => step < steps - 1).step],
    [() => slider(page).click({ position: { x: 6, y: 8 } }), 0],
  ];
  for (const [move, step] of moves) {
    await move();
    await settledAt(page, step);
    assert.equal(await slider(page).inputValue(), String(step));
    const caption = withoutSecrets(core.scene(step, undefined).caption, false);
    await page.locator(".player-caption", { hasText: caption }).waitFor();
  }
  for (const [typed, step] of [
    ["7", 7],
    ["soon", 7],
    ["99999", steps - 1],
  ]) {
    await page.getByLabel("Go to step").fill(typed);
    await page.keyboard.press("Enter");
    await settledAt(page, step);
    assert.equal(await page.getByLabel("Go to step").inputValue(), String(step));
  }
});

pageTest("a step looks the same however it is reached, and nothing shifts", async (page) => {
  const { steps } = await openMaze(page);
  const box = await canvas(page).boundingBox();
  await seek(page, 12);
  const sought = await pixels(page);
  await seek(page, 11);
  assert.notEqual(await pixels(page), sought);
  await button(page, "Step forward").click();
  await settledAt(page, 12);
  assert.equal(await pixels(page), sought);
  for (const step of [0, steps - 1]) {
    await seek(page, step);
    assert.deepEqual(await canvas(page).boundingBox(), box);
  }
});

pageTest("play starts over from the poster, pauses, and stops at the end", async (page) => {
  const { steps } = await openMaze(page);
  await page.getByLabel("Speed").selectOption("1 / s");
  await button(page, "Play").click();
  await page.waitForFunction((last) => {
    const step = Number(document.querySelector(".player-picture canvas").dataset.step);
    return step > 0 && step < last;
  }, steps - 1);
  await button(page, "Pause").click();
  await seek(page, steps - 6);
  await page.getByLabel("Speed").selectOption("4×");
  await canvas(page).press(" ");
  await settledAt(page, steps - 1);
  await button(page, "Play").waitFor();
});

pageTest("the wheel zooms about the pointer, a drag pans, and Fit goes back", async (page) => {
  await openMaze(page);
  const fitted = await pixels(page);
  const point = await cellPoint(page, 3, 3);
  assert.equal(await cellUnder(page, point), "3,3");
  await page.mouse.wheel(0, -400);
  await zoomed(page, true);
  await pictureIs(page, false, fitted);
  assert.equal(await cellUnder(page, point), "3,3");

  const dragged = [point[0] + 180, point[1]];
  await page.mouse.down();
  await page.mouse.move(...dragged, { steps: 3 });
  await page.mouse.up();
  assert.equal(await cellUnder(page, dragged), "3,3");
  assert.equal(await cellUnder(page, point), "2,3");

  await button(page, "Fit").click();
  await pictureIs(page, true, fitted);
});

pageTest("a brush stroke edits the input, and is undone as one", async (page) => {
  await openMaze(page);
  await button(page, "Wall").click();
  await page.mouse.move(...(await cellPoint(page, 4, 5)));
  await page.mouse.down();
  await page.mouse.move(...(await cellPoint(page, 6, 5)));
  await page.mouse.up();
  const walled = MAZE.replace("#S......#", "#S..###.#");
  await page.waitForFunction((text) => document.querySelector("textarea").value === text, walled);
  await waitForAnswers(page, solve(2024, 16, walled));
  assert.equal(await button(page, "Wall").getAttribute("aria-pressed"), "true");
  await page.keyboard.press("ControlOrMeta+z");
  await waitForAnswers(page, solve(2024, 16, MAZE));
  assert.equal(await inputBox(page).inputValue(), MAZE);
});

pageTest("the keyboard inspects, paints and zooms", async (page) => {
  await openMaze(page);
  await button(page, "Wall").press("Enter");
  await canvas(page).focus();
  await reading(page, "4,3").waitFor();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowLeft", "ArrowLeft"])
    await page.keyboard.press(key);
  await reading(page, "2,5").waitFor();
  await page.keyboard.press("Enter");
  await waitForAnswers(page, solve(2024, 16, MAZE.replace("#S.", "#S#")));
  await page.keyboard.press("+");
  await zoomed(page, true);
  await page.keyboard.press("0");
  await zoomed(page, false);
  await page.keyboard.press("f");
  await page.locator(".player:fullscreen").waitFor();
});

pageTest("spoiler-free mode hides answers in captions, counters and tooltips", async (page) => {
  const { chapters } = await openMaze(page);
  await seek(page, chapters[1].first - 1);
  const score = new RegExp(solve(2024, 16, MAZE).part1.replace(/\d{3}$/, ",?$&"));
  const end = await cellPoint(page, 7, 1);
  await page.mouse.move(...end);
  await reading(page, score).waitFor();
  const plain = await pixels(page);
  await page.getByLabel("Spoiler-free").check();
  await page.mouse.move(...end);
  await reading(page, "•••").waitFor();
  assert.doesNotMatch(await page.locator(".player").textContent(), score);
  await pictureIs(page, false, plain);
});

pageTest("a following camera keeps the action in view", async (page) => {
  await visit(page, "#v=1&p=2024-15&seed=1");
  const { steps } = outlineOf(core.sample(2024, 15, 1, 1), 15);
  await button(page, "Follow").click();
  await zoomed(page, true);
  for (const step of [steps >> 3, steps >> 2]) {
    await seek(page, step);
    await canvas(page).press("Enter");
    const [x, y] = /(\d+),(\d+)/.exec(await reading(page, /\d,\d/).textContent()).slice(1);
    const { focus } = core.scene(step, undefined).panes[0];
    assert.ok(Math.hypot(x - focus.x, y - focus.y) < 18, `the view is centred on ${x},${y}`);
    await canvas(page).press("Escape");
  }
});

pageTest("choosing a table row stops play, and brings its place into view", async (page) => {
  await visit(page);
  for (let i = 0; i < 4; i++) await button(page, "Zoom in").click();
  await page.getByLabel("Speed").selectOption("1 / s");
  await button(page, "Play").click();
  await page.getByRole("tab", { name: "Working" }).click();
  await page.getByRole("row").nth(8).click();
  await page.locator(".player-ring.selected").waitFor();
  await button(page, "Play").waitFor();
});

pageTest("a lesser pane can be read, enlarged and put back", async (page) => {
  await visit(page, "#v=1&p=2024-17&seed=1");
  const { poster } = outlineOf(core.sample(2024, 17, 1, 1), 17);
  await settledAt(page, poster);
  const usual = await pixels(page);
  const { pane, body } = layOut(core.scene(poster, undefined), await canvas(page).boundingBox())[1];
  await page.mouse.move(body.x + 30, body.y + 12);
  await reading(page, pane.lines[0].text).waitFor();
  await page.mouse.click(body.x + 30, body.y + 12);
  await pictureIs(page, false, usual);
  await page.keyboard.press("p");
  await pictureIs(page, true, usual);
});

pageTest("the picture follows the theme", async (page) => {
  await openMaze(page);
  const light = await pixels(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await pictureIs(page, false, light);
  await page.emulateMedia({ colorScheme: "light" });
  await pictureIs(page, true, light);
});

pageTest(
  "with reduced motion the camera jumps",
  async (page) => {
    await visit(page);
    await atRest(page);
    const moving = await button(page, "Zoom in").evaluate(async (zoom) => {
      zoom.click();
      await new Promise(requestAnimationFrame);
      return document.querySelector(".player-picture canvas").dataset.moving;
    });
    await zoomed(page, true);
    assert.equal(moving, "false");
  },
  { reducedMotion: "reduce" },
);

pageTest(
  "on a phone the picture is sharp, and taps, pinches and the slider work",
  async (page) => {
    await openMaze(page);
    const [drawn, laidOut] = await canvas(page).evaluate(({ width, clientWidth }) => [
      width,
      clientWidth,
    ]);
    assert.equal(drawn, 2 * laidOut);
    for (const control of await page.locator(".player-icon, .player select").all()) {
      const { x, width, height } = await control.boundingBox();
      assert.ok(x >= 0 && x + width <= 390 && width >= 32 && height >= 40);
    }

    const [x, y] = await cellPoint(page, 3, 3);
    await page.touchscreen.tap(x, y);
    await reading(page, "3,3").waitFor();

    const device = await page.context().newCDPSession(page);
    const fingers = (type, spread) =>
      device.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: spread ? [-1, 1].map((side) => ({ x: x + side * spread, y })) : [],
      });
    await fingers("touchStart", 20);
    for (const spread of [40, 60, 80]) await fingers("touchMove", spread);
    await fingers("touchEnd");
    await zoomed(page, true);

    await slider(page).tap({ position: { x: 10, y: 8 } });
    await settledAt(page, 0);
  },
  PHONE,
);
