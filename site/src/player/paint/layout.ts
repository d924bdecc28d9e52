import type { Pane, Scene, World } from "../../../../wasm/puzzlescope.mjs";
import { clamp, inset, type Rect } from "./pen.ts";

export interface PlacedPane {
  pane: Pane;
  /** The whole pane, and the part of it under its title. */
  plate: Rect;
  body: Rect;
}

export const TITLE_HEIGHT = 24;
const GAP = 8;
const NARROW = 520;

export const mainWorld = (scene: Scene) => scene.panes[0] as Pane & World;

/** The scene with one of its lesser panes given most of the room, and the others left out. */
export function enlarging(scene: Scene, index: number): Scene & { enlarged?: boolean } {
  const pane = index ? scene.panes[index] : undefined;
  return pane ? { ...scene, panes: [mainWorld(scene), pane], enlarged: true } : scene;
}

/** Cuts a rectangle along one axis into pieces in the given proportions. */
function split(rect: Rect, axis: "x" | "y", weights: number[]): Rect[] {
  const side = axis === "x" ? "width" : "height";
  const unit = (rect[side] - GAP * (weights.length - 1)) / weights.reduce((a, b) => a + b, 0);
  let start = rect[axis];
  return weights.map((weight) => {
    const piece = { ...rect, [axis]: Math.round(start), [side]: Math.round(weight * unit) };
    start += weight * unit + GAP;
    return piece;
  });
}

const aspect = (world: World) => (world.width || 1) / (world.height || 1);

/**
 * How much height a pane wants at a given width. What charts and listings hold changes from
 * step to step, so it is left out: panes must not move during play.
 */
function wantedHeight(pane: Pane, width: number): number {
  if (pane.kind === "world") return TITLE_HEIGHT + clamp(width / aspect(pane), 36, width);
  return pane.kind === "chart" ? 150 : 190;
}

const rowHeight = (row: Pane[], width: number) =>
  Math.max(...row.map((pane) => wantedHeight(pane, width / row.length)));

/** Gives panes, row by row, the space that is left under the main pane or beside it. */
function fillRows(rows: Pane[][], rect: Rect, plates: Map<Pane, Rect>) {
  const heights = rows.map((row) => rowHeight(row, rect.width));
  split(rect, "y", heights).forEach((strip, i) => {
    const row = rows[i]!;
    split(strip, "x", Array<number>(row.length).fill(1)).forEach((plate, j) =>
      plates.set(row[j]!, plate),
    );
  });
}

/** On a narrow canvas: one to a row if there is height to spare, else in pairs. */
function stacked(panes: Pane[], spareHeight: number): Pane[][] {
  const rowCount = Math.max(Math.ceil(panes.length / 2), Math.floor(spareHeight / 100));
  const rows = panes.map((pane) => [pane]);
  for (let i = rows.length - 2; rows.length > rowCount; i -= 2)
    rows[i]!.push(...rows.splice(i + 1, 1)[0]!);
  return rows;
}

/** Places a scene's panes, in their own order. */
export function layOut(scene: Scene & { enlarged?: boolean }, canvas: Rect): PlacedPane[] {
  const main = mainWorld(scene);
  const others = scene.panes.slice(1);
  const plates = new Map<Pane, Rect>();
  let rest = inset(canvas, others.length ? GAP : 2);

  const upright =
    canvas.width < Math.max(canvas.height * 0.95, Math.min(NARROW, canvas.height * 1.3));
  // Beside a squarish main pane, charts take room that would be empty, and leave it its height.
  const roomy = rest.height * aspect(main) < rest.width * 0.7;
  const allCharts = others.every((pane) => pane.kind === "chart");
  const beside = upright
    ? []
    : others.filter((pane) => pane.slot === "side" || (roomy && allCharts));
  const under = others.filter((pane) => !beside.includes(pane));

  if (scene.enlarged) {
    const [small, large] = split(rest, beside.length ? "x" : "y", [1, 3]) as [Rect, Rect];
    fillRows([others], large, plates);
    rest = small;
  } else if (under.length) {
    const rows = upright ? stacked(under, rest.height * 0.5) : [under];
    const wanted = rows.reduce((sum, row) => sum + rowHeight(row, rest.width), 0);
    const spare = beside.length ? 0 : rest.height - rest.width / aspect(main) - TITLE_HEIGHT;
    const hasLines = upright && under.some((pane) => pane.kind === "listing");
    const least = Math.min(wanted, rest.height * (rows.length > 1 || hasLines ? 0.42 : 0.32));
    const height = clamp(spare, least, Math.min(wanted * 1.2, rest.height * 0.62));
    const [top, bottom] = split(rest, "y", [rest.height - height, height]) as [Rect, Rect];
    fillRows(rows, bottom, plates);
    rest = top;
  }
  if (beside.length && !scene.enlarged) {
    const share = clamp(1 - (rest.height * aspect(main)) / rest.width, 0.34, 0.46);
    const [left, right] = split(rest, "x", [1 - share, share]) as [Rect, Rect];
    const wanted = beside.reduce((sum, pane) => sum + wantedHeight(pane, right.width), 0);
    const stretches = beside.some((pane) => pane.kind === "listing");
    const margin = stretches ? 0 : Math.max(0, Math.floor((right.height - wanted * 1.8) / 2));
    fillRows(
      beside.map((pane) => [pane]),
      inset(right, 0, margin),
      plates,
    );
    rest = left;
  }
  plates.set(main, rest);

  return scene.panes.map((pane) => {
    const plate = plates.get(pane)!;
    const top = pane.title || pane.kind === "chart" ? TITLE_HEIGHT : 0;
    const height = Math.max(1, plate.height - top);
    return { pane, plate, body: { ...plate, y: plate.y + top, height } };
  });
}
