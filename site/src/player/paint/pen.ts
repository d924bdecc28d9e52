import { withoutSecrets } from "../secrets.ts";
import type { Palette } from "./palette.ts";

export type Context = CanvasRenderingContext2D;

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What every painter draws with. Lengths are CSS pixels. */
export interface Pen {
  ctx: Context;
  /** A spare canvas, which painters may resize and overwrite. */
  scratch: Context;
  /** Device pixels to a CSS pixel. `ctx` is already scaled by it. */
  ratio: number;
  palette: Palette;
  hideSecrets: boolean;
}

/** The advance of a monospaced character, as a share of the font size. */
export const MONO_ADVANCE = 0.6;

export const sans = (size: number, weight = 400) =>
  `${weight} ${size}px Inter, system-ui, sans-serif`;

export const mono = (size: number, weight = 500) =>
  `${weight} ${size.toFixed(1)}px ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace`;

export const clamp = (value: number, low: number, high: number) =>
  Math.max(low, Math.min(high, value));

export const inset = (rect: Rect, x: number, y = x): Rect => ({
  x: rect.x + x,
  y: rect.y + y,
  width: Math.max(1, rect.width - 2 * x),
  height: Math.max(1, rect.height - 2 * y),
});

export const contains = (rect: Rect, x: number, y: number) =>
  x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;

/** The nearest edge between device pixels. */
export const snap = (pen: Pen, length: number) => Math.round(length * pen.ratio) / pen.ratio;

export const shown = (pen: Pen, text: string) => withoutSecrets(text, pen.hideSecrets);

export function fillRounded(ctx: Context, rect: Rect, radius: number, colour: string) {
  ctx.fillStyle = colour;
  ctx.beginPath();
  ctx.roundRect(rect.x, rect.y, rect.width, rect.height, radius);
  ctx.fill();
}

export function clipped(ctx: Context, rect: Rect, draw: () => void) {
  ctx.save();
  ctx.beginPath();
  ctx.rect(rect.x, rect.y, rect.width, rect.height);
  ctx.clip();
  draw();
  ctx.restore();
}

export function setText(ctx: Context, font: string, colour: string, align: CanvasTextAlign) {
  ctx.font = font;
  ctx.fillStyle = colour;
  ctx.textAlign = align;
}

/** The text, cut with an ellipsis if it is wider than `width` in the present font. */
export function ellipsized(ctx: Context, text: string, width: number): string {
  const full = ctx.measureText(text).width;
  if (full <= width + 0.5) return text;
  return `${text.slice(0, Math.max(0, Math.floor((text.length * width) / full) - 1))}…`;
}

/** Writes text with its capitals and digits centred on `y`, which no text baseline does. */
export function write(ctx: Context, text: string, x: number, y: number, size: number) {
  ctx.fillText(text, x, y + size * 0.36);
}
