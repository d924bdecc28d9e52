// The parts of the player that need no browser: painters, layout, timing and motion.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createSheet } from "../../scripts/offscreen.ts";
import { cellsAlong } from "../../site/src/player/gestures.ts";
import { latestOnly } from "../../site/src/player/latest.ts";
import { detailWindow, toScreen } from "../../site/src/player/paint/camera.ts";
import { paintCard } from "../../site/src/player/paint/card.ts";
import { readChart } from "../../site/src/player/paint/chart.ts";
import { layOut } from "../../site/src/player/paint/layout.ts";
import { Field, Shape } from "../../site/src/player/paint/fields.ts";
import { arriving } from "../../site/src/player/paint/motion.ts";
import { mainView, paintScene } from "../../site/src/player/paint/scene.ts";
import { withoutSecrets } from "../../site/src/player/secrets.ts";
import { scheduleOf, trackOf } from "../../site/src/player/timeline.ts";
import { BEST, FLOOR, grid, outlineOf, sceneOf, WALL, world } from "./player-stand/stories.ts";

const AREA = { x: 0, y: 0, width: 600, height: 400 };
const WORDS = { title: "Title", credit: true, keys: true, caption: true };

const secret = (text) => `\u0001${text}\u0002`;

function chart(points, more = {}) {
  const series = ["line", "steps", "bars", "dots"].map((style) => ({
    label: style,
    paint: BEST,
    style,
    points: Float64Array.from(points),
  }));
  const labels = { title: "", xLabel: "time", yLabel: "" };
  return { kind: "chart", slot: "below", ...labels, series, cursor: NaN, secret: false, ...more };
}

const listing = (text) => ({
  kind: "listing",
  title: "",
  slot: "side",
  lines: [{ text, paint: 3 }],
  current: 0,
});

function painted(scene, camera) {
  const { pen } = createSheet(AREA.width, AREA.height, "dark");
  paintScene(pen, scene, AREA, camera);
  const view = mainView(scene, AREA, 1, camera);
  /** How many pixels within `reach` of a place in the main world have a paint's colour. */
  return (paint, x, y, reach = 0) => {
    const at = toScreen(view, x, y);
    const side = 2 * reach + 1;
    const { data } = pen.ctx.getImageData(
      Math.floor(at.x) - reach,
      Math.floor(at.y) - reach,
      side,
      side,
    );
    return new Uint32Array(data.buffer).filter((pixel) => pixel === pen.palette.pixels[paint])
      .length;
  };
}

test("secrets are masked or left to read, and their markers never show", () => {
  const text = `Cost ${secret("$&12")} of ${secret(34)}, \u000156`;
  assert.equal(withoutSecrets(text, false), "Cost $&12 of 34, 56");
  assert.equal(withoutSecrets(text, true), "Cost ••• of •••, •••");
});

function card(number, hideSecrets) {
  const text = secret(number);
  const marks = [Shape.box, Shape.label, Shape.tag].map((shape, i) => [
    shape,
    BEST,
    1,
    0,
    0,
    2,
    3 * i + 1,
    8,
    3,
    1,
  ]);
  const curve = chart([0, 0, number, number], { secret: true });
  const scene = sceneOf(world(marks, { texts: [text], title: text }), listing(text), curve);
  Object.assign(scene, {
    caption: text,
    counters: [{ label: "Sum", value: text }],
    legend: [{ label: text, paint: BEST }],
  });
  const { canvas, pen } = createSheet(800, 600, "light");
  paintCard({ ...pen, hideSecrets }, scene, { ...AREA, ...WORDS, width: 800, height: 600 });
  return Buffer.from(canvas.data());
}

test("with secrets hidden, no pixel of a card depends on them", () => {
  assert.ok(card(40, true).equals(card(400, true)));
  assert.ok(!card(40, false).equals(card(400, false)));
});

for (const [name, shape] of Object.entries(Shape).slice(0, Shape.polygon)) {
  test(`a ${name} is painted where it is placed`, () => {
    const count = painted(sceneOf(world([[shape, BEST, 1, 0, 0, 3, 3, 5, 5, 1]])));
    assert.ok(count(BEST, 3.5, 3.5, 45) > 20);
    assert.equal(count(BEST, 8.5, 8.5, 45), 0);
  });
}

test("a cell is painted in its place at every scale", () => {
  for (const side of [3, 30, 150]) {
    const count = painted(sceneOf(grid(side, (paints) => (paints[side + 2] = BEST))));
    assert.deepEqual([count(BEST, 2.5, 1.5), count(FLOOR, 1.5, 2.5)], [1, 1], `side ${side}`);
  }
});

test("the last cell of the largest grid is reached by zooming in", () => {
  const scene = sceneOf(grid(4000, (paints) => (paints[paints.length - 1] = WALL)));
  const camera = { zoom: 500, x: 1, y: 1 };
  assert.equal(painted(scene)(FLOOR, 2000, 2000), 1);
  assert.equal(painted(scene, camera)(WALL, 3999.5, 3999.5), 1);
  assert.equal(detailWindow(mainView(scene, AREA, 1), scene.panes[0]), undefined);
  const { x, y, width, height } = detailWindow(mainView(scene, AREA, 1, camera), scene.panes[0]);
  assert.deepEqual([x + width, y + height], [4000, 4000]);
});

test("charts cope with no points, one point, and flat or huge values", () => {
  for (const points of [[], [5, 5], [0, -7, 1, -7], [0, 1e30, 1, NaN, 2, 3e30]]) {
    assert.equal(painted(sceneOf(grid(4), chart(points)))(FLOOR, 0.5, 0.5), 1);
  }
  assert.match(readChart(chart([0, 10, 1, 2000]), AREA, 590), /^time: 1\nline: 2,000\n/);
});

