// Crowds of polygons and paths, filled pixel by pixel. A canvas takes about 3 µs over each small
// shape, which is too slow for turning a solid of 10,000 faces. A pixel belongs to the shape that
// holds its centre, so faces that abut leave no seam.

import type { World } from "../../../../wasm/puzzlescope.mjs";
import type { View } from "./camera.ts";
import { Field, MARK_LENGTH, Shape } from "./fields.ts";
import { shaded } from "./palette.ts";
import { clamp, type Pen, snap } from "./pen.ts";

/** Each row keeps room for a crossing by every side. */
const MOST_CORNERS = 256;

/** Where the run of marks that `paintRun` can take ends. A faint path would darken its joins. */
export function rasterRun(marks: Float32Array, at: number): number {
  while (
    (marks[at + Field.shape] === Shape.polygon && marks[at + Field.y2]! <= MOST_CORNERS) ||
    (marks[at + Field.shape] === Shape.path && marks[at + Field.opacity]! >= 1)
  )
    at += MARK_LENGTH;
  return at;
}

let raster: Raster | undefined;

/** Paints the marks from offset `from` up to offset `to`. */
export function paintRun(pen: Pen, { marks, points }: World, view: View, from: number, to: number) {
  const { ctx, scratch, ratio } = pen;
  const { frame } = view;
  const [left, top] = [snap(pen, frame.x), snap(pen, frame.y)];
  const [width, height] = [Math.ceil(frame.width * ratio), Math.ceil(frame.height * ratio)];
  if (raster?.width !== width || raster.height !== height)
    raster = new Raster(scratch.createImageData(width, height));
  raster.clear();
  const scale = view.scale * ratio;
  const [x, y] = [(view.x - left) * ratio, (view.y - top) * ratio];
  let corners = new Float64Array(16);
  for (let at = from; at < to; at += MARK_LENGTH) {
    const first = 2 * marks[at + Field.x2]!;
    const length = 2 * marks[at + Field.y2]!;
    if (corners.length < length) corners = new Float64Array(2 * length);
    for (let i = 0; i < length; i += 2) {
      corners[i] = x + points[first + i]! * scale;
      corners[i + 1] = y + points[first + i + 1]! * scale;
    }
    const isPath = marks[at + Field.shape] === Shape.path;
    const size = marks[at + Field.size]!;
    raster.pixel = shaded(pen.palette, marks[at + Field.paint]!, isPath ? 0 : size).pixel;
    raster.alpha = Math.round(255 * clamp(marks[at + Field.opacity]!, 0, 1));
    if (!raster.pixel || !raster.alpha) continue;
    if (isPath) raster.strokePath(corners, length, Math.max(1, size * scale) / 2);
    else raster.fillPolygon(corners, length);
  }
  if (scratch.canvas.width !== width) scratch.canvas.width = width;
  if (scratch.canvas.height !== height) scratch.canvas.height = height;
  scratch.putImageData(raster.image, 0, 0);
  ctx.imageSmoothingEnabled = false;
  ctx.drawImage(scratch.canvas, left, top, width / ratio, height / ratio);
}

/** The first pixel whose centre is at or past a coordinate, from 0 to `limit`. */
const pixelFrom = (at: number, limit: number) =>
  at <= 0 ? 0 : at >= limit ? limit : Math.ceil(at - 0.5) | 0;

/** An image, and the colour in hand. Shapes are given as x, y pairs in its pixels. */
class Raster {
  readonly image: ImageData;
  readonly width: number;
  readonly height: number;
  pixel = 0;
  alpha = 255;
  private readonly pixels: Int32Array;
  /** For each row, the columns at which the outline in hand crosses it, in order. */
  private crossings: Int32Array;
  private readonly counts: Int32Array;
  private readonly quad = new Float64Array(8);

  constructor(image: ImageData) {
    this.image = image;
    this.width = image.width;
    this.height = image.height;
    this.pixels = new Int32Array(image.data.buffer);
    this.counts = new Int32Array(image.height);
    this.crossings = new Int32Array(4 * image.height);
  }

  clear() {
    this.pixels.fill(0);
  }

  fillPolygon(corners: Float64Array, length: number) {
    const { width, height, counts } = this;
    const room = length >> 1;
    if (this.crossings.length < room * height) this.crossings = new Int32Array(room * height);
    const { crossings } = this;
    let top = height;
    let bottom = 0;
    for (let i = 0, j = length - 2; i < length; j = i, i += 2) {
      // Always downwards, so that both faces at an edge round it alike.
      const upper = corners[i + 1]! < corners[j + 1]! ? i : j;
      const lower = i + j - upper;
      const x = corners[upper]!;
      const y = corners[upper + 1]!;
      const slope = (corners[lower]! - x) / (corners[lower + 1]! - y);
      const start = pixelFrom(y, height);
      const end = pixelFrom(corners[lower + 1]!, height);
      if (start < top) top = start;
      if (end > bottom) bottom = end;
      for (let row = start; row < end; row++) {
        const column = pixelFrom(x + (row + 0.5 - y) * slope, width);
        const first = row * room;
        let at = first + counts[row]!++;
        for (; at > first && crossings[at - 1]! > column; at--) crossings[at] = crossings[at - 1]!;
        crossings[at] = column;
      }
    }
    for (let row = top; row < bottom; row++) {
      for (let at = row * room, end = at + counts[row]!; at + 1 < end; at += 2)
        this.fillSpan(row * width + crossings[at]!, row * width + crossings[at + 1]!);
      counts[row] = 0;
    }
  }

  strokePath(corners: Float64Array, length: number, radius: number) {
    const { quad } = this;
    for (let i = 0; i < length; i += 2) {
      const x = corners[i]!;
      const y = corners[i + 1]!;
      if (radius > 1) this.fillDisc(x, y, radius);
      if (i + 2 === length) break;
      const dx = corners[i + 2]! - x;
      const dy = corners[i + 3]! - y;
      const reach = radius / (Math.sqrt(dx * dx + dy * dy) || 1);
      quad[2] = dx + (quad[0] = x + dy * reach);
      quad[3] = dy + (quad[1] = y - dx * reach);
      quad[4] = dx + (quad[6] = x - dy * reach);
      quad[5] = dy + (quad[7] = y + dx * reach);
      this.fillPolygon(quad, 8);
    }
  }

  private fillDisc(x: number, y: number, radius: number) {
    const { width, height } = this;
    const end = pixelFrom(y + radius, height);
    for (let row = pixelFrom(y - radius, height); row < end; row++) {
      const half = Math.sqrt(Math.max(0, radius * radius - (row + 0.5 - y) ** 2));
      const start = row * width;
      this.fillSpan(start + pixelFrom(x - half, width), start + pixelFrom(x + half, width));
    }
  }

  private fillSpan(from: number, to: number) {
    const { pixels, pixel, alpha } = this;
    if (alpha === 255) for (let at = from; at < to; at++) pixels[at] = pixel;
    else for (let at = from; at < to; at++) pixels[at] = over(pixel, alpha, pixels[at]!);
  }
}

/** A colour of some opacity laid over a pixel that may itself be see-through. */
function over(colour: number, alpha: number, under: number): number {
  const total = alpha + ((under >>> 24) * (255 - alpha)) / 255;
  const share = Math.round((256 * alpha) / total);
  const mixed = (mask: number) =>
    (((colour & mask) * share + (under & mask) * (256 - share)) >>> 8) & mask;
  return mixed(0xff00ff) | mixed(0xff00) | (Math.round(total) << 24);
}
