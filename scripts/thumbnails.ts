// Paints the gallery's thumbnails: each puzzle's sample at its poster step, in both themes.

import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { viewOf } from "../site/src/player/paint/camera.ts";
import { mainWorld } from "../site/src/player/paint/layout.ts";
import { paintGround, paintWorld } from "../site/src/player/paint/scene.ts";
import { BUILT_MODULE, createSheet, loadModule, openStory } from "./offscreen.ts";

const WIDTH = 320;
const HEIGHT = 200;
/** Painted larger and then reduced, so that fine grids and thin lines blend evenly. */
const OVERSIZE = 2;
const folder = resolve(import.meta.dirname, "../build/thumbnails");

const core = await loadModule(BUILT_MODULE);
mkdirSync(folder, { recursive: true });
for (const { year, day } of core.catalogue()) {
  const { poster } = openStory(core, year, day, Buffer.from(core.sample(year, day, 1, 1)));
  const world = mainWorld(core.scene(poster, undefined));
  for (const theme of ["light", "dark"] as const) {
    const area = { x: 0, y: 0, width: WIDTH * OVERSIZE, height: HEIGHT * OVERSIZE };
    const large = createSheet(area.width, area.height, theme);
    paintGround(large.pen, area);
    paintWorld(large.pen, world, viewOf(world, area, 1));

    const { canvas } = createSheet(WIDTH, HEIGHT, theme);
    canvas.getContext("2d").drawImage(large.canvas, 0, 0, WIDTH, HEIGHT);
    writeFileSync(`${folder}/${year}-${day}-${theme}.webp`, await canvas.encode("webp", 75));
  }
}
