import type { Scene } from "../../../../wasm/puzzlescope.mjs";
import { type Camera, type View, viewOf } from "./camera.ts";
import { paintCells } from "./cells.ts";
import { paintChart } from "./chart.ts";
import { layOut, mainWorld, TITLE_HEIGHT } from "./layout.ts";
import { paintListing } from "./listing.ts";
import { paintMarks } from "./marks.ts";
import type { FadingWorld } from "./motion.ts";
import {
  clipped,
  ellipsized,
  fillRounded,
  type Pen,
  type Rect,
  sans,
  setText,
  shown,
  write,
} from "./pen.ts";

export function paintWorld(pen: Pen, world: FadingWorld, view: View) {
  clipped(pen.ctx, view.frame, () => {
    if (world.cells) paintCells(pen, world.cells, view, world.fading);
    paintMarks(pen, world, view);
  });
}

export function paintGround({ ctx, palette }: Pen, area: Rect) {
  ctx.fillStyle = palette.ground;
  ctx.fillRect(area.x, area.y, area.width, area.height);
}

/** Where `paintScene` puts the main pane's world. */
export function mainView(scene: Scene, area: Rect, ratio: number, camera?: Camera): View {
  return viewOf(mainWorld(scene), layOut(scene, area)[0]!.body, ratio, camera);
}

/** Paints all of a scene's panes over an area. The camera applies to the main one. */
export function paintScene(pen: Pen, scene: Scene, area: Rect, camera?: Camera) {
  const { ctx, palette } = pen;
  paintGround(pen, area);
  layOut(scene, area).forEach(({ pane, plate, body }, index) => {
    if (index) fillRounded(ctx, plate, 8, palette.panel);
    setText(ctx, sans(11.5, 600), index ? palette.ink : palette.dim, index ? "left" : "center");
    const title = ellipsized(ctx, shown(pen, pane.title), plate.width - 20);
    write(
      ctx,
      title,
      plate.x + (index ? 10 : plate.width / 2),
      plate.y + TITLE_HEIGHT / 2 + 1,
      11.5,
    );
    const used = title ? ctx.measureText(title).width + 18 : 10;
    const keyRoom = {
      x: plate.x + used,
      y: plate.y + 1,
      width: plate.width - used - 10,
      height: TITLE_HEIGHT,
    };
    if (pane.kind === "chart") paintChart(pen, pane, body, keyRoom);
    else if (pane.kind === "listing") paintListing(pen, pane, body);
    else paintWorld(pen, pane, viewOf(pane, body, pen.ratio, index ? undefined : camera));
  });
}