const before = (p, q) => p.x + p.width <= q.x || p.y + p.height <= q.y;

test("panes stay on the canvas and off each other, whatever the shapes", () => {
  const extras = [listing("a"), chart([]), world([], { slot: "side" }), chart([]), listing("b")];
  for (const [width, height] of [
    [1000, 600],
    [374, 400],
    [374, 800],
    [800, 200],
  ]) {
    for (const aspect of [0.01, 1, 2, 100]) {
      for (let count = 0; count <= extras.length; count++) {
        const scene = sceneOf(world([], { width: 10 * aspect }), ...extras.slice(0, count));
        const plates = layOut(scene, { x: 0, y: 0, width, height }).map(({ plate }) => plate);
        plates.forEach((a, i) => {
          assert.ok(a.x >= 0 && a.y >= 0 && a.x + a.width <= width && a.y + a.height <= height);
          assert.ok(a.width > 10 && a.height > 10);
          assert.ok(plates.slice(0, i).every((b) => before(a, b) || before(b, a)));
        });
      }
    }
  }
});

test("a story plays in 30 seconds, and each chapter starts slowly and gathers speed", () => {
  for (const seconds of [undefined, 10]) {
    const { chapters } = outlineOf(40_000, 400);
    const { length, timeAt, positionAt } = scheduleOf(chapters, seconds);
    assert.equal(Math.round(length), seconds ?? 30);
    for (const { first, steps } of chapters) {
      const lasts = (step) => timeAt(first + step + 1) - timeAt(first + step);
      assert.ok(lasts(0) > 0.35 && lasts(1) > 0.35 && lasts(steps - 1) > 0.75);
      for (let step = 1; step < steps - 1; step++) assert.ok(lasts(step) < lasts(step - 1) + 1e-9);
    }
    assert.equal(Math.round(positionAt(timeAt(12_345))), 12_345);
  }
  assert.ok(scheduleOf(outlineOf(3, 1).chapters).length < 4);
});

test("every step has its own place on the track", () => {
  for (const lengths of [[1], [1, 1], [300, 1, 7], [2, 500]]) {
    const outline = outlineOf(...lengths);
    const { shareAt, stepAt } = trackOf(outline);
    for (let step = 0; step < outline.steps; step++) assert.equal(stepAt(shareAt(step)), step);
    assert.deepEqual([stepAt(-1), stepAt(2)], [0, outline.steps - 1]);
  }
});

const disc = (id, x) => [Shape.disc, BEST, 1, id, -1, x, 1, 0, 0, 0.1];

test("only marks with the same id glide", () => {
  const from = sceneOf(world([disc(1, 0), disc(0, 0), disc(2, 0)]));
  const to = sceneOf(world([disc(0, 8), disc(3, 8), disc(1, 8)]));
  const { marks } = arriving(from, to, 0.5).panes[0];
  assert.deepEqual(
    [0, 10, 20].map((at) => marks[at + Field.x]),
    [2, 0, 0],
  );
});

test("between two steps, cells change colour but only the new step's text is painted", () => {
  const labelled = (text, paint) => {
    const marks = [Shape.label, Shape.tag].map((shape, i) => [
      shape,
      3,
      1,
      i,
      0,
      5,
      5 + i,
      0,
      0,
      1,
    ]);
    const { cells } = grid(10, (paints) => (paints[0] = paint));
    cells.glyphs = new Uint8Array(100).fill(text.charCodeAt(0), 50);
    return sceneOf(world(marks, { cells, texts: [text] }), listing(text));
  };
  function pixelsOf(scene) {
    const { canvas, pen } = createSheet(AREA.width, AREA.height, "dark");
    paintScene(pen, scene, AREA);
    return Buffer.from(canvas.data());
  }
  const to = labelled("new", BEST);
  assert.ok(pixelsOf(arriving(to, labelled("old", BEST), 0.3)).equals(pixelsOf(to)));
  const halfway = painted(arriving(to, labelled("new", WALL), 0.5));
  assert.deepEqual([halfway(BEST, 0.5, 0.5), halfway(WALL, 0.5, 0.5)], [0, 0]);
});

test("a card is opaque at any density, and keeps its title beside wide counters", () => {
  const place = { ...AREA, ...WORDS, width: 640, height: 576 };
  function rows(counters, height) {
    const { pen } = createSheet(place.width, place.height, "light", 1.25);
    paintCard(pen, { ...sceneOf(grid(4)), counters }, place);
    return pen.ctx.getImageData(0, 0, 800, height).data;
  }
  assert.ok(rows([], 720).every((channel, i) => i % 4 < 3 || channel === 255));
  const wide = Array.from({ length: 6 }, () => ({ label: "Sum", value: "9".repeat(18) }));
  assert.deepEqual(rows(wide, 28), rows([], 28));
  assert.ok(new Set(rows([], 28)).size > 20);
});

test("requests made during one come to a single request for the newest", async () => {
  const asked = [];
  let wanted = 0;
  const request = latestOnly(async () => void asked.push(wanted));
  for (; wanted < 9; wanted++) request();
  await new Promise((settled) => setImmediate(settled));
  assert.deepEqual(asked, [0, 9]);
});

test("a quick stroke leaves no gap", () => {
  const cells = [...cellsAlong({ x: 2.9, y: 0.2 }, { x: 0.1, y: 1.7 })];
  assert.deepEqual(
    cells.map(({ x, y }) => `${x},${y}`),
    ["1.5,0.5", "1.5,1.5", "0.5,1.5"],
  );
});
