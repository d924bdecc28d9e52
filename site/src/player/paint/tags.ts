import type { Paint } from "../../../../wasm/puzzlescope.mjs";
import { Role } from "./palette.ts";
import {
  clamp,
  contains,
  ellipsized,
  fillRounded,
  inset,
  type Pen,
  type Rect,
  sans,
  write,
} from "./pen.ts";

/** Text on a small plate that points at a place on screen. */
export interface Tag {
  text: string;
  paint: Paint;
  opacity: number;
  x: number;
  y: number;
  /** How far short of the place its tip stops. */
  clearance: number;
}

const SIZE = 11.5;
const HEIGHT = 20;
const TIP = 6;
const MOST_TAGS = 200;

const overlap = (a: Rect, b: Rect) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** A tag goes above its place, or else below. One that would hide another is left out. */
export function paintTags({ ctx, palette }: Pen, tags: Tag[], frame: Rect) {
  const taken: Rect[] = [];
  ctx.font = sans(SIZE, 600);
  ctx.textAlign = "center";
  for (const tag of tags
    .filter(({ x, y }) => contains(inset(frame, -1), x, y))
    .slice(0, MOST_TAGS)) {
    const text = ellipsized(ctx, tag.text, frame.width - 16);
    const width = ctx.measureText(text).width + 14;
    const x = clamp(tag.x - width / 2, frame.x + 1, frame.x + frame.width - width - 1);
    const plate = [tag.y - tag.clearance - TIP - HEIGHT, tag.y + tag.clearance + TIP]
      .filter((y) => y >= frame.y && y + HEIGHT <= frame.y + frame.height)
      .map((y) => ({ x, y, width, height: HEIGHT }))
      .find((rect) => !taken.some((other) => overlap(rect, other)));
    if (!plate) continue;
    taken.push(plate);

    const paint = tag.paint || Role.ink;
    const side = plate.y < tag.y ? -1 : 1;
    const tip = tag.y + side * tag.clearance;
    const base = tip + side * (TIP + 1);
    const middle = clamp(tag.x, x + 9, x + width - 9);
    ctx.globalAlpha = tag.opacity;
    fillRounded(ctx, inset(plate, -1), 6, palette.ground);
    fillRounded(ctx, plate, 5, palette.fill[paint]!);
    ctx.beginPath();
    ctx.moveTo(middle - 5, base);
    ctx.lineTo(tag.x, tip);
    ctx.lineTo(middle + 5, base);
    ctx.fill();
    ctx.fillStyle = palette.inkOn[paint]!;
    write(ctx, text, x + width / 2, plate.y + HEIGHT / 2, SIZE);
  }
}
