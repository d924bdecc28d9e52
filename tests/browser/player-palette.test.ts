import assert from "node:assert/strict";
import { test } from "node:test";
import { CATEGORIES, COOL, HEAT, palettes } from "../../site/src/player/paint/palette.ts";

// Linear RGB as seen with full colour vision and with each kind of dichromacy (Machado et al. 2009).
const VISIONS = {
  full: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protan: [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  deutan: [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  tritan: [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
};
const TO_CONES = [0.4122, 0.5363, 0.0514, 0.2119, 0.6807, 0.1074, 0.0883, 0.2817, 0.63];
const TO_OKLAB = [0.2105, 0.7936, -0.0041, 1.978, -2.4286, 0.4506, 0.0259, 0.7828, -0.8087];
/** In Oklab, times 100. About 2 can just be noticed. */
const APART = 7;

const times = (matrix, [a, b, c]) =>
  [0, 3, 6].map((row) => matrix[row] * a + matrix[row + 1] * b + matrix[row + 2] * c);

function seen(css, vision) {
  const linear = css.match(/\d+/g).map((channel) => (channel / 255) ** 2.2);
  const rgb = times(vision, linear).map((channel) => Math.min(1, Math.max(0, channel)));
  return times(TO_OKLAB, times(TO_CONES, rgb).map(Math.cbrt));
}

const NAMES = `clear floor wall ink muted visited frontier best start goal
               actor item good bad first second focus`.split(/\s+/);
const roles = (names) => names.split(" ").map((name) => NAMES.indexOf(name));
const run = (first, count) => Array.from({ length: count }, (_, i) => first + i);
const across = (these, those) => these.flatMap((a) => those.map((b) => [a, b]));
const among = (paints) => across(paints, paints).filter(([a, b]) => a < b);

const SHOWN_TOGETHER = [
  ...among(roles("floor wall visited frontier best start goal")),
  ...among(roles("floor wall actor item best bad focus")),
  ...among(roles("floor muted good bad best")),
  ...among(roles("floor wall muted first second best")),
  ...among(run(CATEGORIES, 12)),
  ...across(roles("floor best focus"), run(CATEGORIES, 12)),
  ...across(roles("wall frontier best focus"), [...run(HEAT, 64), ...run(COOL, 64)]),
  ...across(roles("floor"), [HEAT, COOL]),
];

for (const [theme, { fill }] of Object.entries(palettes)) {
  test(`${theme} colours that are shown together stay apart for every kind of colour vision`, () => {
    const close = Object.entries(VISIONS).flatMap(([name, vision]) =>
      SHOWN_TOGETHER.flatMap(([a, b]) => {
        const [one, other] = [seen(fill[a], vision), seen(fill[b], vision)];
        const distance = 100 * Math.hypot(...one.map((value, i) => value - other[i]));
        return distance < APART ? `${name}: ${NAMES[a] ?? a} and ${NAMES[b] ?? b}` : [];
      }),
    );
    assert.deepEqual(close, []);
  });

  test(`${theme} ramps run one way in lightness`, () => {
    for (const first of [HEAT, COOL]) {
      const lightness = run(0, 8).map((i) => seen(fill[first + i * 9], VISIONS.full)[0]);
      assert.deepEqual(
        lightness,
        lightness.toSorted((a, b) => (theme === "dark" ? a - b : b - a)),
      );
    }
  });
}
