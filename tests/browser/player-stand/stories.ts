// Made-up stories, and the pieces to make more.

import { Shape } from "../../../site/src/player/paint/fields.ts";

export const [FLOOR, WALL, INK, BEST] = [1, 2, 3, 7];

export const sceneOf = (...panes) => ({ caption: "", counters: [], legend: [], panes });

export function world(marks = [], more = {}) {
  const size = { width: 10, height: 10 };
  const flat = Float32Array.from(marks.flat());
  return { kind: "world", title: "", slot: "main", ...size, marks: flat, texts: ["text"], ...more };
}

export function grid(side, paintOf) {
  const paints = new Uint8Array(side * side).fill(FLOOR);
  paintOf?.(paints);
  const size = { width: side, height: side };
  return world([], { ...size, cells: { ...size, paints, glyphs: new Uint8Array() } });
}

/** A world of polygons and paths, each with its `corners` as x, y pairs. */
export function figures(list, more = {}) {
  const points = [];
  const marks = list.map((figure) => {
    const { shape = Shape.polygon, paint = BEST, opacity = 1, id = 0, size = 0, corners } = figure;
    const first = (points.push(...corners) - corners.length) / 2;
    return [shape, paint, opacity, id, -1, corners[0], corners[1], first, corners.length / 2, size];
  });
  return world(marks, { points: Float32Array.from(points), ...more });
}

/** Chapter i is of part i + 1, and has a key moment in its middle. */
export function outlineOf(...lengths) {
  let steps = 0;
  const chapters = lengths.map((count, i) => ({
    title: ["Search", "Trick", "Ending"][i],
    part: i + 1,
    first: (steps += count) - count,
    steps: count,
  }));
  const keyMoments = chapters.map(({ title, first, steps: count }) => ({
    step: first + (count >> 1),
    label: `Heart of the ${title}`,
  }));
  return { chapters, steps, keyMoments, poster: 0, brushes: [], tables: [] };
}

/** A lit ring of `around` by `across` faces, far ones first. */
export function torus(around, across, { yaw, pitch } = { yaw: 0, pitch: 0 }) {
  const [sin, cos] = [Math.sin(pitch + 0.6), Math.cos(pitch + 0.6)];
  function project(i, j, major, minor) {
    const [u, v] = [(2 * Math.PI * i) / around - yaw, (2 * Math.PI * j) / across];
    const reach = major + minor * Math.cos(v);
    const [up, near] = [minor * Math.sin(v), reach * Math.sin(u)];
    return [reach * Math.cos(u), near * sin - up * cos, near * cos + up * sin];
  }
  const faces = Array.from({ length: around * across }, (_, n) => {
    const [i, j] = [n % around, Math.floor(n / around)];
    const ring = [0, 1, 2, 3].map((k) => project(i + (k >> 1), j + ((k ^ (k >> 1)) & 1), 3.2, 1.4));
    const [x, y] = project(i + 0.5, j + 0.5, 0, 1);
    return {
      paint: 32 + Math.floor((6 * i) / around),
      size: -0.4 * x - 0.7 * y,
      corners: ring.flatMap(([a, b]) => [5 + a, 5 + b]),
      depth: ring[0][2] + ring[2][2],
    };
  });
  return figures(
    faces.toSorted((a, b) => a.depth - b.depth),
    { turnable: true },
  );
}

const says = (text) => () => ({ text, table: -1, row: -1 });
const numbered = (count) => Array.from({ length: count }, (_, i) => `Line ${i}`);
const solid = (around, across) => ({
  outline: outlineOf(4),
  scene: (_step, _window, view) => sceneOf(torus(around, across, view)),
  inspect: says("A face"),
});

export const STORIES = {
  solid: solid(24, 12),
  crowd: solid(200, 50),

  /** The whole picture goes from dark to light and back, step after step. */
  strobe: {
    outline: outlineOf(6000),
    scene: (step) => sceneOf(grid(4, (paints) => paints.fill(step % 2 ? INK : FLOOR))),
    inspect: says(""),
  },

  /** Part 1 fills a grid with walls, and part 2 with the best paint. */
  twoParts: {
    outline: outlineOf(4321, 3456),
    scene: (step) => ({
      ...sceneOf(grid(66, (paints) => paints.fill(step < 4321 ? WALL : BEST, 0, step % 4321))),
      caption: step < 4321 ? "Searching." : "The trick is out.",
    }),
    inspect: says(""),
  },

  twoMaps: {
    outline: outlineOf(2, 2),
    scene: (step) => sceneOf(grid(step < 2 ? 8 : 12, (paints) => paints.fill(BEST, 0, 24))),
    inspect: says(""),
  },

  wordy: {
    outline: { ...outlineOf(3), brushes: numbered(11).map((label) => ({ label, paint: WALL })) },
    scene: (step) => ({
      caption: "A caption that goes on and on. ".repeat(step === 1 ? 7 : 1),
      counters: numbered(5).map((label) => ({ label, value: "1234567890123" })),
      legend: numbered(9).map((label, i) => ({ label: `The paint of ${label}`, paint: i + 1 })),
      panes: [
        grid(9),
        {
          kind: "listing",
          title: "Program",
          slot: "side",
          lines: numbered(200).map((text) => ({ text, paint: INK })),
          current: step,
        },
      ],
    }),
    inspect: says(numbered(30).join("\n")),
  },
};
