import type { Cells, CellWindow } from "../../../../wasm/puzzlescope.mjs";
import { toScreen, type View, visibleCells } from "./camera.ts";
import type { FadingWorld } from "./motion.ts";
import { Role } from "./palette.ts";
import { clamp, mono, type Pen, snap, write } from "./pen.ts";

// Pixels to a cell from which cells are drawn as separate tiles, with glyphs, and rounded.
const TILE_SCALE = 9;
const GLYPH_SCALE = 11;
const ROUND_SCALE = 18;
const MOST_SAMPLES = 500_000;

export function paintCells(pen: Pen, cells: Cells, view: View, fading?: FadingWorld["fading"]) {
  const part = visibleCells(view, cells);
  if (!part.width || !part.height) return;
  const paint = view.scale < TILE_SCALE ? paintBitmap : paintTiles;
  paint(pen, cells, view, part);
  if (fading) {
    pen.ctx.globalAlpha = fading.opacity;
    paint(pen, fading.cells, view, part);
    pen.ctx.globalAlpha = 1;
  }
  if (view.scale >= GLYPH_SCALE && cells.glyphs.length) paintGlyphs(pen, cells, view, part);
}

const standsOut = (paint: number) => paint >= Role.frontier && paint <= Role.focus;

/** The mean of two pixels, all four channels at once. */
const mean = (a: number, b: number) => (a & b) + (((a ^ b) & 0xfefefefe) >>> 1);

/**
 * One pixel for each `stride` cells a side. It averages two by two neighbours, since single
 * samples of a maze can all fall on walls, and it lets a route or an actor win over its ground.
 */
function sampleRow(
  out: Uint32Array,
  cells: Cells,
  colours: Uint32Array,
  x: number,
  y: number,
  stride: number,
) {
  const { paints, width } = cells;
  const down = y + 1 < cells.height ? width : 0;
  for (let i = 0, at = y * width + x; i < out.length; i++, at += stride, x += stride) {
    const next = x + 1 < width ? at + 1 : at;
    const a = paints[at]!;
    const b = paints[next]!;
    const c = paints[at + down]!;
    const d = paints[next + down]!;
    const chief = standsOut(a) ? a : standsOut(d) ? d : standsOut(b) ? b : standsOut(c) ? c : 0;
    out[i] = chief
      ? colours[chief]!
      : mean(mean(colours[a]!, colours[b]!), mean(colours[c]!, colours[d]!));
  }
}

let image: ImageData | undefined;

function paintBitmap(pen: Pen, cells: Cells, view: View, part: CellWindow) {
  const { ctx, scratch } = pen;
  const { pixels } = pen.palette;
  const { paints } = cells;
  const cellPixels = view.scale * pen.ratio;
  const stride = Math.ceil(
    Math.max(0.75 / cellPixels, Math.sqrt((part.width * part.height) / MOST_SAMPLES)),
  );
  // Samples stay on the same cells while the view pans, or the picture would shimmer.
  const left = part.x - (part.x % stride);
  const top = part.y - (part.y % stride);
  const columns = part.x + part.width - left;
  const rows = part.y + part.height - top;
  const width = Math.ceil(columns / stride);
  const height = Math.ceil(rows / stride);

  if (image?.width !== width || image.height !== height)
    image = scratch.createImageData(width, height);
  const out = new Uint32Array(image.data.buffer);
  for (let row = 0, at = 0; row < height; row++, at += width) {
    const y = top + row * stride;
    if (stride > 1) sampleRow(out.subarray(at, at + width), cells, pixels, left, y, stride);
    else
      for (let i = 0, from = y * cells.width + left; i < width; i++)
        out[at + i] = pixels[paints[from + i]!]!;
  }
  if (scratch.canvas.width !== width) scratch.canvas.width = width;
  if (scratch.canvas.height !== height) scratch.canvas.height = height;
  scratch.putImageData(image, 0, 0);

  const { x, y } = toScreen(view, left, top);
  // Hard edges on cells of one pixel here and two there would make stripes.
  ctx.imageSmoothingEnabled = cellPixels < 2 && cellPixels !== 1;
  ctx.drawImage(
    scratch.canvas,
    x,
    y,
    Math.max(1, columns * view.scale),
    Math.max(1, rows * view.scale),
  );
}

/** Tiles with gaps between them. Walls join up instead, so that they read as one structure. */
function paintTiles(pen: Pen, cells: Cells, view: View, part: CellWindow) {
  const { ctx } = pen;
  const { paints, width, height } = cells;
  const { scale } = view;
  const gap = Math.max(1 / pen.ratio, snap(pen, Math.min(scale * 0.05, 3)));
  const lead = snap(pen, gap / 2 - 0.01);
  const radius = scale >= ROUND_SCALE ? Math.min(scale * 0.14, 8) : 0;
  const edges = (origin: number, first: number, count: number) =>
    Array.from({ length: count + 1 }, (_, i) => snap(pen, origin + (first + i) * scale));
  const xs = edges(view.x, part.x, part.width);
  const ys = edges(view.y, part.y, part.height);
  const isWall = (x: number, y: number) =>
    x >= 0 && x < width && y < height && paints[y * width + x] === Role.wall;

  let inUse = -1;
  for (let row = 0; row < part.height; row++) {
    for (let column = 0; column < part.width; column++) {
      const x = part.x + column;
      const y = part.y + row;
      const paint = paints[y * width + x]!;
      if (!paint) continue;
      if (paint !== inUse) ctx.fillStyle = pen.palette.fill[(inUse = paint)]!;
      const wall = paint === Role.wall;
      const left = xs[column]! + lead;
      const top = ys[row]! + lead;
      const east = wall && isWall(x + 1, y);
      const south = wall && isWall(x, y + 1);
      const across = xs[column + 1]! - xs[column]! - gap;
      const down = ys[row + 1]! - ys[row]! - gap;
      if (east)
        ctx.fillRect(left + across, top, gap, down + (south && isWall(x + 1, y + 1) ? gap : 0));
      if (south) ctx.fillRect(left, top + down, across, gap);
      if (!radius) {
        ctx.fillRect(left, top, across, down);
        continue;
      }
      const west = wall && isWall(x - 1, y);
      const north = wall && isWall(x, y - 1);
      const joined = [north || west, north || east, south || east, south || west];
      ctx.beginPath();
      ctx.roundRect(
        left,
        top,
        across,
        down,
        wall ? joined.map((flat) => (flat ? 0 : radius)) : radius,
      );
      ctx.fill();
    }
  }
}

function paintGlyphs({ ctx, palette }: Pen, cells: Cells, view: View, part: CellWindow) {
  const size = clamp(view.scale * 0.56, 8, 40);
  ctx.font = mono(size);
  ctx.textAlign = "center";
  let inUse = "";
  for (let y = part.y; y < part.y + part.height; y++) {
    for (let x = part.x; x < part.x + part.width; x++) {
      const glyph = cells.glyphs[y * cells.width + x];
      if (!glyph) continue;
      const paint = cells.paints[y * cells.width + x]!;
      const ink = paint > Role.floor ? palette.inkOn[paint]! : palette.dim;
      if (ink !== inUse) ctx.fillStyle = inUse = ink;
      const centre = toScreen(view, x + 0.5, y + 0.5);
      write(ctx, String.fromCharCode(glyph), centre.x, centre.y, size);
    }
  }
}
